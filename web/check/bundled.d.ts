// What `build.js` gives the scripts as it bundles them.

/** By the code of the language that they are described in. */
declare const BUILT_IN_JUDGES: Record<string, import("./types").Judge[]>;
declare const DOWNLOADS: import("./types").Downloads;

/** A drawing of the game's. */
declare module "*.svg" {
  const text: string;
  export default text;
}

/** What wasm-bindgen writes for `crates/check-page`. */
declare module "checker-program" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<WebAssembly.Exports>;
  export function chooseLanguage(tag: string): void;
  export function roomForPauses(): Uint32Array;
  export function serve(): void;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
