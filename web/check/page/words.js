// Every word that is the page's own. What is said of a fault comes from the checker.
//
// `check.html` names some of these in its `data-words`.

export const words = {
  title: "Check my program - Angel Rescue",
  heading: "Check my program",
  game: "Play the game",
  licences: "Licences",

  judge: "Judge",
  language: "Language",
  automatic: "Automatic",
  languages: { c: "C", cpp: "C++", python: "Python", java: "Java", rust: "Rust" },
  guessedLanguage: (/** @type {string} */ name) => `${name} (automatic)`,
  yourProgram: "Your program",
  placeholder: "Paste your C, C++ or Python program here.",
  open: "Open a file",
  check: "Check",
  cancel: "Cancel",
  privacy: "Your program never leaves this browser.",
  notKept: "This browser is not keeping your program, so a reload will lose it.",

  welcome: "Did the judge say “Wrong Answer”?",
  whatItDoes:
    "Paste your program or drop its file here, and press Check. It is run on hundreds of mazes. If it gets one wrong, you see a small maze that shows the bug, and how to fix it.",
  judgeWants: "What this judge wants",

  result: "Result",
  starting: "Starting…",
  fetching: {
    c: "Fetching the compiler…",
    cpp: "Fetching the compiler…",
    python: "Fetching Python…",
  },
  fetchedSoFar: (/** @type {number} */ done, /** @type {number} */ all) =>
    `${done} of ${all} MB have come. Your browser keeps them for next time.`,
  building: {
    c: "Compiling your program…",
    cpp: "Compiling your program…",
    python: "Starting Python…",
  },
  running: "Running it on test mazes…",
  slowProgramsTakeLonger: "A program that is slow, or never ends, can take a minute or two.",
  cancelled: "The check was cancelled",
  stale: "You have made a change since this check. Press Check again.",

  passed: "Passed",
  everyAnswerRight: "Every answer was right, and in time.",
  passingIsNoProof:
    "Time and memory are estimates, since a browser is not the judge's computer. Passing does not prove that a program is right.",
  smallerMazes: (/** @type {number} */ side) =>
    `In a browser a maze has at most ${side} cells a side, and this judge's are larger. The desktop program tries those too.`,
  foundFaults: (/** @type {number} */ count) => (count === 1 ? "Found 1 fault" : `Found ${count} faults`),
  checkAgain: "One mistake can hide another, so check again after a fix.",
  doesNotCompile: "Your program does not compile",
  startWithFirstError: "Start with the first error. The others often follow from it.",

  rightAnswer: "Right answer",
  showsBestHere: "The bug shows better on this maze than on the input below.",
  whichMaze: (/** @type {number} */ number, /** @type {number} */ count) =>
    `This is maze ${number} of the ${count} in the input below.`,
  mazeInWords: (/** @type {string} */ rows) => `A maze with these rows: ${rows}`,
  goToLine: (/** @type {number} */ line) => `Go to line ${line}`,
  watch: "Watch it run",
  howToFix: "How to fix it",
  useThatJudge: "Use that judge",
  input: "Input",
  inputTooLarge: (/** @type {string} */ summary) => `It is too large to show: ${summary}.`,
  expected: "Expected",
  got: "Your output",
  printedNothing: "It printed nothing.",
  standardError: "Standard error",
  saveInput: "Save this input",

  nothingToCheck: "There is no program yet",
  giveProgram: "Paste it into the editor, or press Open a file.",
  whichLanguage: "Which language is this?",
  chooseLanguage: "It does not look like C, C++ or Python. If it is one of those, choose it under Language.",
  needsDesktop: {
    java: "Java needs the desktop program",
    rust: "Rust needs the desktop program",
  },
  useDesktop: {
    java: "This page cannot run Java. Install Angel Rescue on your computer, and choose Help > Check my program. Or type: angel-rescue check Main.java",
    rust: "This page cannot run Rust. Install Angel Rescue on your computer, and choose Help > Check my program. Or type: angel-rescue check main.rs",
  },
  couldNotCheck: "Your program could not be checked",
  browserTooOld: "This browser is too old for the checker. A current one will run it.",
  downloadFailed: "A part of the checker could not be fetched. Check your connection, and reload the page.",
  didNotStart: "A part of the checker did not start. Close some other tabs, or try a current browser.",
  brokeDown: (/** @type {string} */ reason) =>
    `A part of the checker stopped working. Close some other tabs, or try a current browser. The browser said: ${reason}`,

  couldNotOpen: "That could not be opened",
  sourceTooLarge: "The limit for a program is 1 MiB.",
  judgeTooLarge: "The limit for a judge's file is 64 KiB.",
  unreadable: (/** @type {string} */ name) => `${name} cannot be read. Give one file, and not a folder.`,
  notText: (/** @type {string} */ name) =>
    `${name} is not text. Give the file that you typed, which ends in .c, .cpp or .py.`,
  judgeAdded: "The judge has been added",
  judgeChosen: (/** @type {string} */ title) => `Your program will now be checked for ${title}.`,
  noSuchJudge: "This link names no judge that is known here",
  chooseJudge: "Choose yours under Judge, or open its file if your teacher gave you one.",
};
