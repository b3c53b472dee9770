// A confined worker can fetch nothing, but Clang and Python fetch their parts. This answers them from the files
// that the page has given. It must be imported before them, since they may keep the `fetch` that they find.

/** @type {Record<string, Blob>} */
let files = {};

/** @param {Record<string, Blob>} compressed */
export function giveFiles(compressed) {
  files = compressed;
}

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = String(address).split("/").pop() ?? "";
  if (!Object.hasOwn(files, name)) {
    throw new TypeError("there is no network here");
  }
  const body = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
};
