// What `build/catalogues.js` writes from the PO files.

interface Catalogue {
  /** In the language itself. */
  name: string;
  /** Which of a message's forms goes with this number. */
  pluralForm(n: number): number;
  /** The forms of each message, by its English. */
  messages: Map<string, string[]>;
}

/** By language code. English is first, and has no messages. */
export const CATALOGUES: Record<string, Catalogue>;
