// The panel that shows how a check is going, and what it found.

import { plural, tr } from "../../scripts/language.js";
import { block, byId, element } from "./elements.js";
import { faultCard, lineButton } from "./fault-card.js";

/** @import { Checked, DoesNotCompile, Fault } from "../types" */
/** @import { Actions } from "./fault-card.js" */
/** @typedef {"welcome" | "busy" | "passed" | "faults" | "does-not-compile" | "notice"} State */

const panel = byId("result", HTMLElement);
const status = byId("status", HTMLElement);
const remark = byId("remark", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const faults = byId("faults", HTMLElement);
const notes = byId("notes", HTMLElement);
const cancel = byId("cancel", HTMLButtonElement);

/**
 * @param {State} state
 * @param {string} heading
 * @param {string} sentences
 */
function show(state, heading, sentences) {
  // The button is about to go, and the keyboard's place would go with it.
  if (state !== "busy" && document.activeElement === cancel) {
    panel.focus({ preventScroll: true });
  }
  panel.dataset.state = state;
  // A screen reader says it each time that it is set.
  if (status.textContent !== heading) {
    status.textContent = heading;
  }
  remark.textContent = sentences;
}

/** On a phone the panel is under the editor. */
function bringIntoView() {
  panel.scrollTop = 0;
  panel.scrollIntoView({ block: "start" });
}

export function clear() {
  faults.replaceChildren();
  notes.replaceChildren();
  delete panel.dataset.stale;
  show(
    "welcome",
    tr("Did the judge say “Wrong Answer”?"),
    tr(
      "Paste your program or drop its file here, and press Check. It is run on hundreds of mazes. If it gets one wrong, you see a small maze that shows the bug, and how to fix it.",
    ),
  );
}

export function isAboutACheck() {
  return panel.dataset.state !== "welcome" && panel.dataset.state !== "notice";
}

export function begin() {
  clear();
  showProgress(tr("Starting…"));
  bringIntoView();
}

/**
 * @param {string} heading
 * @param {number} [fraction]
 * @param {string} [sentences]
 */
export function showProgress(heading, fraction, sentences = "") {
  show("busy", heading, sentences);
  if (fraction === undefined) {
    progress.removeAttribute("value");
  } else {
    progress.value = fraction;
  }
}

/**
 * @param {Fault} fault
 * @param {Actions} actions
 */
export function addFault(fault, actions) {
  faults.append(faultCard(fault, faults.childElementCount === 0, actions));
}

/** @param {Checked} checked */
export function showChecked({ warnings, usage, longestTestedSide }) {
  const sentences = [...warnings];
  if (longestTestedSide !== null) {
    sentences.push(
      plural(
        "In a browser a maze has at most {n} cell a side, and this judge's are larger. The desktop program tries those too.",
        "In a browser a maze has at most {n} cells a side, and this judge's are larger. The desktop program tries those too.",
        longestTestedSide,
      ),
    );
  }
  notes.append(...sentences.map((sentence) => element("p", { class: "warning" }, sentence)));
  if (faults.childElementCount > 0) {
    show(
      "faults",
      plural("Found {n} fault", "Found {n} faults", faults.childElementCount),
      tr("One mistake can hide another, so check again after a fix."),
    );
  } else {
    show("passed", tr("Passed"), tr("Every answer was right, and in time."));
    notes.append(
      element("p", {}, usage),
      element(
        "p",
        { class: "muted" },
        tr(
          "Time and memory are estimates, since a browser is not the judge's computer. Passing does not prove that a program is right.",
        ),
      ),
    );
  }
}

/**
 * @param {DoesNotCompile} error
 * @param {Actions} actions
 */
export function showDoesNotCompile({ messages, line }, actions) {
  show(
    "does-not-compile",
    tr("Your program does not compile"),
    tr("Start with the first error. The others often follow from it."),
  );
  if (line !== null) {
    notes.append(lineButton(line, null, actions));
    actions.lightLine(line);
  }
  notes.append(block(messages));
}

/** Any faults that were found stay. */
export function showCancelled() {
  show("notice", tr("The check was cancelled"), "");
}

/**
 * @param {string} heading
 * @param {string} sentences
 */
export function showNotice(heading, sentences) {
  begin();
  show("notice", heading, sentences);
}

/** What is shown is no longer about what is in the editor, or about the judge that is chosen. */
export function markAsStale() {
  panel.dataset.stale = "";
}
