// The page's large files. Each is fetched when it is first needed, and kept for use offline.
//
// They are named after their contents, so a new release of the site fetches only those that it changes.

import { tr } from "../../scripts/language.js";

/** @import { Download, Downloads } from "../types" */

// Other sites on this host have caches too. `service-worker.js` looks in this one for the page.
const CACHE_NAME = `angel-rescue-check ${new URL(".", location.href)}`;

/** Those of this visit, which is all that there is without HTTPS or where storage is forbidden. */
const fetched = /** @type {Map<string, Blob>} */ (new Map());

let isPageKept = false;

async function openCache() {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return undefined;
  }
}

/**
 * @param {(keyof Downloads)[]} parts
 * @param {AbortSignal} signal
 * @param {(bytesSoFar: number, bytesInAll: number) => void} onProgress It is called only if something is missing.
 */
export async function fetchParts(parts, signal, onProgress) {
  const cache = await openCache();
  const missing = [];
  for (const download of parts.flatMap((part) => DOWNLOADS[part])) {
    const blob = fetched.get(download.address) ?? (await keptIn(cache, download));
    if (blob) {
      fetched.set(download.address, blob);
    } else {
      missing.push(download);
    }
  }

  const bytesInAll = missing.reduce((sum, download) => sum + download.bytes, 0);
  let bytesSoFar = 0;
  for (const download of missing) {
    onProgress(bytesSoFar, bytesInAll);
    const blob = await fetchWhole(download, signal, (bytes) => onProgress((bytesSoFar += bytes), bytesInAll));
    fetched.set(download.address, blob);
    // With no room to keep it, the check still goes ahead.
    await cache?.put(download.address, new Response(blob)).catch(() => {});
  }
  if (cache && !isPageKept) {
    keepPage(cache).catch(() => {});
  }
}

/**
 * The files of a part that has been fetched, by name and still compressed.
 * @param {keyof Downloads} part
 */
export function filesOf(part) {
  return Object.fromEntries(
    DOWNLOADS[part].map(({ name, address }) => [name, /** @type {Blob} */ (fetched.get(address))]),
  );
}

/** @param {Blob} blob */
export function decompressed(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {Cache | undefined} cache
 * @param {Download} download
 */
async function keptIn(cache, download) {
  try {
    return await (await cache?.match(download.address))?.blob();
  } catch {
    return undefined;
  }
}

/**
 * @param {Download} download
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onChunk
 */
async function fetchWhole(download, signal, onChunk) {
  const counter = new TransformStream({
    transform(chunk, output) {
      onChunk(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(download.address, { signal });
    if (response.ok && response.body) {
      const blob = await new Response(response.body.pipeThrough(counter)).blob();
      // Such as a school network's own page, sent in its place.
      if (blob.size === download.bytes) {
        return blob;
      }
    }
  } catch {
    signal.throwIfAborted();
  }
  throw new Error(
    tr("A part of the checker could not be fetched. Check your connection, and reload the page."),
  );
}

/**
 * The page is kept only now, so that the one which opens offline is the one whose files are here.
 * @param {Cache} cache
 */
async function keepPage(cache) {
  await navigator.serviceWorker.register("check-service-worker.js", { scope: "./check" });
  const html = await (await fetch("check.html", { cache: "no-cache" })).text();
  const addresses = Object.values(DOWNLOADS).flatMap((part) => part.map(({ address }) => address));
  if (!addresses.every((address) => html.includes(address))) {
    // A new release has come since this tab was opened.
    return;
  }
  await cache.put("check.html", new Response(html, { headers: { "Content-Type": "text/html" } }));
  isPageKept = true;
  const wanted = ["check.html", ...addresses].map((address) => new URL(address, location.href).href);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) {
      await cache.delete(request);
    }
  }
}
