// Fetching a WebAssembly program. It is stored compressed, since not every host would compress it.

import { tr } from "./language.js";
import { XzReadableStream } from "./xz.js";

/**
 * @param {string} name
 * @param {(bytesSoFar: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function fetchProgram(name, onProgress) {
  const response = await fetch(new URL(`${name}.wasm.packed`, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(tr("the host answered {status}", { status: response.status }));
  }
  let bytesSoFar = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bytesSoFar += chunk.length;
      onProgress?.(bytesSoFar);
      output.enqueue(chunk);
    },
  });
  const program = new XzReadableStream(response.body.pipeThrough(counter));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(program, { headers }));
}
