// Keeping the browser from also acting on the game's keys and clicks. Its own keys stay its own.

/** With Ctrl or Cmd. Copy, cut and paste are left alone, since the browser must see those. */
const EDITING_LETTERS = ["a", "o", "s", "y", "z"];

/** @param {KeyboardEvent} event */
function isForTheGame(event) {
  if (event.ctrlKey || event.metaKey) {
    // On a layout with no Latin letters, shortcuts go by the key's place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    return EDITING_LETTERS.includes(letter.toLowerCase());
  }
  if (event.altKey) {
    return event.key.startsWith("Arrow");
  }
  // F10 goes to the menus, and those of the game are meant.
  return event.key === "F10" || !/^F\d+$/.test(event.key);
}

/** @param {HTMLCanvasElement} canvas */
export function keepInputForTheGame(canvas) {
  canvas.addEventListener("keydown", (event) => {
    if (isForTheGame(event)) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // The middle button would scroll, or paste.
  canvas.addEventListener("auxclick", (event) => event.preventDefault());
}
