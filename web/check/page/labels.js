// The words that are always on the page, and the choice of their language.

import { chosenLanguage, languageName, LANGUAGES, pickLanguage, tr } from "../../scripts/language.js";
import { byId, element } from "./elements.js";

const picker = byId("page-language", HTMLSelectElement);
picker.append(...LANGUAGES.map((code) => element("option", { value: code, lang: code }, languageName(code))));
picker.value = chosenLanguage();
picker.addEventListener("change", () => pickLanguage(picker.value));

export function showLabels() {
  document.title = tr("Check my program - Angel Rescue");
  picker.setAttribute("aria-label", tr("Language of this page"));
  const labelsById = {
    heading: tr("Check my program"),
    game: tr("Play the game"),
    "judge-label": tr("Judge"),
    "language-label": tr("Language"),
    check: tr("Check"),
    open: tr("Open a file"),
    privacy: tr("Your program never leaves this browser."),
    "not-kept": tr("This browser is not keeping your program, so a reload will lose it."),
    stale: tr("You have made a change since this check. Press Check again."),
    cancel: tr("Cancel"),
    "judge-wants": tr("What this judge wants"),
    licences: tr("Licences"),
  };
  for (const [id, label] of Object.entries(labelsById)) {
    byId(id, HTMLElement).textContent = label;
  }
}
