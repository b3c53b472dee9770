// What `scripts/web` bundles as xz.js.
export { XzReadableStream } from "xz-decompress";
