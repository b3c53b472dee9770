// Turns the PO files of `crates/language` into the module that `scripts/language.js` imports.

import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";

import { po } from "gettext-parser";

const WEB = new URL("../", import.meta.url);
const LOCALES = new URL("../crates/language/locales/", WEB);

/** The first argument of `tr` or `plural`. */
const MESSAGE = /\b(?:tr|plural)\(\s*("(?:[^"\\]|\\.)*")/g;
/** A rule is written in C. With only these characters it means the same in JavaScript. */
const PLURAL_RULE = /\bplural\s*=([n\d\s%<>=!&|?:()]+)(?:;|$)/;

/** Those that have a catalogue, which English has not. */
export async function languageCodes() {
  const files = (await readdir(LOCALES)).filter((file) => file.endsWith(".po"));
  return files.map((file) => basename(file, ".po")).sort();
}

/**
 * The text of the module. It has only the messages that are used in these folders.
 * @param {string[]} folders inside `web`
 */
export async function cataloguesFor(folders) {
  const used = await messagesIn(folders);
  const entries = [entry("en", "English", "n != 1", [])];
  for (const code of await languageCodes()) {
    const file = `${code}.po`;
    const { headers, translations } = po.parse(await readFile(new URL(file, LOCALES)));
    const rule = headers["Plural-Forms"]?.match(PLURAL_RULE)?.[1];
    if (!rule) {
      throw new Error(`${file} has no Plural-Forms that can be read`);
    }
    // The site's messages have no context.
    const all = translations[""];
    const messages = Object.values(all)
      .filter(({ msgid, comments }) => used.has(msgid) && !comments?.flag?.includes("fuzzy"))
      .map(({ msgid, msgstr }) => [msgid, msgstr]);
    entries.push(entry(code, all.English?.msgstr[0] || "English", rule, messages));
  }
  return `export const CATALOGUES = {\n${entries.join("")}};\n`;
}

/**
 * Gives that module to a script that esbuild bundles.
 * @param {string[]} folders
 * @returns {import("esbuild").Plugin}
 */
export function cataloguesPlugin(folders) {
  const namespace = "catalogues";
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /^\.\/catalogues\.js$/ }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /./, namespace }, async () => ({ contents: await cataloguesFor(folders) }));
    },
  };
}

/** @param {string[]} folders */
async function messagesIn(folders) {
  const messages = new Set();
  for (const folder of folders) {
    for (const file of await readdir(new URL(folder, WEB))) {
      const source = await readFile(new URL(`${folder}/${file}`, WEB), "utf8");
      for (const [, literal] of source.matchAll(MESSAGE)) {
        messages.add(JSON.parse(literal));
      }
    }
  }
  return messages;
}

/**
 * @param {string} code
 * @param {string} name
 * @param {string} pluralRule
 * @param {unknown[]} messages
 */
function entry(code, name, pluralRule, messages) {
  return `  ${JSON.stringify(code)}: {
    name: ${JSON.stringify(name)},
    pluralForm: (n) => Number(${pluralRule}),
    messages: new Map(${JSON.stringify(messages)}),
  },\n`;
}
