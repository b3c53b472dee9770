// The worker that runs Python, which is Pyodide.

import { serveJobs, trapOf } from "./engine.js";
import { usedBytes } from "./memory.js";

import { loadPyodide } from "pyodide";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { PyodideAPI } from "pyodide" */
/** @import { End, Job } from "../types" */
/** @import { Streams } from "./streams.js" */

const FOLDER = "/work";
const USUAL_START_MS = 8000;

let mostMemoryBytes = Infinity;
let runs = 0;

// Pyodide has no setting for this. When its memory cannot grow, the program gets a MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 65536 > mostMemoryBytes) {
    throw new RangeError("too much memory");
  }
  return grow.call(this, pages);
};

serveJobs(async () => {
  const loading = loadPyodide({
    indexURL: import.meta.url,
    createPyodideModule,
    lockFileContents: JSON.stringify(lockFile),
    // This is what `import js` gives.
    jsglobals: Object.create(null),
  });
  const python = await Promise.race([loading, failureToCompile()]);
  python.FS.mkdir(FOLDER);
  python.runPython(`import sys; sys.path.append("${FOLDER}")`);
  const ownBytes = memoryOf(python);

  return async ({ job, files }, streams) => {
    for (const [path, contents] of Object.entries(files)) {
      python.FS.writeFile(`${FOLDER}/${path}`, contents);
    }
    mostMemoryBytes = job.mostMemoryBytes;
    const playground = `/tmp/run-${++runs}`;
    python.FS.mkdir(playground);
    python.FS.chdir(playground);
    connectStreams(python, job, streams);

    return () => {
      const end = runMain(python, job.command);
      // After a trap the interpreter answers nothing.
      const isAlive = end.kind === "exited";
      return {
        end,
        memoryBytes: isAlive ? Math.max(0, memoryOf(python) - ownBytes) : 0,
        hasWrittenFiles: isAlive && python.FS.readdir(playground).length > [".", ".."].length,
        madeFiles: {},
        canRunAgain: isAlive,
      };
    };
  };
});

/**
 * In a browser that is too old for it, Pyodide never starts and never says so. If it is slow to start, this finds out.
 * @returns {Promise<never>}
 */
function failureToCompile() {
  return new Promise((_, reject) => {
    setTimeout(() => {
      if (runs === 0) {
        WebAssembly.compileStreaming(fetch("pyodide.asm.wasm")).catch(reject);
      }
    }, USUAL_START_MS);
  });
}

/**
 * @param {PyodideAPI} python
 * @param {string[]} command
 * @returns {End}
 */
function runMain(python, [file, ...words]) {
  try {
    const module = python.pyimport(file.replace(/\.py$/, ""));
    return { kind: "exited", status: Number(module.main(...words)) | 0 };
  } catch (cause) {
    return trapOf(cause);
  }
}

/**
 * @param {PyodideAPI} python
 * @param {Job} job
 * @param {Streams} streams
 */
function connectStreams(python, job, streams) {
  let unread = new TextEncoder().encode(job.input);
  python.setStdin({
    read(buffer) {
      streams.noteRead();
      const part = unread.subarray(0, buffer.length);
      unread = unread.subarray(part.length);
      buffer.set(part);
      return part.length;
    },
  });
  python.setStdout({
    write(bytes) {
      streams.writeOutput(bytes);
      if (streams.hasOverflowed) {
        throw new python.FS.ErrnoError(python.ERRNO_CODES.EPIPE);
      }
      return bytes.length;
    },
  });
  python.setStderr({
    write(bytes) {
      streams.writeErrors(bytes);
      return bytes.length;
    },
  });
}

/** @param {PyodideAPI} python */
function memoryOf(python) {
  // Any buffer of Python's is a view of its whole memory.
  const bytes = python.runPython("bytearray(1)");
  const view = bytes.getBuffer();
  const used = usedBytes(view.data.buffer, 0);
  view.release();
  bytes.destroy();
  return used;
}
