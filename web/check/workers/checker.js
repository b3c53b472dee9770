// The checker's worker. No student's code runs here. Its first message has its program and the page's
// language, and it answers when ready.

import start, { chooseLanguage, roomForPauses, serve } from "checker-program";

import { runWithPauses } from "./checker-port.js";

onmessage = async ({ data: { program, language } }) => {
  try {
    const exports = /** @type {import("./checker-port.js").Pausable} */ (
      await start({ module_or_path: program })
    );
    chooseLanguage(language);
    runWithPauses(serve, exports, roomForPauses());
    postMessage({ kind: "ready" });
  } catch (cause) {
    postMessage({ kind: "failed", reason: String(cause) });
  }
};
