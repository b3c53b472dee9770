// Which tab a draft belongs to. A site without HTTPS has no locks, and there any tab may offer any draft.

const PREFIX = "angel-rescue/";

/** @type {Set<string | undefined>} */
let heldByOtherTabs = new Set();

/**
 * How to let go of each lock that this tab holds.
 * @type {Map<string, (value?: undefined) => void>}
 */
const releases = new Map();

/** The game looks for drafts only as it starts, and cannot wait for an answer then. */
export async function learnOtherTabsLocks() {
  const snapshot = await navigator.locks?.query().catch(() => undefined);
  heldByOtherTabs = new Set(snapshot?.held?.map((lock) => lock.name));
}

/** @param {string} name */
export function tryLock(name) {
  if (heldByOtherTabs.has(PREFIX + name)) {
    return false;
  }
  const released = new Promise((resolve) => releases.set(name, resolve));
  // It is refused where storage is forbidden, and then no other tab can see the draft.
  navigator.locks?.request(PREFIX + name, () => released).catch(() => {});
  return true;
}

/** @param {string} name */
export function unlock(name) {
  releases.get(name)?.();
  releases.delete(name);
}
