// One fault: what goes wrong, where, and how to fix it.

import { tr } from "../../scripts/language.js";
import { block, button, element } from "./elements.js";
import { drawMaze } from "./maze-picture.js";

/** @import { Fault, Picture } from "../types" */
/**
 * @typedef {object} Actions
 * @property {(line: number | null) => void} lightLine
 * @property {(line: number) => void} goToLine
 * @property {(name: string) => void} checkForJudge
 */

const MOST_INPUT_CHARACTERS = 1500;

/**
 * @param {Fault} fault
 * @param {boolean} isFirst
 * @param {Actions} actions
 */
export function faultCard(fault, isFirst, actions) {
  const { otherJudge } = fault;
  const card = element(
    "details",
    { class: "fault", name: "fault", "data-cause": fault.cause, "data-verdict": fault.verdict },
    element(
      "summary",
      {},
      element("h3", {}, fault.title),
      " ",
      element("span", { class: "verdict" }, fault.verdictInWords),
    ),
    element("p", {}, fault.explanation),
    comparison(fault),
    fault.wrongStep && element("p", { class: "wrong-step" }, fault.wrongStep),
    element(
      "div",
      { class: "look-closer" },
      fault.line !== null && lineButton(fault.line, fault.lineText, actions),
      fault.lesson && watchLink(fault.lesson),
    ),
    element("h4", {}, tr("How to fix it")),
    element("p", {}, fault.remedy),
    fault.remedyCode && block(fault.remedyCode),
    otherJudge && button(tr("Use that judge"), () => actions.checkForJudge(otherJudge)),
    ...whyNoReplay(fault),
    ...inputAndOutput(fault),
  );
  card.open = isFirst;
  card.addEventListener("toggle", () => {
    if (card.open) {
      actions.lightLine(fault.line);
    }
  });
  return card;
}

/**
 * @param {number} line
 * @param {string | null} code
 * @param {Actions} actions
 */
export function lineButton(line, code, actions) {
  const made = button("", () => actions.goToLine(line));
  made.className = "line";
  made.append(element("span", {}, tr("Go to line {line}", { line })), element("code", {}, code));
  return made;
}

/**
 * In a tab of its own, so that the result is still here afterwards.
 * @param {string} code
 */
function watchLink(code) {
  return element(
    "a",
    { class: "button", href: `index.html#explain/${code}`, target: "_blank" },
    tr("Watch it run"),
  );
}

/** @param {Fault} fault */
function comparison({ comparison, mazes, failingMaze }) {
  const { isAnotherMaze, programsAnswer, programsPicture, rightAnswer, rightPicture } = comparison;
  let remark;
  if (isAnotherMaze) {
    remark = tr("The bug shows better on this maze than on the input below.");
  } else if (mazes > 1) {
    remark = tr("This is maze {number} of the {count} in the input below.", {
      number: failingMaze,
      count: mazes,
    });
  }
  return element(
    "div",
    { class: programsPicture ? "comparison" : "comparison one-picture" },
    side("programs", tr("Your program"), programsAnswer, programsPicture),
    side("right", tr("Right answer"), rightAnswer, rightPicture),
    remark && element("p", { class: "muted" }, remark),
  );
}

/**
 * @param {string} style
 * @param {string} heading
 * @param {string} answer
 * @param {Picture | null} picture
 */
function side(style, heading, answer, picture) {
  return element(
    "figure",
    { class: style },
    element("figcaption", {}, element("span", { class: "label" }, heading), element("strong", {}, answer)),
    picture && drawMaze(picture),
  );
}

/** @param {Fault} fault */
function whyNoReplay({ whyNoReplay }) {
  if (!whyNoReplay) {
    return [];
  }
  const [sentences, code] = whyNoReplay.split("\n");
  return [element("p", { class: "muted" }, sentences), code && block(code.trim())];
}

/** @param {Fault} fault */
function inputAndOutput(fault) {
  const part = (/** @type {string} */ heading, /** @type {Node} */ contents) =>
    element("div", {}, element("h4", {}, heading), contents);
  const input =
    fault.input.length > MOST_INPUT_CHARACTERS
      ? element("p", {}, tr("It is too large to show: {summary}.", { summary: fault.inputSummary }))
      : block(fault.input);
  return [
    element(
      "div",
      { class: "streams" },
      part(tr("Input"), input),
      part(tr("Expected"), block(fault.expected)),
      part(
        tr("Your output"),
        fault.got.trim() ? block(fault.got) : element("p", {}, tr("It printed nothing.")),
      ),
    ),
    fault.errors && part(tr("Standard error"), block(fault.errors)),
    button(tr("Save this input"), () => save(`${fault.cause}.in`, fault.input)),
  ];
}

/**
 * @param {string} name
 * @param {string} text
 */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  // Some browsers read it a while after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
