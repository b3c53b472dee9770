// The desktop program, which the browser's results are held against.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It speaks English, whatever this machine does. */
const env = { ...process.env, LANGUAGE: "en" };

/** Runs it, with `text` as a file after the other arguments. */
export function desktop(args, text) {
  const folder = mkdtempSync(join(tmpdir(), "angel-rescue-"));
  try {
    const file = join(folder, "input");
    writeFileSync(file, text ?? "");
    const all = text === undefined ? args : [...args, file];
    return execFileSync(process.env.ANGEL_RESCUE, all, { encoding: "utf8", env }).trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The report of `check --json` on a source file of this name. */
export function desktopCheck(name, source) {
  const folder = mkdtempSync(join(tmpdir(), "angel-rescue-"));
  try {
    writeFileSync(join(folder, name), source);
    // It exits with 1 when it finds a fault.
    const run = spawnSync(process.env.ANGEL_RESCUE, ["check", join(folder, name), "--json"], {
      encoding: "utf8",
      env,
      maxBuffer: Infinity,
    });
    return JSON.parse(run.stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function level(name, rows) {
  return `Level(version: 2, name: "${name}", rows: ${JSON.stringify(rows)})`;
}

export function codeOf(text) {
  return desktop(["share"], text);
}
