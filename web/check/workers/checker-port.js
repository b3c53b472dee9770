// The checker's side of its talk with the page. `crates/check-page/src/port.rs` calls these.
//
// The checker is ordinary code that waits for each run, and a worker can wait only by returning. So the build
// passes it through Binaryen's Asyncify, which lets it unwind its calls here and wind them up again later.

/**
 * @typedef {object} Pausable
 * @property {WebAssembly.Memory} memory
 * @property {(address: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(address: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

/** @type {Pausable} */
let program;
let roomAddress = 0;
let isPaused = false;
let message = "";

/**
 * Calls `serve`, and again after each pause, until it has really returned.
 * @param {() => void} serve
 * @param {Pausable} exports
 * @param {Uint32Array} room The address and the length of the memory that keeps the calls.
 */
export function runWithPauses(serve, exports, [address, length]) {
  program = exports;
  roomAddress = address;
  // Asyncify reads where the room starts and ends from its first two words.
  new Uint32Array(program.memory.buffer, address, 2).set([address + 8, address + length]);

  function serveUntilPaused() {
    serve();
    if (isPaused) {
      program.asyncify_stop_unwind();
    }
  }
  onmessage = ({ data }) => {
    message = JSON.stringify(data);
    program.asyncify_start_rewind(roomAddress);
    serveUntilPaused();
  };
  serveUntilPaused();
}

/** It is called twice for each message: to pause, and then as the calls are wound up again. */
export function waitForMessage() {
  if (isPaused) {
    program.asyncify_stop_rewind();
  } else {
    program.asyncify_start_unwind(roomAddress);
  }
  isPaused = !isPaused;
}

export function takeMessage() {
  return message;
}

/** @param {string} text */
export function send(text) {
  postMessage(JSON.parse(text));
}
