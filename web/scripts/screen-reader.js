// The game's widgets as unseen elements that lie over them, and its news in a live region.
// The canvas keeps the keyboard, and names the element that the game's own focus is on.

import { canvas } from "./page.js";

const widgets = /** @type {HTMLElement} */ (document.getElementById("widgets"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
const ID_PREFIX = "widget-";

/** How many have been added since the list began. */
let count = 0;

export function beginWidgets() {
  count = 0;
}

/**
 * An element is kept for as long as its widget is, so that a reader does not lose its place.
 * @param {string} id
 * @param {string} role empty for plain text
 * @param {string} name
 * @param {string} detail its value, or how to use it
 * @param {boolean} isEnabled
 * @param {boolean | undefined} isOn
 * @param {Float32Array} place
 */
export function addWidget(id, role, name, detail, isEnabled, isOn, place) {
  const element = document.getElementById(ID_PREFIX + id) ?? document.createElement("div");
  const isText = role === "";
  const hasValue = ["slider", "spinbutton"].includes(role);
  setAttributes(element, {
    id: ID_PREFIX + id,
    role,
    "aria-label": isText ? "" : name,
    "aria-description": hasValue || role === "textbox" ? "" : detail,
    "aria-valuetext": hasValue ? detail : "",
    "aria-disabled": isEnabled ? "" : "true",
    [role === "switch" ? "aria-checked" : "aria-pressed"]: String(isOn ?? ""),
    style: `left:${place[0]}px;top:${place[1]}px;width:${place[2]}px;height:${place[3]}px`,
  });
  setText(element, isText ? name : role === "textbox" ? detail : "");
  if (widgets.children[count] !== element) {
    widgets.insertBefore(element, widgets.children[count] ?? null);
  }
  count += 1;
}

/** @param {string} focus the id of the widget that has the keyboard */
export function endWidgets(focus) {
  while (widgets.children.length > count) {
    widgets.lastElementChild?.remove();
  }
  setAttributes(canvas, { "aria-activedescendant": document.getElementById(ID_PREFIX + focus)?.id ?? "" });
}

/** @param {string} words */
export function announce(words) {
  setText(news, words);
}

/** @param {(id: string) => void} listener is told of each widget that a reader presses */
export function onPress(listener) {
  widgets.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement) {
      listener(target.id.slice(ID_PREFIX.length));
      canvas.focus();
    }
  });
}

/**
 * A reader speaks of every change, so only real ones are made. An empty value removes its attribute.
 * @param {HTMLElement} element
 * @param {Record<string, string>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === "") {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== value) {
      element.setAttribute(name, value);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}
