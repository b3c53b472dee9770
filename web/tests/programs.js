// Programs to check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const PROGRAMS = new URL("../../tests/fixtures/programs/", import.meta.url);

/** A right program of the desktop's tests, with each text replaced by the one beside it. */
export function program(name, ...edits) {
  let text = readFileSync(new URL(name, PROGRAMS), "utf8");
  for (const [old, replacement] of edits) {
    assert.ok(text.includes(old), `${name} has no ${old}`);
    text = text.replaceAll(old, () => replacement);
  }
  return text;
}
