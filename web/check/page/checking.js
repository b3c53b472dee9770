// One check at a time, from the press of the button to the result.

import { askChecker } from "./checker.js";
import { fetchParts } from "./downloads.js";
import { MOST_SOURCE_BYTES } from "./files.js";
import * as result from "./result.js";
import { words } from "./words.js";

/** @import { Judge, Language, News } from "../types" */
/** @import { Actions } from "./fault-card.js" */
/** @import { KnownLanguage } from "./language.js" */
/**
 * @typedef {object} Program
 * @property {string} source
 * @property {KnownLanguage | undefined} language
 * @property {boolean} isLanguageGuessed
 */

let current = new AbortController();

/** Ends any check, and shows nothing of it afterwards. */
export function stop() {
  current.abort();
}

function startAnew() {
  stop();
  current = new AbortController();
  return current.signal;
}

/**
 * @param {Program} program
 * @param {Judge} judge
 * @param {Actions & { showLanguage: (language: Language) => void }} actions
 */
export async function check({ source, language, isLanguageGuessed }, judge, actions) {
  const signal = startAnew();
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return result.showNotice(words.couldNotCheck, words.browserTooOld);
  }
  if (!source.trim()) {
    return result.showNotice(words.nothingToCheck, words.giveProgram);
  }
  if (new Blob([source]).size > MOST_SOURCE_BYTES) {
    return result.showNotice(words.couldNotCheck, words.sourceTooLarge);
  }
  if (language === undefined) {
    return result.showNotice(words.whichLanguage, words.chooseLanguage);
  }
  if (language === "java" || language === "rust") {
    return result.showNotice(words.needsDesktop[language], words.useDesktop[language]);
  }

  // Many a C++ program has only C's headers.
  /** @type {Language[]} */
  const languages = language === "c" && isLanguageGuessed ? ["c", "cpp"] : [language];
  result.begin();
  try {
    await fetchParts(
      language === "python" ? ["checker", "python"] : ["checker", "wasi", "llvm"],
      signal,
      (bytes, inAll) => signal.aborted || showDownload(words.fetching[language], bytes, inAll),
    );
    signal.throwIfAborted();
    result.showProgress(words.building[language]);
    const request = /** @type {const} */ ({ kind: "check", source, languages, judge: judge.text });
    const answer = await askChecker(request, signal, (news) => showNews(news, actions));
    if (answer.kind === "checked") {
      result.showChecked(answer);
    } else if (answer.kind === "doesNotCompile") {
      result.showDoesNotCompile(answer, actions);
    }
  } catch (cause) {
    if (!signal.aborted) {
      result.showNotice(words.couldNotCheck, /** @type {Error} */ (cause).message);
    }
  }
}

/**
 * @param {string} text Of a teacher's own judge.
 * @returns {Promise<Judge | undefined>} Nothing, if something else was started meanwhile.
 */
export async function readJudge(text) {
  const signal = startAnew();
  result.begin();
  try {
    await fetchParts(["checker"], signal, () => {});
    const answer = await askChecker({ kind: "readJudge", text }, signal);
    return answer.kind === "judge" ? { ...answer.judge, text } : undefined;
  } catch (cause) {
    if (signal.aborted) {
      return undefined;
    }
    throw cause;
  }
}

/**
 * @param {string} heading
 * @param {number} bytes
 * @param {number} bytesInAll
 */
function showDownload(heading, bytes, bytesInAll) {
  const megabytes = (/** @type {number} */ bytes) => Math.ceil(bytes / 1e6);
  result.showProgress(
    heading,
    bytes / bytesInAll,
    words.fetchedSoFar(megabytes(bytes), megabytes(bytesInAll)),
  );
}

/**
 * @param {News} news
 * @param {Parameters<typeof check>[2]} actions
 */
function showNews(news, actions) {
  switch (news.kind) {
    case "built":
      actions.showLanguage(news.language);
      return result.showProgress(words.running, 0, words.slowProgramsTakeLonger);
    case "progress":
      return result.showProgress(words.running, news.thousandths / 1000, words.slowProgramsTakeLonger);
    case "fault":
      return result.addFault(news.fault, actions);
  }
}
