// Sending the game's long tasks to workers. Each runs one task at a time, and cancelling ends it.

import { fetchProgram } from "./download.js";
import { tr } from "./language.js";
import { tell } from "./page.js";

/** How often a job looks at its task's progress, and at whether it is still wanted. */
const LOOK_EVERY_MS = 50;
const PAUSE_MS = 5;
/** One for each of the two searches that Explain shows. */
const MOST_IDLE_WORKERS = 2;

/** @type {Promise<WebAssembly.Module> | null} */
let program = null;
/** @type {Worker[]} */
const idle = [];

function fetchOnce() {
  program ??= fetchProgram("tasks").catch((cause) => {
    program = null;
    throw cause;
  });
  return program;
}

/** So that the first task does not wait for a download. If this fails, that task tries again. */
export function prepareWorker() {
  fetchOnce().catch(() => {});
}

async function newWorker() {
  const compiled = await fetchOnce();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(compiled);
  return worker;
}

/** A message, unlike a timer, is not slowed to one a second in a hidden tab. */
export function giveWay() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve(undefined);
    };
    port2.postMessage(null);
  });
}

export function pause() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

export class RunningTask {
  thousandths = 0;
  /** @type {Uint8Array | undefined} */
  output;
  /** @type {Worker | undefined} */
  #worker;
  #isCancelled = false;
  #endWait = () => {};

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} request
   */
  constructor(name, request) {
    this.#start(name, request).catch((cause) => this.#fail(cause));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} request
   */
  async #start(name, request) {
    const worker = idle.pop() ?? (await newWorker());
    if (this.#isCancelled) {
      worker.terminate();
      return;
    }
    this.#worker = worker;
    worker.onerror = () => this.#fail(tr("its worker did not start"));
    worker.onmessage = ({ data }) => this.#receive(worker, data);
    worker.postMessage({ name, request }, [request.buffer]);
  }

  /**
   * @param {Worker} worker
   * @param {import("./worker-port.js").Report} report
   */
  #receive(worker, report) {
    if ("thousandths" in report) {
      this.thousandths = report.thousandths;
    } else if ("failure" in report) {
      this.#fail(report.failure);
    } else {
      this.output = report.output;
      this.#worker = undefined;
      if (idle.length < MOST_IDLE_WORKERS) {
        idle.push(worker);
      } else {
        worker.terminate();
      }
      this.#endWait();
    }
  }

  /** @param {unknown} cause */
  #fail(cause) {
    if (!this.#isCancelled) {
      this.cancel();
      tell(
        tr("The game could not work that out ({cause}). Check your connection, and reload the page.", {
          cause,
        }),
      );
    }
  }

  wait() {
    return new Promise((resolve) => {
      this.#endWait = () => resolve(undefined);
      setTimeout(this.#endWait, LOOK_EVERY_MS);
    });
  }

  cancel() {
    this.#isCancelled = true;
    this.#worker?.terminate();
  }
}
