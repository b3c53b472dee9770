// Runs the jobs of one check, as `crates/check/src/hosted/host.rs` describes.

import { Engine } from "./engine.js";

/** @import { Engine as EngineName, Folder, Job, Outcome } from "../types" */

/**
 * The compiler of an earlier check. It has run nobody's program, and a browser makes it quicker as it is used.
 * @type {Engine | undefined}
 */
let idleCompiler;

export class Host {
  /** @type {Folder} */
  #folder = {};
  /** @type {Map<EngineName, Engine>} Those that are waiting for a job. */
  #idle = new Map();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    if (idleCompiler) {
      this.#idle.set("llvm", idleCompiler);
      idleCompiler = undefined;
    }
  }

  /**
   * @param {Job} job
   * @returns {Promise<Outcome>}
   */
  async run(job) {
    Object.assign(this.#folder, job.newFiles);
    const engine = this.#idle.get(job.engine) ?? (await Engine.start(job.engine, this.#signal));
    this.#idle.delete(job.engine);
    try {
      const { outcome, result } = await engine.run(job, this.#folder, this.#signal);
      Object.assign(this.#folder, result.madeFiles);
      if (result.canRunAgain && result.memoryBytes <= job.mostMemoryToReuse) {
        this.#idle.set(job.engine, engine);
      } else {
        engine.stop();
      }
      return outcome;
    } catch (cause) {
      engine.stop();
      throw cause;
    }
  }

  close() {
    for (const [name, engine] of this.#idle) {
      if (name === "llvm" && !idleCompiler) {
        idleCompiler = engine;
      } else {
        engine.stop();
      }
    }
    this.#idle.clear();
  }
}
