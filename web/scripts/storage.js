// The files that the game keeps, in local storage. It is the only kind that is written at once, so
// nothing is lost when a tab closes. An item is the time of writing, a line break and the file's text.

import { tell } from "./page.js";

const PREFIX = "angel-rescue/";

/**
 * The items that the browser would not take.
 * @type {Map<string, string>}
 */
const inMemory = new Map();
let hasWarned = false;

/** `null` where it is forbidden. */
const storage = (() => {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
})();

/** @param {string} path */
function item(path) {
  return inMemory.get(path) ?? storage?.getItem(PREFIX + path) ?? undefined;
}

/** @param {string} text */
function stamped(text) {
  return `${Date.now()}\n${text}`;
}

/** @param {string} path */
export function readStored(path) {
  const found = item(path);
  return found?.slice(found.indexOf("\n") + 1);
}

/** @param {string} path */
export function storedAt(path) {
  const found = item(path);
  return found === undefined ? undefined : parseInt(found);
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {boolean} whether the browser took it
 */
export function writeStored(path, text) {
  if (!storage) {
    return false;
  }
  try {
    storage.setItem(PREFIX + path, stamped(text));
  } catch {
    return false;
  }
  inMemory.delete(path);
  return true;
}

/**
 * @param {string} path
 * @param {string} text
 */
export function holdInMemory(path, text) {
  inMemory.set(path, stamped(text));
  if (!hasWarned) {
    hasWarned = true;
    tell(
      `This browser's storage is ${storage ? "full" : "switched off"}, so new stars and changes last ` +
        "only until the tab closes. To keep them, export your progress from the Levels menu, and download your levels.",
    );
  }
}

/** @param {string} path */
export function removeStored(path) {
  inMemory.delete(path);
  storage?.removeItem(PREFIX + path);
}

export function storedPaths() {
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...inMemory.keys()])];
}

/** @param {() => void} listener */
export function onStoredElsewhere(listener) {
  addEventListener("storage", () => listener());
}
