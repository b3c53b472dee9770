// What wasm-bindgen writes as tasks.js, when `scripts/web` builds the site.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
