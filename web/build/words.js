// Writes the two scripts of the game's page that hold translations. `scripts/web` runs this.
//
//   node web/build/words.js CATALOGUES_FILE INLINE_FILE

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { cataloguesFor, cataloguesPlugin } from "./catalogues.js";

const [cataloguesFile, inlineFile] = process.argv.slice(2);

await writeFile(cataloguesFile, await cataloguesFor(["scripts"]));
await build({
  entryPoints: [fileURLToPath(new URL("../inline/main.js", import.meta.url))],
  outfile: inlineFile,
  bundle: true,
  format: "iife",
  minify: true,
  charset: "utf8",
  // A browser that is too old for the game must still be told so.
  target: "es2018",
  plugins: [cataloguesPlugin(["inline"])],
});
