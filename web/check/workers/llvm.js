// The worker that runs Clang and LLVM's other tools.

import { serveJobs, trapOf } from "./engine.js";

import { commands, Exit, runLLVM } from "@yowasp/clang";

/** @import { Tree } from "@yowasp/clang" */
/** @import { End, Folder } from "../types" */

/** @type {Tree} */
let folder = {};

serveJobs(async () => {
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  return async ({ job, files, isNewFolder }, streams) => {
    if (isNewFolder) {
      folder = {};
    }
    for (const [path, contents] of Object.entries(files)) {
      put(folder, path.split("/"), contents);
    }
    return () => runTool(job.command, streams);
  };
});

/**
 * @param {string[]} command
 * @param {import("./streams.js").Streams} streams
 */
async function runTool([tool, ...words], streams) {
  /** @type {Folder} */
  const madeFiles = {};
  /** @type {End} */
  let end = { kind: "exited", status: 0 };
  try {
    const after = await commands[/** @type {keyof typeof commands} */ (tool)](words, folder, {
      decodeASCII: false,
      stdout: (bytes) => bytes && streams.writeOutput(bytes),
      stderr: (bytes) => bytes && streams.writeErrors(bytes),
    });
    if (after && words.includes("-o")) {
      const name = words[words.indexOf("-o") + 1];
      madeFiles[name] = /** @type {Uint8Array<ArrayBuffer>} */ (after[name]);
    }
  } catch (cause) {
    if (cause instanceof Exit) {
      end = { kind: "exited", status: cause.code };
    } else {
      end = trapOf(cause);
      streams.writeErrors(new TextEncoder().encode(String(cause)));
    }
  }
  return { end, madeFiles, memoryBytes: 0, hasWrittenFiles: false, canRunAgain: true };
}

/**
 * @param {Tree} tree
 * @param {string[]} path
 * @param {string | Uint8Array} contents
 */
function put(tree, [name, ...rest], contents) {
  if (rest.length === 0) {
    tree[name] = contents;
  } else {
    tree[name] ??= {};
    put(/** @type {Tree} */ (tree[name]), rest, contents);
  }
}
