// The font for Chinese, which is fetched only for someone who has Chinese to read.

const ADDRESS = new URL("chinese.otf", import.meta.url);
const CHINESE = /[\p{Script=Han}\u3000-\u30ff\uff01-\uff5e]/u;

/** @type {Promise<void> | null} */
let fetching = null;
/** @type {Uint8Array | null} */
let font = null;
/** @type {(font: Uint8Array) => void} */
let listener = () => {};

/**
 * If it fails, the characters are boxes until the page is loaded again.
 * @param {string} text
 */
export async function fetchFontFor(text) {
  if (CHINESE.test(text)) {
    fetching ??= fetchFont().catch(() => {});
    await fetching;
  }
}

async function fetchFont() {
  const response = await fetch(ADDRESS);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A school network may send its own page in the font's place.
  const isFont = new TextDecoder().decode(bytes.subarray(0, 4)) === "OTTO";
  if (isFont) {
    font = bytes;
    listener(font);
    // Without HTTPS, or with no room, it is fetched again on the next visit.
    keepWithRelease(bytes).catch(() => {});
  }
}

/**
 * In the cache of `service-worker.js`, for use offline. That worker cannot do this itself: on the first visit to a
 * release, the font comes before the worker is running.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keepWithRelease(bytes) {
  const release = ADDRESS.pathname.split("/").at(-2);
  const cache = await caches.open(`angel-rescue ${new URL("..", ADDRESS)} ${release}`);
  if (!(await cache.match(ADDRESS))) {
    await cache.put(ADDRESS, new Response(bytes));
  }
}

/** @param {(font: Uint8Array) => void} take is called at once if the font is here already */
export function onFont(take) {
  listener = take;
  if (font) {
    take(font);
  }
}
