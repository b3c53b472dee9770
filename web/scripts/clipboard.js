// The clipboard.

import { isWithinLimit, MOST_MEBIBYTES } from "./files.js";
import { tr } from "./language.js";
import { isMac, tell } from "./page.js";

/** The game acts on Ctrl+V within this time of the browser's paste. */
const PASTE_LASTS_MS = 3000;

/** @type {{ text: string, at: number } | null} */
let lastPaste = null;

// What comes with a paste needs no permission.
document.addEventListener("paste", (event) => {
  lastPaste = { text: event.clipboardData?.getData("text/plain") ?? "", at: performance.now() };
});

/** @returns {Promise<string | undefined>} */
export async function readClipboard() {
  // The key may have reached the game before the browser has pasted.
  await new Promise((resolve) => setTimeout(resolve));
  const paste = lastPaste;
  lastPaste = null;
  try {
    const isFresh = paste && performance.now() - paste.at < PASTE_LASTS_MS;
    const text = isFresh ? paste.text : await navigator.clipboard.readText();
    if (isWithinLimit(text.length)) {
      return text;
    }
    tell(
      tr("The pasted text is past the limit of {limit} MiB in a browser. The desktop program takes more.", {
        limit: MOST_MEBIBYTES,
      }),
    );
    return undefined;
  } catch {
    const keys = isMac() ? "Cmd+V" : "Ctrl+V";
    tell(tr("This browser keeps its clipboard from menus. Press {keys} instead.", { keys }));
    return undefined;
  }
}

/** @param {string} text */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyByCommand(text);
  }
}

/**
 * The only way on a site without HTTPS, such as a teacher's own computer.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!isCopied) {
    tell(tr("Nothing was copied: this browser does not let the game use the clipboard."));
  }
}
