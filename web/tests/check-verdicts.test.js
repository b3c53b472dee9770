// What check.html says of programs. Each mistake is made by an edit to a right one.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { student } from "./check-page.js";
import { desktop, desktopCheck } from "./desktop.js";
import { program } from "./programs.js";

const BOUNDS = "if (row < 0 || col < 0 || row >= n || col >= m) continue;";
const MAIN = "int main() {";
const PLAIN_QUEUE = [
  ["priority_queue<Node>", "queue<Node>"],
  ["waiting.top()", "waiting.front()"],
];

test("a right program passes in each language, which the page tells by itself", async (t) => {
  const { tab, page } = await student(t);
  for (const [name, language] of [
    ["times.cpp", "C++"],
    ["painted.c", "C"],
    ["lists.py", "Python"],
  ]) {
    const began = performance.now();
    const { state, text } = await tab.check(program(name));
    t.diagnostic(`${name}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
    assert.equal(state, "passed", text);
    assert.match(text, /At most it took .* The judge allows 1 s and 32 MB/);
    assert.equal(await page.innerText("#language option:checked"), `${language} (automatic)`);
  }
  await tab.screenshot("check-passed");

  // Only the compiler can tell that this is C++.
  const { state } = await tab.check(
    program("painted.c", ["char map", "struct P { int a; }; P p;\nchar map"]),
  );
  assert.equal(state, "passed");
  assert.equal(await page.innerText("#language option:checked"), "C++ (automatic)");
});

test("each mistake has the desktop's causes, verdicts and line", async (t) => {
  const { tab } = await student(t);
  const leak = "volatile char *kept = new char[1000000]; for (int i = 0; i < 1000000; i += 512) kept[i] = 1;";
  for (const [cause, name, ...edits] of [
    ["plain-bfs", "flags.cpp", ...PLAIN_QUEUE],
    ["out-of-bounds", "flags.cpp", [BOUNDS, `if (grid[row][col] == 'a') return here.time + 1;\n${BOUNDS}`]],
    ["out-of-bounds", "times.cpp", [" || r >= n", ""]],
    ["exponential", "flags.cpp", ["seen[row][col] = true", "seen[row][col] == true"]],
    ["stack", "flags.cpp", [MAIN, `${MAIN} volatile char spare[40000000]; spare[n] = 0;`]],
    ["memory", "flags.cpp", ["int rescue() {", `int rescue() { ${leak}`]],
    ["files", "flags.cpp", [MAIN, `${MAIN} freopen("out.txt", "w", stdout);`]],
    ["guard-cost", "painted.c", ["line[tail++].t++;", "line[tail++].t += 2;"]],
    ["guard-cost", "lists.py", ["2 if", "3 if"]],
    ["out-of-bounds", "lists.py", ["0 <= r < height and 0 <= c < width and ", "r >= 0 and c >= 0 and "]],
    ["files", "sets.py", ["sys.stdin", "open('in.txt')"]],
  ]) {
    await t.test(`${cause} in ${name}`, async () => {
      const source = program(name, ...edits);
      const { causes, verdicts, text } = await tab.check(source);
      assert.equal(causes[0], cause, text);

      const { faults } = desktopCheck(name, source);
      assert.deepEqual(
        { causes, verdicts },
        { causes: faults.map((fault) => fault.cause), verdicts: faults.map((fault) => fault.verdict) },
      );
      const { line } = faults[0];
      assert.deepEqual(await tab.litLines(), line ? [source.split("\n")[line - 1]] : []);
    });
  }
});

// What lies after the array decides which maze fails, and so which of its lines is named.
test("an array that is one too small is found, with a line that uses it", async (t) => {
  const { tab } = await student(t);
  const { causes } = await tab.check(program("flags.cpp", ["bool seen[205][205]", "bool seen[200][199]"]));
  assert.deepEqual(causes, ["size"]);
  assert.match((await tab.litLines())[0], /seen\[\w+\]\[\w+\]/);
});

test("under every judge, its own right solution passes and a wrong one is caught", async (t) => {
  const { tab, page, site } = await student(t);
  const folder = mkdtempSync(join(tmpdir(), "angel-rescue-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const mistakes = {
    hdu: "one-team",
    openjudge: "guard-cost",
    "one-maze": "no-route-line",
    "poj-2312": "early-a-star",
    "baekjoon-2178": "steps-for-cells",
    "cses-labyrinth": "route-backwards",
    "hdu-1429": "forgets-keys",
  };
  const listed = await page.locator("#judge option").evaluateAll((all) => all.map((option) => option.value));
  assert.deepEqual(listed, Object.keys(mistakes));

  for (const [judge, cause] of Object.entries(mistakes)) {
    await t.test(judge, async () => {
      desktop(["tests", join(folder, judge), "--format", "icpc", "--judge", judge]);
      const solution = (path) => readFileSync(join(folder, judge, "submissions", path), "utf8");
      await page.goto(`${site.address}check.html#${judge}`);
      const right = await tab.check(solution("accepted/solution.cpp"));
      assert.equal(right.state, "passed", right.text);
      const wrong = await tab.check(solution(`wrong_answer/${cause}.cpp`));
      assert.deepEqual(wrong.causes, [cause], wrong.text);
      await tab.screenshot(`check-${cause}`);
    });
  }
});

test("a program for another judge is offered that judge", async (t) => {
  const { tab, page } = await student(t, { fragment: "#openjudge" });
  const { text } = await tab.check(program("flags.cpp"));
  assert.match(text, /Written for another judge/);
  await tab.button("Use that judge").click();
  assert.equal((await tab.result()).state, "passed");
  assert.ok(page.url().endsWith("check.html#hdu"));
});

test("code as Dev-C++ takes it passes, and is told what it needed", async (t) => {
  const { tab } = await student(t);
  const old = await tab.check(
    program(
      "flags.cpp",
      ["#include <cstring>", '#include "stdafx.h"\nint spare[30000000];'],
      ["across", "next"],
      ['scanf("%d %d"', 'scanf("%d %d "'],
      ['scanf("%s", grid[i])', "gets(grid[i])"],
      [MAIN, 'main() { register int k = spare[n]; system("pause"); try { if (k) throw k; } catch (...) {}'],
    ),
  );
  assert.equal(old.state, "passed", old.text);
  // The compiler is kept for the next check, and must remember nothing of this one.
  assert.match((await tab.check()).text, /stdafx\.h/);
  for (const need of ["stdafx.h", "`next`", "gets", "`int` before `main`"]) {
    assert.ok(old.text.includes(need), `${need}: ${old.text}`);
  }

  for (const source of [
    program(
      "times.cpp",
      ["#include <iostream>", "#include <bits/stdc++.h>"],
      ["m, step", "m = __gcd(4, 6), step"],
    ),
    program("painted.c", ["int main(void) {", "size(x) { return abs(x); }\nmain() { size(1);"]),
  ]) {
    const { state, text } = await tab.check(source);
    assert.equal(state, "passed", text);
  }
});

test("Python's ways of reading, printing and ending all work, run after run", async (t) => {
  const { tab } = await student(t);
  const inThread = `
import atexit, io, os, threading
sys.stdin, sys.stdout = io.StringIO(os.read(0, os.fstat(0).st_size).decode()), io.StringIO()
atexit.register(lambda kept=sys.stdout: os.write(1, kept.getvalue().encode()))
threading.stack_size(1 << 26)
threading.Thread(target=lambda: sys.setrecursionlimit(10**6)).start()
assert sys.getrecursionlimit() == 10**6 and not hasattr(sys, "leftover")
sys.leftover = True`;
  for (const source of [
    program("sets.py", ["sys.stdin", "open(0)"]) + "exit()",
    program("lists.py", ["import sys", `import sys${inThread}`]),
  ]) {
    const { state, text } = await tab.check(source);
    assert.equal(state, "passed", text);
  }
});

test("a compile error is the compiler's own, and its line is lit", async (t) => {
  const { tab } = await student(t);
  for (const [name, old, mistyped, words] of [
    ["flags.cpp", "waiting.pop();", "waiting.pop()", /expected ';'/],
    ["sets.py", "seen.add(to)", "seen.add(to", /SyntaxError/],
  ]) {
    const { state, text } = await tab.check(program(name, [old, mistyped]));
    assert.equal(state, "does-not-compile");
    assert.match(text, words);
    assert.deepEqual(
      (await tab.litLines()).map((line) => line.trim()),
      [mistyped],
    );
  }
  await tab.screenshot("check-compile-error");
  assert.match((await tab.check(program("painted.c", ["main", "mian"]))).text, /undefined symbol: int main/);
});

test("a program that never ends, floods its output or eats memory is stopped and reported", async (t) => {
  const { tab } = await student(t);
  const inC = (code) => `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${code}`;
  for (const [verdict, source] of [
    ["time-limit", program("lists.py", [" and best[r][c] < 0", ""])],
    ["time-limit", program("flags.cpp", ["    return -1;", "for (volatile int k = 0;; k = 1) {}"])],
    ["output-limit", inC('int main() { for (;;) puts("hello"); }')],
    ["output-limit", 'while True:\n    print("hello")'],
    [
      "memory-limit",
      inC("char *volatile p; int main() { for (;;) memset(p = malloc(1 << 24), 1, 1 << 24); }"),
    ],
    ["memory-limit", "kept = []\nwhile True:\n    kept.append(bytearray(1 << 26))"],
  ]) {
    const { verdicts, text } = await tab.check(source);
    assert.deepEqual(verdicts, [verdict], text);
  }
});
