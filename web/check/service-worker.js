// Opens `check.html` offline. The page keeps itself and its files; see `page/downloads.js`.
//
// It is apart from the game's service worker, so that neither fetches what only the other needs.

/** A network that is slower than this to send the page counts as none. */
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = `angel-rescue-check ${new URL(".", location.href)}`;
const pageAddress = new URL("check.html", location.href).href;

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  // Some hosts take the ending off the address.
  const isPage = address === pageAddress || `${address}.html` === pageAddress;
  if (isPage && event.request.mode === "navigate") {
    event.respondWith(freshOrKeptPage(event.request));
  }
});

/** @param {Request} request */
async function freshOrKeptPage(request) {
  const kept = await caches.match(pageAddress, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) {
    return fresh;
  }
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const usable = fresh.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([usable.catch(() => kept), tooLate]);
}
