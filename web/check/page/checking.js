// One check at a time, from the press of the button to the result.

import { tr } from "../../scripts/language.js";
import { askChecker } from "./checker.js";
import { fetchParts } from "./downloads.js";
import { MOST_SOURCE_BYTES } from "./files.js";
import * as result from "./result.js";

/** @import { Judge, Language, News } from "../types" */
/** @import { Actions } from "./fault-card.js" */
/** @import { KnownLanguage } from "./source-language.js" */
/**
 * @typedef {object} Program
 * @property {string} source
 * @property {KnownLanguage | undefined} language
 * @property {boolean} isLanguageGuessed
 */

let current = new AbortController();

/** Ends any check, and shows nothing of it afterwards. */
export function stop() {
  current.abort();
}

function startAnew() {
  stop();
  current = new AbortController();
  return current.signal;
}

/**
 * @param {Program} program
 * @param {Judge} judge
 * @param {Actions & { showLanguage: (language: Language) => void }} actions
 */
export async function check({ source, language, isLanguageGuessed }, judge, actions) {
  const signal = startAnew();
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return result.showNotice(
      tr("Your program could not be checked"),
      tr("This browser is too old for the checker. A current one will run it."),
    );
  }
  if (!source.trim()) {
    return result.showNotice(
      tr("There is no program yet"),
      tr("Paste it into the editor, or press Open a file."),
    );
  }
  if (new Blob([source]).size > MOST_SOURCE_BYTES) {
    return result.showNotice(
      tr("Your program could not be checked"),
      tr("The limit for a program is 1 MiB."),
    );
  }
  if (language === undefined) {
    return result.showNotice(
      tr("Which language is this?"),
      tr("It does not look like C, C++ or Python. If it is one of those, choose it under Language."),
    );
  }
  if (language === "java" || language === "rust") {
    return showNeedsDesktop(language);
  }

  // Many a C++ program has only C's headers.
  /** @type {Language[]} */
  const languages = language === "c" && isLanguageGuessed ? ["c", "cpp"] : [language];
  const fetching = language === "python" ? tr("Fetching Python…") : tr("Fetching the compiler…");
  result.begin();
  try {
    await fetchParts(
      language === "python" ? ["checker", "python"] : ["checker", "wasi", "llvm"],
      signal,
      (bytes, inAll) => signal.aborted || showDownload(fetching, bytes, inAll),
    );
    signal.throwIfAborted();
    result.showProgress(language === "python" ? tr("Starting Python…") : tr("Compiling your program…"));
    const request = /** @type {const} */ ({ kind: "check", source, languages, judge: judge.text });
    const answer = await askChecker(request, signal, (news) => showNews(news, actions));
    if (answer.kind === "checked") {
      result.showChecked(answer);
    } else if (answer.kind === "doesNotCompile") {
      result.showDoesNotCompile(answer, actions);
    }
  } catch (cause) {
    if (!signal.aborted) {
      result.showNotice(tr("Your program could not be checked"), /** @type {Error} */ (cause).message);
    }
  }
}

/**
 * @param {string} text Of a teacher's own judge.
 * @returns {Promise<Judge | undefined>} Nothing, if something else was started meanwhile.
 */
export async function readJudge(text) {
  const signal = startAnew();
  result.begin();
  try {
    await fetchParts(["checker"], signal, () => {});
    const answer = await askChecker({ kind: "readJudge", text }, signal);
    return answer.kind === "judge" ? { ...answer.judge, text } : undefined;
  } catch (cause) {
    if (signal.aborted) {
      return undefined;
    }
    throw cause;
  }
}

/** @param {"java" | "rust"} language */
function showNeedsDesktop(language) {
  const [name, file] = language === "java" ? ["Java", "Main.java"] : ["Rust", "main.rs"];
  const command = `angel-rescue check ${file}`;
  result.showNotice(
    tr("{name} needs the desktop program", { name }),
    tr(
      "This page cannot run {name}. Install Angel Rescue on your computer, and choose Help > Check my program. Or type: {command}",
      { name, command },
    ),
  );
}

/**
 * @param {string} heading
 * @param {number} bytes
 * @param {number} bytesInAll
 */
function showDownload(heading, bytes, bytesInAll) {
  const megabytes = (/** @type {number} */ bytes) => Math.ceil(bytes / 1e6);
  result.showProgress(
    heading,
    bytes / bytesInAll,
    tr("{done} of {all} MB have come. Your browser keeps them for next time.", {
      done: megabytes(bytes),
      all: megabytes(bytesInAll),
    }),
  );
}

/**
 * @param {News} news
 * @param {Parameters<typeof check>[2]} actions
 */
function showNews(news, actions) {
  switch (news.kind) {
    case "built":
      actions.showLanguage(news.language);
      return result.showProgress(
        tr("Running it on test mazes…"),
        0,
        tr("A program that is slow, or never ends, can take a minute or two."),
      );
    case "progress":
      return result.showProgress(
        tr("Running it on test mazes…"),
        news.thousandths / 1000,
        tr("A program that is slow, or never ends, can take a minute or two."),
      );
    case "fault":
      return result.addFault(news.fault, actions);
  }
}
