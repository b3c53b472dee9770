// The address bar.

export function ownSite() {
  return location.href.split("#")[0];
}

/** @param {string} fragment */
export function showFragment(fragment) {
  const address = fragment ? `${ownSite()}#${fragment}` : ownSite();
  if (address !== location.href) {
    history.replaceState(null, "", address);
  }
}

/** @param {string} name */
export function goToPage(name) {
  location.assign(name);
}

/**
 * It is called for the address that the page opened with, and for each one after.
 * @param {(fragment: string) => void} listener
 */
export function onFragment(listener) {
  const report = () => {
    if (location.hash) {
      listener(location.hash.slice(1));
    }
  };
  addEventListener("hashchange", report);
  report();
}
