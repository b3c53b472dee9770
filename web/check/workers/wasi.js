// The worker that runs a program built for WASI. The program has its three streams and an empty folder, and no more.

import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { serveJobs, trapOf } from "./engine.js";
import { usedBytes } from "./memory.js";

/** @import { End, Folder, Result } from "../types" */
/** @import { Streams } from "./streams.js" */
/** @typedef {{ memory: WebAssembly.Memory, _start: () => unknown, __stack_high: WebAssembly.Global }} Exports */

// Chromium keeps only ten calls, which a container's own can fill.
Object.assign(Error, { stackTraceLimit: 50 });

/** @type {Folder} */
const folder = {};
/** @type {Map<string, WebAssembly.Module>} */
const programs = new Map();

class Input extends OpenFile {
  /**
   * @param {string} text
   * @param {Streams} streams
   */
  constructor(text, streams) {
    super(new File(new TextEncoder().encode(text), { readonly: true }));
    this.streams = streams;
  }

  /** @param {number} size */
  fd_read(size) {
    this.streams.noteRead();
    return super.fd_read(size);
  }
}

/** A file and not a terminal, so that the C library holds output back as it does on a judge. */
class Output extends OpenFile {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super(new File([]));
    this.write = write;
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

serveJobs(async () => prepareProgram);

/** @type {import("./engine.js").PrepareJob} */
async function prepareProgram({ job, files }, streams) {
  Object.assign(folder, files);
  const [name] = job.command;
  const program =
    programs.get(name) ?? (await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (folder[name])));
  programs.set(name, program);

  const playground = new PreopenDirectory(".", new Map());
  const output = new Output((bytes) => {
    streams.writeOutput(bytes);
    if (streams.hasOverflowed) {
      throw new Error("too much output");
    }
  });
  const errors = new Output((bytes) => streams.writeErrors(bytes));
  const wasi = new WASI(job.command, [], [new Input(job.input, streams), output, errors, playground], {
    debug: false,
  });

  /** @type {(end: End, memoryBytes: number) => Result} */
  const resultOf = (end, memoryBytes) => ({
    end,
    memoryBytes,
    hasWrittenFiles: playground.dir.contents.size > 0,
    madeFiles: {},
    canRunAgain: true,
  });
  try {
    const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: wasi.wasiImport });
    const exports = /** @type {Exports} */ (instance.exports);
    return () => {
      const end = runToEnd(wasi, exports, streams);
      // Looking through the stack would take longer than most runs.
      return resultOf(end, usedBytes(exports.memory.buffer, exports.__stack_high.value));
    };
  } catch (cause) {
    // It asks for more than WASI, or for more memory than there is.
    return () => resultOf(trapOf(cause), 0);
  }
}

/**
 * @param {WASI} wasi
 * @param {Exports} exports
 * @param {Streams} streams
 * @returns {End}
 */
function runToEnd(wasi, exports, streams) {
  try {
    return { kind: "exited", status: wasi.start({ exports }) };
  } catch (cause) {
    return streams.hasOverflowed ? { kind: "tooMuchOutput" } : trapOf(cause);
  }
}
