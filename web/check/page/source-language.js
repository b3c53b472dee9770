// Telling which language a source is in, from its text.

/** @typedef {import("../types").Language | "java" | "rust"} KnownLanguage */

const QUOTES_AND_COMMENTS = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*[^]*?(?:\*\/|$)|\/\/.*/g;

/** The start of a source is enough, and the page looks again at every key. */
const MOST_CHARACTERS = 20_000;

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]/m;
const JAVA =
  /^[ \t]*import[ \t]+java\b|\bstatic\s+(public\s+)?void\s+main\s*\(\s*(final\s+)?String|\bSystem\.out\./m;
const RUST = /^[ \t]*(pub )?fn main\s*\(/m;
const C_MAIN = /^[ \t]*(int|void|signed|int32_t)\s+main\s*\(|\b(scanf|printf)\s*\(.*;/m;
const PYTHON =
  /^[ \t]*(def \w+ ?\(|import \w|from [\w.]+ import\b|(for|while|if|try)\b.*:[ \t]*(#.*)?$)|\b(input|print) ?\(/m;
const CPP =
  /\b(namespace|template|class|operator|cin|cout)\b|::|^[ \t]*#[ \t]*include[ \t]*<(\w+|bits.stdc\+\+\.h|iostream\.h)>/m;

/**
 * @param {string} source
 * @returns {KnownLanguage | undefined}
 */
export function languageOf(source) {
  const code = source.slice(0, MOST_CHARACTERS).replace(QUOTES_AND_COMMENTS, '""');
  const kindOfC = CPP.test(code) ? "cpp" : "c";
  if (INCLUDE.test(code)) {
    return kindOfC;
  }
  if (JAVA.test(code)) {
    return "java";
  }
  if (RUST.test(code)) {
    return "rust";
  }
  if (C_MAIN.test(code)) {
    return kindOfC;
  }
  return PYTHON.test(code) ? "python" : undefined;
}
