// A worker's side of its talk with the game.

/** @typedef {{ thousandths: number } | { output: Uint8Array } | { failure: string }} Report */
/** @typedef {(name: string, request: Uint8Array) => Uint8Array<ArrayBuffer>} Answer */

/** @type {Answer} */
let answer;

/** @param {Answer} given */
export function answerTasksWith(given) {
  answer = given;
}

/** @param {number} thousandths */
export function reportProgress(thousandths) {
  postMessage({ thousandths });
}

/**
 * @param {Promise<unknown>} started
 * @param {{ name: string, request: Uint8Array }} task
 */
export async function runTask(started, { name, request }) {
  try {
    await started;
    const output = answer(name, request);
    postMessage({ output }, { transfer: [output.buffer] });
  } catch (cause) {
    postMessage({ failure: String(cause) });
  }
}
