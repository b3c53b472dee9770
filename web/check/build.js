// Writes check.html and its files into target/site. `scripts/web-check` runs this, after it has built the checker.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { cataloguesPlugin, languageCodes } from "../build/catalogues.js";
import { licences } from "./licences.js";

const inRoot = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const SITE = inRoot("target/site");
const CHECKER = inRoot("target/web/check-page");
const FILES = "check-files";

const LLVM_FILES = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
const PYTHON_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];

/** Every file that has gone into a script. */
const bundled = /** @type {Set<string>} */ (new Set());

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inRoot("web"),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: "none",
    alias: {
      "checker-program": join(CHECKER, "checker.js"),
      "checker-port": "./check/workers/checker-port.js",
    },
    ...options,
    write: false,
    metafile: true,
  });
  Object.keys(metafile.inputs).forEach((input) => bundled.add(input));
  return outputFiles[0].text;
}

/**
 * A browser will not start a module from a blob in a sandboxed frame, so a worker is one plain script.
 * @param {string} name
 */
async function worker(name) {
  const script = await bundle(`check/workers/${name}.js`, {
    format: "iife",
    // `given-files.js` goes by the last part of an address. Nothing is ever asked of this one.
    define: { "import.meta.url": '"given:///"' },
    // Only Node takes the paths that import these.
    external: ["node:*", "ws"],
  });
  return download("worker.js", Buffer.from(script));
}

/**
 * It is stored compressed, since not every host would compress it.
 * @param {string} name
 * @param {Buffer} contents
 * @returns {Promise<import("./types").Download>}
 */
async function download(name, contents) {
  const compressed = gzipSync(contents);
  const address = `${FILES}/${createHash("sha256").update(compressed).digest("hex").slice(0, 16)}-${name}.gzipped`;
  await writeFile(join(SITE, address), compressed);
  return { name, address, bytes: compressed.length };
}

/**
 * @param {string} folder
 * @param {string[]} names
 */
function downloadsFrom(folder, names) {
  return Promise.all(names.map(async (name) => download(name, await readFile(join(folder, name)))));
}

/** The checker itself lists them, in each language, so the page cannot differ from it. */
async function builtInJudges() {
  const script = await bundle("checker-program", { format: "esm" });
  const checker = await import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);
  checker.initSync({ module: await readFile(join(CHECKER, "checker.wasm")) });
  const byLanguage = /** @type {Record<string, unknown>} */ ({});
  for (const code of ["en", ...(await languageCodes())]) {
    checker.chooseLanguage(code);
    byLanguage[code] = JSON.parse(checker.builtInJudges());
  }
  return JSON.stringify(byLanguage);
}

/** The window's icon is the eighth drawing on this sheet. */
async function icon() {
  const sheet = await readFile(inRoot("assets/art/effects.svg"), "utf8");
  const drawing = sheet.replace(/viewBox="[^"]*"/, 'viewBox="896 0 128 128"');
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}

/**
 * The page is one file, so it arrives whole or not at all.
 * @param {import("./types").Downloads} downloads
 */
async function page(downloads) {
  const script = await bundle("check/page/main.js", {
    format: "esm",
    loader: { ".svg": "text" },
    charset: "utf8",
    plugins: [cataloguesPlugin(["check/page"])],
    define: { BUILT_IN_JUDGES: await builtInJudges(), DOWNLOADS: JSON.stringify(downloads) },
  });
  const style = await bundle("check/style.css", {});
  const html = await readFile(inRoot("web/check/check.html"), "utf8");
  return (
    html
      .replaceAll("@ICON@", await icon())
      .replace("/* @STYLE@ */", () => style)
      // In HTML, the start of a comment can hide the end of a script.
      .replace("// @SCRIPT@", () => script.replaceAll("<!--", "\\x3C!--"))
  );
}

await rm(join(SITE, FILES), { recursive: true, force: true });
await mkdir(join(SITE, FILES), { recursive: true });
const html = await page({
  checker: [await worker("checker"), ...(await downloadsFrom(CHECKER, ["checker.wasm"]))],
  wasi: [await worker("wasi")],
  llvm: [
    await worker("llvm"),
    ...(await downloadsFrom(inRoot("web/node_modules/@yowasp/clang/gen"), LLVM_FILES)),
  ],
  python: [
    await worker("python"),
    ...(await downloadsFrom(inRoot("web/node_modules/pyodide"), PYTHON_FILES)),
  ],
});
await writeFile(join(SITE, "check.html"), html);
await copyFile(inRoot("web/check/service-worker.js"), join(SITE, "check-service-worker.js"));
await writeFile(join(SITE, FILES, "licences.txt"), await licences(bundled));
console.log(`Built target/site/check.html, which is ${Buffer.byteLength(html)} bytes.`);
