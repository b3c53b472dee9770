// A browser may clear the site's storage. This asks it not to, and reminds the player to keep copies.
//
// For each file of work, a note holds the time since which there has been no copy of it, or COPIED.

import { tr } from "./language.js";
import { storage } from "./local-storage.js";
import { tell } from "./page.js";

const PREFIX = "angel-rescue-uncopied/";
const LAST_REMINDER = "angel-rescue-reminded";
const COPIED = "copied";
const PROGRESS = "storage/progress.ron";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_BEFORE_THE_FIRST_REMINDER = 1;
/** Safari clears a site after seven days without a visit. */
const DAYS_BETWEEN_REMINDERS = 6;

let hasAskedToPersist = false;

/**
 * Whether the file is one of the player's levels, or progress with a win in it.
 * @param {string} path
 * @param {string} text
 */
export function holdsWork(path, text) {
  return path.startsWith("storage/levels/") || (path === PROGRESS && text.includes("stars:"));
}

/**
 * @param {string} key
 * @param {string} value
 */
function setIfThereIsRoom(key, value) {
  try {
    storage?.setItem(key, value);
  } catch {
    // The player has been told that storage is full, and to keep copies.
  }
}

/**
 * For a file that has just been written.
 * @param {string} path
 * @param {string} text
 */
export function noteWork(path, text) {
  if (!holdsWork(path, text)) {
    return;
  }
  if ((storage?.getItem(PREFIX + path) ?? COPIED) === COPIED) {
    setIfThereIsRoom(PREFIX + path, String(Date.now()));
  }
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {string} path */
export function noteCopyKept(path) {
  setIfThereIsRoom(PREFIX + path, COPIED);
}

/** @param {string} path */
export function forgetWork(path) {
  storage?.removeItem(PREFIX + path);
}

/** @param {{ path: string, text: string, writtenAt: number }[]} files all that are stored */
export async function remindToKeepCopies(files) {
  const daysSince = (/** @type {number} */ time) => (Date.now() - time) / DAY_MS;
  const overdue = files.filter(({ path, text, writtenAt }) => {
    const note = storage?.getItem(PREFIX + path) ?? writtenAt;
    return (
      holdsWork(path, text) && note !== COPIED && daysSince(Number(note)) >= DAYS_BEFORE_THE_FIRST_REMINDER
    );
  });
  const isTooSoon = daysSince(Number(storage?.getItem(LAST_REMINDER))) < DAYS_BETWEEN_REMINDERS;
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  if (overdue.length === 0 || isTooSoon || isSafe) {
    return;
  }
  setIfThereIsRoom(LAST_REMINDER, String(Date.now()));

  const hasStars = overdue.some(({ path }) => path === PROGRESS);
  const hasLevels = overdue.some(({ path }) => path !== PROGRESS);
  tell(reminder(hasStars, hasLevels));
}

/**
 * @param {boolean} hasStars
 * @param {boolean} hasLevels
 */
function reminder(hasStars, hasLevels) {
  if (hasStars && hasLevels) {
    return tr(
      "This browser may clear what the game keeps. To have a copy, export your stars with Levels > Your progress, and download your levels from Levels > Your levels.",
    );
  }
  if (hasStars) {
    return tr(
      "This browser may clear what the game keeps. To have a copy, export your stars with Levels > Your progress.",
    );
  }
  return tr(
    "This browser may clear what the game keeps. To have a copy, download your levels from Levels > Your levels.",
  );
}
