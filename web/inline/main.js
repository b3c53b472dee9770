// What `scripts/web` puts inside the page, so that it runs before any other script has come, and if none does.

import { tr } from "../scripts/language.js";
import "./fallback.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

document.title = tr("Angel Rescue");
element("name").textContent = tr("Angel Rescue");
element("progress").setAttribute("aria-label", tr("Loading"));
element("status").textContent = tr("Loading…");
