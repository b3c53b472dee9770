// The player's own files: picked, dropped and downloaded.

import { tr } from "./language.js";
import { tell } from "./page.js";

/** The game reads a file between two frames, so a larger one would hold it up. */
export const MOST_MEBIBYTES = 4;
/** A download has begun long before this. */
const DOWNLOAD_LASTS_MS = 60_000;

/** @type {Map<string, Uint8Array>} */
const picked = new Map();

/** @param {number} bytes */
export function isWithinLimit(bytes) {
  return bytes <= MOST_MEBIBYTES * 2 ** 20;
}

/**
 * @param {File | undefined} file
 * @returns {Promise<string | undefined>} the name that `readPicked` knows it by
 */
async function take(file) {
  if (!file) {
    return undefined;
  }
  if (!isWithinLimit(file.size)) {
    tell(
      tr("{name} is past the limit of {limit} MiB in a browser. The desktop program takes more.", {
        name: file.name,
        limit: MOST_MEBIBYTES,
      }),
    );
    return undefined;
  }
  try {
    picked.set(file.name, new Uint8Array(await file.arrayBuffer()));
    return file.name;
  } catch {
    tell(tr("{name} could not be read. If it is a folder, open a file from inside it.", { name: file.name }));
    return undefined;
  }
}

/** @param {string} name */
export function readPicked(name) {
  return picked.get(name);
}

/** @returns {Promise<string | undefined>} */
export function pickFile() {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  document.body.append(input);
  const picking = new Promise((resolve) => {
    input.addEventListener("change", () => resolve(take(input.files?.[0])));
    input.addEventListener("cancel", () => resolve(undefined));
    // WebKit ignores `click()` here, since the player's own click was a frame ago.
    input.showPicker();
  });
  const refused = () => {
    tell(tr("This browser did not open its file picker. Try again, or drop the file on the page."));
    return undefined;
  };
  return picking.catch(refused).finally(() => input.remove());
}

/** @param {(name: string) => void} listener */
export function onFileDropped(listener) {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", async (event) => {
    event.preventDefault();
    const name = await take(event.dataTransfer?.files[0]);
    if (name) {
      listener(name);
    }
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  // With a type of its own, a phone would add `.txt` to a level's name.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LASTS_MS);
}
