// The checker's worker. No student's code runs here. Its first message is its program, and it answers when ready.

import start, { roomForPauses, serve } from "checker-program";

import { runWithPauses } from "./checker-port.js";

onmessage = async ({ data: program }) => {
  try {
    const exports = /** @type {import("./checker-port.js").Pausable} */ (
      await start({ module_or_path: program })
    );
    runWithPauses(serve, exports, roomForPauses());
    postMessage({ kind: "ready" });
  } catch (cause) {
    postMessage({ kind: "failed", reason: String(cause) });
  }
};
