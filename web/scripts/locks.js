// Which tab a draft belongs to. A site without HTTPS has no locks, and there any tab may offer any draft.

import { storedPaths } from "./storage.js";

const PREFIX = "angel-rescue/";
const DRAFT = /^storage\/drafts\/.*\.ron$/;

/**
 * How to let go of each lock that this tab holds.
 * @type {Map<string, (value?: undefined) => void>}
 */
const releases = new Map();

/**
 * @param {string} name
 * @returns {Promise<boolean>} whether this tab has it now
 */
function request(name) {
  const released = new Promise((resolve) => releases.set(name, resolve));
  return new Promise((resolve) => {
    if (!navigator.locks) {
      resolve(true);
      return;
    }
    const held = navigator.locks.request(PREFIX + name, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return lock && released;
    });
    // It is refused where storage is forbidden, and then no other tab can see the draft.
    held.catch(() => resolve(true));
  });
}

function locksOfStoredDrafts() {
  const drafts = storedPaths().filter((path) => DRAFT.test(path));
  return drafts.map((path) => path.replace(/ron$/, "lock"));
}

/** The game looks for drafts as it starts, and cannot wait for a lock then. */
export async function takeAbandonedDrafts() {
  for (const name of locksOfStoredDrafts()) {
    const isGranted = await request(name);
    if (!isGranted) {
      unlock(name);
    }
  }
}

/** @param {string} name */
export function tryLock(name) {
  if (locksOfStoredDrafts().includes(name)) {
    return releases.has(name);
  }
  // A new draft's name is known to no other tab yet.
  if (!releases.has(name)) {
    request(name);
  }
  return true;
}

/** @param {string} name */
export function unlock(name) {
  releases.get(name)?.();
  releases.delete(name);
}
