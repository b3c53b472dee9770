// Typing into the game's text fields. A phone's keyboard and an input method work only with a field of
// the page's own, so an invisible one has the focus meanwhile, and hands the canvas all that it gets.

import { canvas } from "./page.js";

/** What a key that is part of a composed character has for its `keyCode`. */
const COMPOSING_KEY_CODE = 229;

/** From the cursor to the keyboard, so that all of its field shows. */
const GAP_ABOVE_KEYBOARD = 24;

const field = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
let isTyping = false;
let cursorBottom = 0;

/**
 * @param {boolean} hasTextField whether one of the game's has the cursor
 * @param {number} bottom of that cursor, from the top of the canvas
 */
export function setTyping(hasTextField, bottom) {
  cursorBottom = bottom;
  keepCursorAboveKeyboard();
  if (hasTextField === isTyping) {
    return;
  }
  isTyping = hasTextField;
  field.value = "";
  (isTyping ? field : canvas).focus({ preventScroll: true });
}

/** A phone's keyboard lies over the page, so the game slides up from under it. */
function keepCursorAboveKeyboard() {
  const keyboardTop = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const hidden = Math.min(cursorBottom + GAP_ABOVE_KEYBOARD, innerHeight) - keyboardTop;
  canvas.style.translate = hidden > 0 ? `0 ${-Math.round(hidden)}px` : "";
}

/** @param {KeyboardEvent} event */
function handOverKey(event) {
  const becomesText = event.keyCode === COMPOSING_KEY_CODE || ["Dead", "Unidentified"].includes(event.key);
  if (event.isComposing || becomesText) {
    return;
  }
  const isLeftToTheBrowser = canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  if (!isLeftToTheBrowser) {
    event.preventDefault();
  }
}

function handOverText() {
  for (const key of field.value) {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key }));
  }
  field.value = "";
}

visualViewport?.addEventListener("resize", keepCursorAboveKeyboard);
field.addEventListener("keydown", handOverKey);
field.addEventListener("keyup", handOverKey);
field.addEventListener("compositionend", handOverText);
field.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) {
    handOverText();
  }
});
// The game has its own way to the clipboard, and would get the text twice.
field.addEventListener("paste", (event) => event.preventDefault());

// To the game, the canvas has the focus for as long as the field does.
field.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
field.addEventListener("blur", (event) => {
  if (event.relatedTarget !== canvas) {
    canvas.dispatchEvent(new FocusEvent("blur"));
  }
});
addEventListener(
  "blur",
  (event) => {
    if (event instanceof FocusEvent && event.target === canvas && event.relatedTarget === field) {
      event.stopPropagation();
    }
  },
  { capture: true },
);

// A click takes the focus to the canvas. An iPhone also shows its keyboard only in answer to one.
canvas.addEventListener("click", () => {
  if (isTyping) {
    field.focus({ preventScroll: true });
  }
});
