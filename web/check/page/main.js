// Starts the page, and joins its controls to what they do.

import { check, readJudge, stop } from "./checking.js";
import { Editor } from "./editor.js";
import { byId, element } from "./elements.js";
import { isJudge, takeDroppedFiles, textOf } from "./files.js";
import { chooseJudge, chooseOwnJudge, chosenJudge, startJudges } from "./judges.js";
import { keep, kept } from "./kept.js";
import { languageOf } from "./language.js";
import * as result from "./result.js";
import { words } from "./words.js";

/** @import { Language } from "../types" */
/** @import { KnownLanguage } from "./language.js" */

document.title = words.title;
for (const place of document.querySelectorAll("[data-words]")) {
  place.textContent = String(Reflect.get(words, place.getAttribute("data-words") ?? ""));
}

const languageSelect = byId("language", HTMLSelectElement);
const automatic = element("option", { value: "" });
const choices = /** @type {Language[]} */ (["c", "cpp", "python"]);
languageSelect.append(
  automatic,
  ...choices.map((value) => element("option", { value }, words.languages[value])),
);

const editor = new Editor(byId("editor", HTMLElement), kept("source") ?? "", {
  onChange() {
    const isKept = keep("source", editor.text);
    byId("not-kept", HTMLElement).hidden = isKept;
    result.markAsStale();
    // The editor cannot be changed while it is telling of a change.
    queueMicrotask(() => showLanguage(languageOf(editor.text)));
  },
  onTooLarge: () => showNotice(words.couldNotOpen, words.sourceTooLarge),
});

function chosenLanguage() {
  return choices.find((language) => language === languageSelect.value);
}

/** @param {KnownLanguage | undefined} guess */
function showLanguage(guess) {
  automatic.textContent = guess ? words.guessedLanguage(words.languages[guess]) : words.automatic;
  editor.colourAs(chosenLanguage() ?? guess);
}

/**
 * @param {string} heading
 * @param {string} sentences
 */
function showNotice(heading, sentences) {
  stop();
  result.showNotice(heading, sentences);
}

function startCheck() {
  const source = editor.text;
  const chosen = chosenLanguage();
  editor.markAsChecked();
  check({ source, language: chosen ?? languageOf(source), isLanguageGuessed: !chosen }, chosenJudge(), {
    showLanguage,
    lightLine: (line) => editor.lightLine(line),
    goToLine: (line) => editor.goToLine(line),
    checkForJudge(name) {
      chooseJudge(name);
      startCheck();
      byId("result", HTMLElement).focus({ preventScroll: true });
    },
  });
}

/** @param {File} file */
async function open(file) {
  try {
    const text = await textOf(file);
    if (isJudge(file)) {
      const judge = await readJudge(text);
      if (judge) {
        chooseOwnJudge(judge);
        showNotice(words.judgeAdded, words.judgeChosen(judge.title));
      }
    } else {
      stop();
      result.clear();
      languageSelect.value = "";
      editor.text = text;
    }
  } catch (cause) {
    showNotice(words.couldNotOpen, /** @type {Error} */ (cause).message);
  }
}

showLanguage(languageOf(editor.text));
languageSelect.addEventListener("change", () => showLanguage(languageOf(editor.text)));
startJudges({
  onChange: result.markAsStale,
  onUnknown: () => showNotice(words.noSuchJudge, words.chooseJudge),
});

byId("check", HTMLButtonElement).addEventListener("click", startCheck);
window.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    startCheck();
  }
});
byId("cancel", HTMLButtonElement).addEventListener("click", () => {
  stop();
  result.showCancelled();
});

const picker = byId("picker", HTMLInputElement);
byId("open", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) {
    await open(file);
  }
  // Or the same file, saved again, could not be chosen again.
  picker.value = "";
});
takeDroppedFiles(open);

// On a phone this would cover half of the page with a keyboard.
if (matchMedia("(pointer: fine)").matches) {
  editor.focus();
}
