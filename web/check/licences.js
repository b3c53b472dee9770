// The licences of all that the page fetches.

import { readdir, readFile } from "node:fs/promises";

const ROOT = new URL("../../", import.meta.url);

/** These packages have no file of licences. `check-page.txt` has theirs, and those of what is built into them. */
const COMPILERS = ["@yowasp/clang", "pyodide"];

const read = (/** @type {string} */ path) => readFile(new URL(path, ROOT), "utf8");

/** @param {Iterable<string>} bundled The paths of the files that have gone into the page's scripts. */
export async function licences(bundled) {
  const packageOf = (/** @type {string} */ path) =>
    path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)\//)?.[1] ?? [];
  const sections = [await read("assets/licences/check-page.txt")];
  for (const name of new Set([...bundled].flatMap(packageOf).sort())) {
    const folder = `web/node_modules/${name}/`;
    const { version } = JSON.parse(await read(`${folder}package.json`));
    const text = COMPILERS.includes(name) ? "See the top of this file.\n" : await licenceIn(folder);
    sections.push(`npm package: ${name} ${version}\n\n${text}`);
  }
  sections.push(await read("assets/licences/third-party.txt"));
  // The mark tells a browser that it is UTF-8, which a host may not.
  return `\ufeff${sections.join(`\n${"-".repeat(80)}\n`)}`;
}

/** @param {string} folder */
async function licenceIn(folder) {
  const file = (await readdir(new URL(folder, ROOT))).find((name) => /^licen[cs]e/i.test(name));
  if (!file) {
    throw new Error(`${folder} has no licence`);
  }
  return read(folder + file);
}
