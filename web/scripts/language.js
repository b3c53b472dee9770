// The site's own words, in the user's language. They come from the same catalogues as the game's.
//
// Write a message as one string in double quotes, where it is used. That is how the build finds it.

import { CATALOGUES } from "./catalogues.js";
import { storage } from "./local-storage.js";

// Neither starts as the game's files do; see `storage.js`.
const SETTING = "angel-rescue-language";
const PICKED_ON_A_PAGE = "angel-rescue-picked-language";

/** The code of each language that there is, English first. */
export const LANGUAGES = Object.keys(CATALOGUES);

let setting = storage?.getItem(SETTING) ?? undefined;
let chosen = "";
let listener = () => {};
choose();

/** The user's languages, the best first. */
export function browserLanguages() {
  const picked = storage?.getItem(PICKED_ON_A_PAGE);
  return picked ? [picked, ...navigator.languages] : [...navigator.languages];
}

/**
 * The game's setting, which the site's pages follow.
 * @param {string | undefined} code `undefined` for the browser's
 */
export function rememberLanguage(code) {
  setting = code;
  keep(SETTING, code);
  if (code) {
    keep(PICKED_ON_A_PAGE, undefined);
  }
  choose();
}

/**
 * A choice made outside the game. It also counts as the browser's first language, so that a game with no setting
 * of its own follows it.
 * @param {string} code
 */
export function pickLanguage(code) {
  rememberLanguage(code);
  keep(PICKED_ON_A_PAGE, code);
}

/** @param {() => void} take */
export function onLanguageChange(take) {
  listener = take;
}

/** A code such as `zh-CN`. */
export function chosenLanguage() {
  return chosen;
}

/** In the language itself. */
export function languageName(code = chosen) {
  return CATALOGUES[code].name;
}

/**
 * @param {string} english
 * @param {Record<string, unknown>} [values] for its placeholders, such as `{name}`
 */
export function tr(english, values = {}) {
  return fill(CATALOGUES[chosen].messages.get(english)?.[0] || english, values);
}

/**
 * @param {string} one
 * @param {string} several
 * @param {number} n It also fills the placeholder `{n}`.
 * @param {Record<string, unknown>} [values]
 */
export function plural(one, several, n, values = {}) {
  const { messages, pluralForm } = CATALOGUES[chosen];
  const english = n === 1 ? one : several;
  return fill(messages.get(one)?.[pluralForm(n)] || english, { n, ...values });
}

/**
 * In one pass, so that braces in a value stay as they are.
 * @param {string} template
 * @param {Record<string, unknown>} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? String(values[name]) : whole));
}

/** As `Language::for_tags` does. */
function choose() {
  const tags = setting ? [setting, ...browserLanguages()] : browserLanguages();
  const best = tags.map(languageForTag).find(Boolean) ?? "en";
  if (best !== chosen) {
    chosen = best;
    document.documentElement.lang = chosen;
    listener();
  }
}

/**
 * The same one, or else one of the same language.
 * @param {string} tag such as `zh-CN` or `en-GB`
 */
function languageForTag(tag) {
  const wanted = tag.trim().replaceAll("_", "-").toLowerCase();
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-.@]/)[0];
  const same = LANGUAGES.find((code) => code.toLowerCase() === wanted);
  return same ?? LANGUAGES.find((code) => base(code) === base(wanted));
}

/**
 * @param {string} key
 * @param {string | undefined} code
 */
function keep(key, code) {
  try {
    storage?.removeItem(key);
    if (code) {
      storage?.setItem(key, code);
    }
  } catch {
    // Storage is full, so the choice lasts only for this visit.
  }
}
