// The code editor, which is CodeMirror.

import { tr } from "../../scripts/language.js";

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { KnownLanguage } from "./source-language.js" */

/** No character is shorter than a byte, so this refuses only what the limit in bytes would. */
const MOST_CHARACTERS = 1 << 20;

const cFamily = StreamLanguage.define(cpp);
const SYNTAXES = {
  c: cFamily,
  cpp: cFamily,
  rust: cFamily,
  java: StreamLanguage.define(java),
  python: StreamLanguage.define(python),
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], class: "code-keyword" },
  { tag: [tags.string, tags.number, tags.atom], class: "code-value" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.meta, class: "code-directive" },
]);

/** @type {StateEffectType<number | undefined>} Its value is a place in the line. */
const light = StateEffect.define();

const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, transaction) {
    const effect = transaction.effects.find((effect) => effect.is(light));
    if (!effect) {
      return lit.map(transaction.changes);
    }
    if (effect.value === undefined) {
      return Decoration.none;
    }
    const { from } = transaction.state.doc.lineAt(effect.value);
    return Decoration.set(Decoration.line({ class: "line-at-fault" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

function labels() {
  return [
    placeholder(tr("Paste your C, C++ or Python program here.")),
    EditorView.contentAttributes.of({ "aria-label": tr("Your program") }),
  ];
}

export class Editor {
  #view;
  #syntax = new Compartment();
  #labels = new Compartment();
  /** @type {KnownLanguage | undefined} */
  #language;
  /** The text that was last checked, and the changes since. */
  #checked;

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{ onChange: () => void, onTooLarge: () => void }} listeners
   */
  constructor(parent, text, { onChange, onTooLarge }) {
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      this.#labels.of(labels()),
      syntaxHighlighting(COLOURS),
      this.#syntax.of([]),
      litLine,
      // Tab is left to move on, so that the keyboard is never trapped here. Ctrl+Enter is the page's.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      EditorView.darkTheme.of(true),
      EditorState.changeFilter.of((transaction) => {
        const isTooLarge = transaction.newDoc.length > MOST_CHARACTERS;
        if (isTooLarge) {
          onTooLarge();
        }
        return !isTooLarge;
      }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) {
          this.#checked.changes = this.#checked.changes.composeDesc(update.changes);
          onChange();
        }
      }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
    this.#checked = this.#unchanged();
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** It can be undone. */
  set text(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({
      changes,
      effects: light.of(undefined),
      selection: { anchor: 0 },
      scrollIntoView: true,
    });
  }

  /** @param {KnownLanguage | undefined} language */
  colourAs(language) {
    if (language !== this.#language) {
      this.#language = language;
      this.#view.dispatch({ effects: this.#syntax.reconfigure(language ? SYNTAXES[language] : []) });
    }
  }

  /** In the language that is now chosen for the page. */
  showLabels() {
    this.#view.dispatch({ effects: this.#labels.reconfigure(labels()) });
  }

  focus() {
    this.#view.focus();
  }

  /** From now on, a line's number is its number in this text, however that is edited. */
  markAsChecked() {
    this.#checked = this.#unchanged();
    this.lightLine(null);
  }

  /**
   * It scrolls the editor, and leaves the page where it is.
   * @param {number | null} number
   */
  lightLine(number) {
    const place = number === null ? undefined : this.#placeOf(number);
    this.#view.dispatch({ effects: light.of(place) });
    if (place !== undefined) {
      const { scrollDOM } = this.#view;
      scrollDOM.scrollTop = this.#view.lineBlockAt(place).top - scrollDOM.clientHeight / 2;
    }
  }

  /** @param {number} number */
  goToLine(number) {
    const anchor = this.#placeOf(number);
    // On a phone the editor is above the result.
    scrollTo({ top: 0 });
    this.#view.dispatch({
      selection: { anchor },
      effects: [light.of(anchor), EditorView.scrollIntoView(anchor, { y: "center" })],
    });
    this.focus();
  }

  #unchanged() {
    const { state } = this.#view;
    return { doc: state.doc, changes: state.changes().desc };
  }

  /** @param {number} number */
  #placeOf(number) {
    const { doc, changes } = this.#checked;
    // An error at the end of the file may be on a line after the last.
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    return changes.mapPos(line.from, 1);
  }
}
