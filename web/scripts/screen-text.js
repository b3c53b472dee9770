// What the screen says, for a script that drives the game. To get it, the script sets
// `window.angelRescueScreen = {}` before the page loads.

/** @typedef {{ label: string, x: number, y: number, width: number, height: number }} Widget */
/** @typedef {{ frames?: number, text?: string, widgets?: Widget[] }} ScreenText */

const screen = /** @type {ScreenText} */ (Reflect.get(window, "angelRescueScreen"));

export function isScreenTextWanted() {
  return screen !== undefined;
}

/** @param {string} text */
export function beginScreen(text) {
  screen.frames = (screen.frames ?? 0) + 1;
  screen.text = text;
  screen.widgets = [];
}

/**
 * @param {string} label
 * @param {number[]} pixels its left, top, width and height
 */
export function addWidget(label, ...pixels) {
  const [x, y, width, height] = pixels.map((length) => length / devicePixelRatio);
  screen.widgets?.push({ label, x, y, width, height });
}
