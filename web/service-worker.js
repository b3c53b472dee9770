// Keeps one release for use offline. `scripts/web` fills in the two constants.
//
// The page always comes from the host if it can, so a new release arrives on the next visit. That
// release's own copy of this worker takes over once the tabs of the old one have closed.

const RELEASE = "@RELEASE@";
/** All but the font for Chinese, which `scripts/chinese-font.js` adds to the cache if it is ever needed. */
const FILES = "@FILES@".split(" ");

/** A network that is slower than this to send the page counts as none. */
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on this host have caches too.
const prefix = `angel-rescue ${worker.registration.scope} `;
const cacheName = prefix + RELEASE;
const pageAddress = new URL("index.html", worker.registration.scope).href;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const isPage = address === pageAddress || address === worker.registration.scope;
  event.respondWith(isPage ? freshPage(request) : keptFile(request));
});

async function keepRelease() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => `${RELEASE}/${file}`));
  // Copied, since some hosts redirect this address, and a page may not be answered with a redirect.
  const page = await fetch(pageAddress, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE)) {
    throw new Error("the host's page is of another release");
  }
  await cache.put(pageAddress, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function freshPage(request) {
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

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
