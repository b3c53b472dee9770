// One confined worker, and the jobs that it is given. The clock is here, where no program can stop it.

import { tr } from "../../scripts/language.js";
import { startConfinedWorker } from "./confined-worker.js";
import { decompressed, filesOf } from "./downloads.js";

/** @import { Engine as EngineName, Folder, Job, Outcome, Report, Result } from "../types" */

/** A worker that cannot start may say nothing at all. */
const LONGEST_START_MS = 120_000;

/** @type {Result} */
const TOO_SLOW = {
  end: { kind: "tooSlow" },
  memoryBytes: 0,
  hasWrittenFiles: false,
  madeFiles: {},
  canRunAgain: false,
};

/** @param {string} reason */
export function brokeDown(reason) {
  return new Error(
    tr(
      "A part of the checker stopped working. Close some other tabs, or try a current browser. The browser said: {reason}",
      { reason },
    ),
  );
}

export class Engine {
  #worker;
  /** @type {Folder} What it has been sent. */
  #files = {};
  /** @type {Folder | undefined} Where those are from. */
  #folder;

  /**
   * @param {EngineName} name
   * @param {AbortSignal} signal
   */
  static async start(name, signal) {
    const { "worker.js": script, ...files } = filesOf(name);
    const engine = new Engine(startConfinedWorker(await decompressed(script).text(), files));
    try {
      await engine.#waitFor("ready", signal);
      return engine;
    } catch (cause) {
      engine.stop();
      throw cause;
    }
  }

  /** @param {ReturnType<typeof startConfinedWorker>} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  stop() {
    this.#worker.stop();
  }

  /**
   * @param {Job} job
   * @param {Folder} folder
   * @param {AbortSignal} signal
   * @returns {Promise<{ outcome: Outcome, result: Result }>}
   */
  async run(job, folder, signal) {
    const isNewFolder = folder !== this.#folder;
    const isUnsent = (/** @type {[string, unknown]} */ [path, contents]) =>
      isNewFolder || this.#files[path] !== contents;
    const files = Object.fromEntries(Object.entries(folder).filter(isUnsent));
    this.#folder = folder;
    this.#files = { ...folder };
    this.#worker.port.postMessage({ job: { ...job, newFiles: {} }, files, isNewFolder });
    // A browser may take seconds to get a program ready, and that is not the program's time.
    await this.#waitFor("started", signal);

    const seen = { output: "", errors: "", hasReadInput: false };
    const last = await this.#listen(job.mostMilliseconds, signal, (report) => {
      if (report.kind === "read") {
        seen.hasReadInput = true;
      } else if (report.kind === "wrote") {
        seen.output += report.output;
        seen.errors += report.errors;
      }
      return report.kind === "ended";
    });
    const { result, microseconds } =
      last?.kind === "ended" ? last : { result: TOO_SLOW, microseconds: job.mostMilliseconds * 1000 };
    const { end, memoryBytes, hasWrittenFiles } = result;
    return { outcome: { ...seen, end, microseconds, memoryBytes, hasWrittenFiles }, result };
  }

  /**
   * @param {"ready" | "started"} kind
   * @param {AbortSignal} signal
   */
  async #waitFor(kind, signal) {
    const report = await this.#listen(LONGEST_START_MS, signal, (report) => report.kind === kind);
    if (!report) {
      throw new Error(
        tr("A part of the checker did not start. Close some other tabs, or try a current browser."),
      );
    }
  }

  /**
   * @param {number} milliseconds
   * @param {AbortSignal} signal
   * @param {(report: Report) => boolean} take It tells whether that was the last report.
   * @returns {Promise<Report | undefined>} The last report, unless the time ran out.
   */
  async #listen(milliseconds, signal, take) {
    signal.throwIfAborted();
    const listening = new AbortController();
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(resolve, milliseconds);
        signal.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
        this.#worker.port.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
          if (report.kind === "failed") {
            reject(brokeDown(report.reason));
            return;
          }
          const isLast = take(report);
          if (isLast) {
            resolve(report);
          }
        };
      });
    } finally {
      clearTimeout(timer);
      listening.abort();
    }
  }
}
