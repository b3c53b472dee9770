// Starts the page, and joins its controls to what they do.

import { onLanguageChange, tr } from "../../scripts/language.js";
import { check, readJudge, stop } from "./checking.js";
import { Editor } from "./editor.js";
import { byId, element } from "./elements.js";
import { isJudge, takeDroppedFiles, textOf } from "./files.js";
import { chooseJudge, chooseOwnJudge, chosenJudge, showJudges, startJudges } from "./judges.js";
import { keep, kept } from "./kept.js";
import { showLabels } from "./labels.js";
import * as result from "./result.js";
import { languageOf } from "./source-language.js";

/** @import { Language } from "../types" */
/** @import { KnownLanguage } from "./source-language.js" */

const LANGUAGE_NAMES = { c: "C", cpp: "C++", python: "Python", java: "Java", rust: "Rust" };

showLabels();
result.clear();

const languageSelect = byId("language", HTMLSelectElement);
const automatic = element("option", { value: "" });
const choices = /** @type {Language[]} */ (["c", "cpp", "python"]);
languageSelect.append(
  automatic,
  ...choices.map((value) => element("option", { value }, LANGUAGE_NAMES[value])),
);

const editor = new Editor(byId("editor", HTMLElement), kept("source") ?? "", {
  onChange() {
    const isKept = keep("source", editor.text);
    byId("not-kept", HTMLElement).hidden = isKept;
    result.markAsStale();
    // The editor cannot be changed while it is telling of a change.
    queueMicrotask(() => showLanguage(languageOf(editor.text)));
  },
  onTooLarge: () => showNotice(tr("That could not be opened"), tr("The limit for a program is 1 MiB.")),
});

function chosenLanguage() {
  return choices.find((language) => language === languageSelect.value);
}

/** @param {KnownLanguage | undefined} guess */
function showLanguage(guess) {
  automatic.textContent = guess ? tr("{name} (automatic)", { name: LANGUAGE_NAMES[guess] }) : tr("Automatic");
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
        showNotice(
          tr("The judge has been added"),
          tr("Your program will now be checked for {title}.", { title: judge.title }),
        );
      }
    } else {
      stop();
      result.clear();
      languageSelect.value = "";
      editor.text = text;
    }
  } catch (cause) {
    showNotice(tr("That could not be opened"), /** @type {Error} */ (cause).message);
  }
}

showLanguage(languageOf(editor.text));
languageSelect.addEventListener("change", () => showLanguage(languageOf(editor.text)));
startJudges({
  onChange: result.markAsStale,
  onUnknown: () =>
    showNotice(
      tr("This link names no judge that is known here"),
      tr("Choose yours under Judge, or open its file if your teacher gave you one."),
    ),
});

onLanguageChange(() => {
  showLabels();
  showJudges();
  editor.showLabels();
  showLanguage(languageOf(editor.text));
  // The checker words its own advice, so it must be asked again.
  if (result.isAboutACheck()) {
    startCheck();
  } else {
    result.clear();
  }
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
