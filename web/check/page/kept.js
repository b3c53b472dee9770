// What the page keeps across a reload.

import { storage } from "../../scripts/local-storage.js";

/** @typedef {"source" | "judge" | "own-judge"} Name */

const PREFIX = "angel-rescue-check:";

/**
 * A tab's own comes first, so that two tabs with two programs each get theirs back.
 * @param {Name} name
 */
export function kept(name) {
  return storage && (sessionStorage.getItem(PREFIX + name) ?? storage.getItem(PREFIX + name));
}

/**
 * Tells whether the browser has kept it.
 * @param {Name} name
 * @param {string} text
 */
export function keep(name, text) {
  if (!storage) {
    return false;
  }
  try {
    sessionStorage.setItem(PREFIX + name, text);
    storage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
