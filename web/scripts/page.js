// The page around the game: its cover, its title, full screen, and messages for the player.

import { onLanguageChange, tr } from "./language.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

function nameForScreenReaders() {
  canvas.setAttribute("aria-label", tr("Angel Rescue"));
  element("typing").setAttribute("aria-label", tr("Text for the game"));
}
nameForScreenReaders();
onLanguageChange(nameForScreenReaders);

let hasFailed = false;
/** @type {(value?: undefined) => void} */
let markAsShown;
/** Settles once the first frame is on the screen. */
export const whenShown = new Promise((resolve) => (markAsShown = resolve));

/** @param {number} bytesSoFar */
export function showProgress(bytesSoFar) {
  progress.value = bytesSoFar;
  if (bytesSoFar >= progress.max) {
    element("status").textContent = tr("Starting…");
  }
}

export function showGame() {
  if (!hasFailed) {
    element("cover").hidden = true;
    canvas.focus();
    markAsShown();
  }
}

/**
 * Covers the game. The first problem is the one that matters.
 * @param {string} advice
 * @param {unknown} [cause]
 */
export function showProblem(advice, cause = "") {
  if (hasFailed) {
    return;
  }
  hasFailed = true;
  progress.hidden = true;
  element("status").textContent = advice;
  element("cause").textContent = String(cause);
  element("cover").hidden = false;
}

/** @param {unknown} cause */
export function showFailure(cause) {
  console.error(cause);
  showProblem(tr("The game has stopped. Reload the page to go on where you were."), cause);
}

canvas.addEventListener("webglcontextlost", () => {
  showProblem(tr("The browser took the game's graphics away. Reload the page to go on where you were."));
});

/** @type {(message: string) => void} */
let troubleListener = () => {};

/** @param {(message: string) => void} listener */
export function onTrouble(listener) {
  troubleListener = listener;
}

/**
 * The game shows it as an error, and goes on.
 * @param {string} message
 */
export function tell(message) {
  troubleListener(message);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isWanted */
export function setFullScreen(isWanted) {
  if (isWanted === isFullScreen()) {
    return;
  }
  const refused = () => tell(tr("This browser did not allow full screen."));
  if (!document.fullscreenEnabled) {
    refused();
  } else if (isWanted) {
    document.documentElement.requestFullscreen().catch(refused);
  } else {
    document.exitFullscreen().catch(refused);
  }
}

/** The same test as bevy_egui's, so that text fields and shortcuts agree on Cmd. */
export function isMac() {
  return navigator.userAgent.toLowerCase().includes("mac");
}
