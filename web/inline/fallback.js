// What happens when a part of the game fails to download. It is inside the page, since any other script
// could be the part that failed.

import { tr } from "../scripts/language.js";

const RELEASE = "@RELEASE@";

/** The page of another release, which the service worker has kept whole. */
async function keptPage() {
  const scope = new URL(".", location.href).href;
  if (!navigator.serviceWorker?.controller) {
    return undefined;
  }
  // The newest first.
  for (const cacheName of (await caches.keys()).reverse()) {
    if (cacheName.startsWith(`angel-rescue ${scope} `) && !cacheName.endsWith(RELEASE)) {
      const page = await caches.match(`${scope}index.html`, { cacheName });
      if (page) {
        return page.text();
      }
    }
  }
  return undefined;
}

/** @param {unknown} cause */
async function fallBack(cause) {
  // Or two releases that both fail would hand over to each other for ever.
  const page = Reflect.has(window, "hasFallenBack") ? undefined : await keptPage().catch(() => undefined);
  if (page) {
    Reflect.set(window, "hasFallenBack", true);
    document.open();
    document.write(page);
    document.close();
    return;
  }
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  element("progress").hidden = true;
  element("status").textContent =
    location.protocol === "file:"
      ? tr("A browser runs the game only from a web server, and not from a folder.")
      : tr("The game could not be loaded. Check your connection, and reload the page.");
  element("cause").textContent = String(cause);
}

const untilLoaded = new AbortController();
addEventListener("scriptsloaded", () => untilLoaded.abort());
addEventListener(
  "error",
  (event) => {
    // A script that is missing fails on its element, and one that is cut short on the window.
    const isOurs = event.target instanceof HTMLScriptElement || event.filename?.includes(RELEASE);
    if (isOurs) {
      untilLoaded.abort();
      fallBack(event.message ?? tr("A script did not arrive."));
    }
  },
  { capture: true, signal: untilLoaded.signal },
);
addEventListener("downloadfailed", (event) => fallBack(/** @type {CustomEvent} */ (event).detail));
