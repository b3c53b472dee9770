// The files that the game keeps, in local storage. It is the only kind that is written at once, so
// nothing is lost when a tab closes. An item is the time of writing, a line break and the file's text.

import { forgetWork, holdsWork, noteWork } from "./copies.js";
import { tr } from "./language.js";
import { storage } from "./local-storage.js";
import { tell } from "./page.js";

const PREFIX = "angel-rescue/";

/**
 * The items that the browser would not take.
 * @type {Map<string, string>}
 */
const inMemory = new Map();
let hasWarned = false;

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
  const isTaken = setItem(path, stamped(text));
  if (isTaken) {
    noteWork(path, text);
  }
  return isTaken;
}

/**
 * @param {string} path
 * @param {string} value
 * @returns {boolean} whether the browser took it
 */
function setItem(path, value) {
  if (!storage) {
    return false;
  }
  try {
    storage.setItem(PREFIX + path, value);
  } catch {
    return false;
  }
  inMemory.delete(path);
  return true;
}

/**
 * The old item goes first, since there may be no room for both.
 * @param {string} from
 * @param {string} to
 * @returns {boolean} whether the browser took it
 */
export function moveStored(from, to) {
  const value = item(from);
  if (value === undefined) {
    return false;
  }
  storage?.removeItem(PREFIX + from);
  const isTaken = setItem(to, value);
  if (isTaken) {
    forgetWork(from);
    noteWork(to, value);
  } else {
    setItem(from, value);
  }
  return isTaken;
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
      storage
        ? tr(
            "This browser's storage is full, so new stars and changes last only until the tab closes. To keep them, export your progress from the Levels menu, and download your levels. To make room, delete levels for good from the Bin in Your levels.",
          )
        : tr(
            "This browser's storage is switched off, so new stars and changes last only until the tab closes. To keep them, export your progress from the Levels menu, and download your levels.",
          ),
    );
  }
}

/** @param {string} path */
export function removeStored(path) {
  inMemory.delete(path);
  storage?.removeItem(PREFIX + path);
  forgetWork(path);
  // There may be room for them now.
  for (const [heldPath, value] of inMemory) {
    setItem(heldPath, value);
  }
}

// What is only in memory ends with the tab. Settings and the bookmark are not worth a question.
addEventListener("beforeunload", (event) => {
  const isWork = (/** @type {[string, string]} */ [path, value]) =>
    path.startsWith("storage/drafts/") || holdsWork(path, value);
  if ([...inMemory].some(isWork)) {
    event.preventDefault();
  }
});

export function storedPaths() {
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...inMemory.keys()])];
}

export function storedFiles() {
  return storedPaths().map((path) => ({
    path,
    text: readStored(path) ?? "",
    writtenAt: storedAt(path) ?? 0,
  }));
}

/** @param {() => void} listener */
export function onStoredElsewhere(listener) {
  addEventListener("storage", () => listener());
}
