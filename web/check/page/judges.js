// The choice of judge. It is in the address, so that a teacher can link to the right one.

import { chosenLanguage } from "../../scripts/language.js";
import { byId, element } from "./elements.js";
import { keep, kept } from "./kept.js";

/** @import { Judge } from "../types" */

/** No judge's own name can be this, since it has a space. */
const OWN = "own judge";

const select = byId("judge", HTMLSelectElement);
const judges = /** @type {Map<string, Judge>} */ (new Map());
loadBuiltIn();

export function chosenJudge() {
  return /** @type {Judge} */ (judges.get(select.value));
}

/** @param {string} name */
export function chooseJudge(name) {
  select.value = name;
  keep("judge", name);
  history.replaceState(null, "", name === OWN ? location.pathname : `#${name}`);
  describe();
}

/** @param {Judge} judge A teacher's own, which takes the place of any earlier one. */
export function chooseOwnJudge(judge) {
  keep("own-judge", JSON.stringify(judge));
  judges.set(OWN, judge);
  list();
  chooseJudge(OWN);
}

/** @param {{ onChange: () => void, onUnknown: (name: string) => void }} listeners */
export function startJudges({ onChange, onUnknown }) {
  const own = keptOwnJudge();
  if (own) {
    judges.set(OWN, own);
  }
  list();
  const last = kept("judge");
  if (last && judges.has(last)) {
    select.value = last;
  }
  describe();

  function followAddress() {
    const name = location.hash.slice(1).toLowerCase();
    if (judges.has(name)) {
      chooseJudge(name);
      onChange();
    } else if (name) {
      onUnknown(name);
    }
  }
  followAddress();
  addEventListener("hashchange", followAddress);
  select.addEventListener("change", () => {
    chooseJudge(select.value);
    onChange();
  });
}

/** In the language that is now chosen for the page. */
export function showJudges() {
  const name = select.value;
  loadBuiltIn();
  list();
  select.value = name;
  describe();
}

function loadBuiltIn() {
  for (const judge of BUILT_IN_JUDGES[chosenLanguage()]) {
    judges.set(judge.name, judge);
  }
}

/** @returns {Judge | undefined} */
function keptOwnJudge() {
  try {
    const judge = JSON.parse(kept("own-judge") ?? "");
    return typeof judge.text === "string" ? judge : undefined;
  } catch {
    return undefined;
  }
}

function list() {
  select.replaceChildren(...Array.from(judges, ([value, { title }]) => element("option", { value }, title)));
}

function describe() {
  const { input, output } = chosenJudge();
  byId("judge-input", HTMLElement).textContent = input;
  byId("judge-output", HTMLElement).textContent = output;
}
