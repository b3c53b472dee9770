// The decoder for the game's programs, which `scripts/web` bundles as a module.

export { XzReadableStream } from "xz-decompress";
