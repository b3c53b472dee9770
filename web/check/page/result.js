// The panel that shows how a check is going, and what it found.

import { block, byId, element } from "./elements.js";
import { faultCard, lineButton } from "./fault-card.js";
import { words } from "./words.js";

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
  show("welcome", words.welcome, words.whatItDoes);
}

export function begin() {
  clear();
  showProgress(words.starting);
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
    sentences.push(words.smallerMazes(longestTestedSide));
  }
  notes.append(...sentences.map((sentence) => element("p", { class: "warning" }, sentence)));
  if (faults.childElementCount > 0) {
    show("faults", words.foundFaults(faults.childElementCount), words.checkAgain);
  } else {
    show("passed", words.passed, words.everyAnswerRight);
    notes.append(element("p", {}, usage), element("p", { class: "muted" }, words.passingIsNoProof));
  }
}

/**
 * @param {DoesNotCompile} error
 * @param {Actions} actions
 */
export function showDoesNotCompile({ messages, line }, actions) {
  show("does-not-compile", words.doesNotCompile, words.startWithFirstError);
  if (line !== null) {
    notes.append(lineButton(line, null, actions));
    actions.lightLine(line);
  }
  notes.append(block(messages));
}

/** Any faults that were found stay. */
export function showCancelled() {
  show("notice", words.cancelled, "");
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
