// The messages between the page and its workers. `crates/check-page` and `crates/check/src/hosted/host.rs`
// have the same, with what each field means.

export type Language = "c" | "cpp" | "python";
export type Engine = "llvm" | "wasi" | "python";

export interface Judge {
  name: string;
  title: string;
  input: string;
  output: string;
  text: string;
}

export type CheckRequest = { kind: "check"; source: string; languages: Language[]; judge: string };
export type Request = CheckRequest | { kind: "readJudge"; text: string };

export type Checked = {
  kind: "checked";
  warnings: string[];
  usage: string | null;
  longestTestedSide: number | null;
};
export type DoesNotCompile = { kind: "doesNotCompile"; messages: string; line: number | null };
export type News =
  | { kind: "built"; language: Language }
  | { kind: "progress"; thousandths: number }
  | { kind: "fault"; fault: Fault };
export type Answer = Checked | DoesNotCompile | { kind: "judge"; judge: Judge };
export type Message = News | Answer | { kind: "job"; job: Job } | { kind: "failed"; reason: string };

export interface Fault {
  cause: string;
  verdict: string;
  verdictInWords: string;
  title: string;
  explanation: string;
  remedy: string;
  remedyCode: string | null;
  otherJudge: string | null;
  line: number | null;
  lineText: string | null;
  wrongStep: string | null;
  lesson: string | null;
  whyNoReplay: string | null;
  input: string;
  inputSummary: string;
  expected: string;
  got: string;
  errors: string;
  mazes: number;
  failingMaze: number;
  comparison: {
    isAnotherMaze: boolean;
    programsAnswer: string;
    programsPicture: Picture | null;
    rightAnswer: string;
    rightPicture: Picture | null;
  };
}

export interface Picture {
  rows: PictureCell[][];
  route: [number, number][];
}

export interface PictureCell {
  kind: "floor" | "wall" | "guard" | "team" | "angel" | "key" | "door";
  letter: string;
  number: number | null;
  isWrong: boolean;
}

export interface Job {
  engine: Engine;
  command: string[];
  newFiles: Record<string, string>;
  input: string;
  mostMilliseconds: number;
  mostOutputBytes: number;
  mostErrorBytes: number;
  mostMemoryBytes: number;
  mostMemoryToReuse: number;
}

export type End =
  | { kind: "exited"; status: number }
  | { kind: "trapped"; message: string; calls: number[] }
  | { kind: "tooSlow" }
  | { kind: "tooMuchOutput" };

export interface Outcome {
  end: End;
  output: string;
  errors: string;
  microseconds: number;
  memoryBytes: number;
  hasReadInput: boolean;
  hasWrittenFiles: boolean;
}

/** Files by their paths. */
export type Folder = Record<string, string | Uint8Array<ArrayBuffer>>;

/** An engine is sent the files of the folder that it has not had yet. A new check has a new folder. */
export type Order = { job: Job; files: Folder; isNewFolder: boolean };

/** How an engine's job ended. */
export interface Result {
  end: End;
  memoryBytes: number;
  hasWrittenFiles: boolean;
  /** To keep in the folder. */
  madeFiles: Folder;
  canRunAgain: boolean;
}

/** From an engine's worker. A job that is stopped has sent all but the last. */
export type Report =
  | { kind: "ready" }
  | { kind: "failed"; reason: string }
  | { kind: "started" }
  | { kind: "read" }
  | { kind: "wrote"; output: string; errors: string }
  | { kind: "ended"; microseconds: number; result: Result };

/** A large file of the site, compressed with gzip and named after its contents. */
export interface Download {
  name: string;
  address: string;
  bytes: number;
}

export type Downloads = Record<Engine | "checker", Download[]>;
