// Reading a file that is dropped or chosen.

import { tr } from "../../scripts/language.js";

/** As on the desktop. */
export const MOST_SOURCE_BYTES = 1 << 20;
const MOST_JUDGE_BYTES = 64 << 10;

/** @param {File} file */
export function isJudge(file) {
  return file.name.toLowerCase().endsWith(".ron");
}

/** @param {File} file */
export async function textOf(file) {
  if (file.size > (isJudge(file) ? MOST_JUDGE_BYTES : MOST_SOURCE_BYTES)) {
    throw new Error(
      isJudge(file) ? tr("The limit for a judge's file is 64 KiB.") : tr("The limit for a program is 1 MiB."),
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(tr("{name} cannot be read. Give one file, and not a folder.", { name: file.name }));
  });
  const text = decode(new Uint8Array(buffer));
  if (text.includes("\0")) {
    throw new Error(
      tr("{name} is not text. Give the file that you typed, which ends in .c, .cpp or .py.", {
        name: file.name,
      }),
    );
  }
  return text;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !isMarkedUtf8 }).decode(bytes);
  } catch {
    // An editor on a Chinese Windows saves GBK, with no mark to say so.
    return new TextDecoder("gbk").decode(bytes);
  }
}

/**
 * Takes a file that is dropped anywhere on the page.
 * @param {(file: File) => void} open
 */
export function takeDroppedFiles(open) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  window.addEventListener("dragover", (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
    }
  });
  // Before the editor, which would insert the file at the cursor and read it only as UTF-8.
  window.addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) {
        event.preventDefault();
        event.stopPropagation();
        open(file);
      }
    },
    { capture: true },
  );
}
