// The font for Chinese, which is fetched only for someone who has Chinese to read.

const CHINESE = /[\p{Script=Han}\u3000-\u30ff\uff01-\uff5e]/u;

/** @type {Promise<void> | null} */
let fetching = null;
/** @type {Uint8Array | null} */
let font = null;
/** @type {(font: Uint8Array) => void} */
let listener = () => {};

/**
 * If it fails, the characters are boxes until the page is loaded again.
 * @param {string} text
 */
export async function fetchFontFor(text) {
  if (CHINESE.test(text)) {
    fetching ??= fetchFont().catch(() => {});
    await fetching;
  }
}

async function fetchFont() {
  const response = await fetch(new URL("chinese.otf", import.meta.url));
  if (response.ok) {
    font = new Uint8Array(await response.arrayBuffer());
    listener(font);
  }
}

/** @param {(font: Uint8Array) => void} take is called at once if the font is here already */
export function onFont(take) {
  listener = take;
  if (font) {
    take(font);
  }
}
