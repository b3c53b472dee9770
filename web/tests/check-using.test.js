// Using check.html: the editor, files, the keyboard and a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { languageOf } from "../check/page/source-language.js";
import { CheckTab, student } from "./check-page.js";
import { program } from "./programs.js";
import { gameIn, PHONE } from "./tab.js";

const COSTLY_GUARDS = program("lists.py", ["2 if", "3 if"]);
const PLAIN_BFS = program("times.cpp", ["best[r][c] < 0 || t < best[r][c]", "best[r][c] < 0"]);

test("the language is told from the code, and not from comments or strings", () => {
  for (const [language, source] of [
    ["c", program("painted.c")],
    ["cpp", program("flags.cpp")],
    ["python", program("sets.py")],
    ["java", program("Homework.java")],
    ["rust", "use std::io;\nfn main() {}"],
    ["c", '// import this class: cout\n#include<stdio.h>\nint main() { puts("std::"); }'],
    ["c", 'main() {\n  printf("%d", 1);\n}'],
    ["cpp", "#include<bits/stdc++.h>\nsigned main() {}"],
    ["python", '"""\n#include <stdio.h>\n"""\nn = int(input()) // 2'],
    ["python", "# int main() in C\nwhile True:\n    pass"],
    [undefined, "7 8\n#.#####.\n#.a#..r."],
  ]) {
    assert.equal(languageOf(source), language, source);
  }
});

test("a fault lights its line and draws its maze, and Watch it run plays the program's own search", async (t) => {
  const { tab, page, context } = await student(t);
  await tab.screenshot("check-opening");
  assert.deepEqual((await tab.check(PLAIN_BFS)).causes, ["plain-bfs"]);
  assert.deepEqual(await tab.litLines(), ["                    best[r][c] = t;"]);
  const [programs, right] = await page.locator(".maze").all();
  assert.deepEqual(await programs.locator(".wrong text").allTextContents(), ["3!"]);
  assert.equal(await right.locator("image").count(), ["team", "guard", "Angel"].length);
  await tab.screenshot("check-fault");
  const sentence = await page.innerText(".wrong-step");

  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Watch it run" }).click(),
  ]);
  const game = await gameIn(opened);
  await game.click("Show me");
  await game.untilItSays(sentence);
  assert.ok(await game.says("best[r][c] = t;"));
  await game.screenshot("check-watch");
});

test("the input of a fault can be saved, and its line is still found after an edit", async (t) => {
  const { tab, page } = await student(t);
  await tab.check(COSTLY_GUARDS);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    tab.button("Save this input").click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), "1 3\nrxa\n");

  await tab.editor.press("Control+Home");
  await page.keyboard.type("# one\n# two\n");
  await tab.untilItSays("You have made a change since this check");
  await page.getByRole("button", { name: "Go to line 19" }).click();
  await page.keyboard.type("#");
  assert.match((await tab.litLines())[0], /^# +best\[r\]\[c\] = time \+ \(3 if/);
});

test("the source and the judge are kept across a reload, and each tab keeps its own", async (t) => {
  const { tab, page, context, site } = await student(t, { fragment: "#poj-2312" });
  await tab.paste("// 队列");
  const other = new CheckTab(await context.newPage());
  await other.page.goto(`${site.address}check.html`);
  assert.equal(await other.editor.innerText(), "// 队列");
  assert.equal(await other.page.inputValue("#judge"), "poj-2312");
  await other.paste("print(2)");
  await page.reload();
  assert.equal(await tab.editor.innerText(), "// 队列");
});

test("a file is read as Windows saves it, dropped or chosen", async (t) => {
  const { tab, page } = await student(t);
  const source = `# coding: gbk\n${program("sets.py")}`.replaceAll("\n", "\r\n");
  const [inGbk, inUtf8] = [Buffer.from([0xb6, 0xd3, 0xc1, 0xd0]), Buffer.from("队列")];
  const withComment = (comment) => Buffer.concat([Buffer.from("# "), comment, Buffer.from(`\r\n${source}`)]);
  const marked = `\ufeff${withComment(inUtf8)}`;
  for (const bytes of [Buffer.from(marked), Buffer.from(marked, "utf16le"), withComment(inGbk)]) {
    await tab.paste("old");
    await tab.drop("我的.py", bytes);
    await page.waitForFunction(() => document.querySelector(".cm-line").textContent === "# 队列");
  }
  assert.equal((await tab.check()).state, "passed");

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), tab.button("Open a file").click()]);
  await picker.setFiles({ name: "a.c", mimeType: "text/plain", buffer: Buffer.from("int main() {}") });
  await tab.editor.getByText("int main() {}").waitFor();
});

test("what cannot be checked gets a plain message, and nothing is fetched for it", async (t) => {
  const { tab, page, site } = await student(t, { fragment: "#nowhere" });
  await tab.untilItSays("names no judge");
  assert.match((await tab.check()).text, /There is no program yet/);
  assert.match((await tab.check("7 8\n#.a#")).text, /Which language is this/);
  assert.match((await tab.check(program("Homework.java"))).text, /Java needs the desktop program/);
  await tab.screenshot("check-java");

  await tab.paste("kept");
  await tab.drop("mine.exe", "MZ\0\0");
  await tab.untilItSays("mine.exe is not text");
  await page.setInputFiles("#picker", {
    name: "a.c",
    mimeType: "text/plain",
    buffer: Buffer.alloc(2 << 20, "a"),
  });
  await tab.untilItSays("The limit for a program is 1 MiB");
  await tab.drop("mine.exe", "MZ\0\0");
  await tab.untilItSays("mine.exe is not text");
  await tab.paste("a".repeat(2 << 20));
  await tab.untilItSays("The limit for a program is 1 MiB");
  assert.equal(await tab.editor.innerText(), "kept");
  assert.deepEqual(
    site.sent.map(({ name }) => name),
    ["check.html"],
  );
});

test("a teacher's own judge is dropped, used and kept, and a bad one is refused", async (t) => {
  const { tab, page } = await student(t);
  await tab.drop("ours.ron", "Judge(version: 1,");
  await tab.untilItSays("the judge's file, at");

  const hdu = readFileSync(new URL("../../crates/check/judges/hdu.ron", import.meta.url), "utf8");
  await tab.drop("ours.ron", hdu.replace(/title: ".*"/, 'title: "Ours"').replace(/"Poor.*"/, '"Never"'));
  await tab.untilItSays("checked for Ours");
  await page.reload();
  assert.equal(await page.innerText("#judge option:checked"), "Ours");
  const source = program("lists.py").replace(/"Poor.*"/, '"Never"');
  assert.equal((await tab.check(source)).state, "passed");
});

test("Cancel ends a program that never ends, and the next check is not affected", async (t) => {
  const { tab, page } = await student(t);
  await tab.paste("while True:\n    pass");
  await tab.button("Check").click();
  await tab.untilItSays("Running it on test mazes");
  const closed = page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve)));
  assert.ok(closed.length > 0);
  const afterClick = await tab.button("Cancel").evaluate((cancel) => {
    cancel.click();
    return document.getElementById("status").textContent;
  });
  assert.equal(afterClick, "The check was cancelled");
  await Promise.all(closed);

  // Check, pressed again, takes the place of the check that is running.
  await tab.button("Check").click();
  await tab.untilItSays("Running it on test mazes");
  assert.equal((await tab.check(program("lists.py"))).state, "passed");
});

test("it has one text box and one button named Check, and the keyboard reaches everything", async (t) => {
  const { tab, page } = await student(t);
  assert.equal(await tab.editor.count(), 1);
  assert.equal(await page.getByRole("button", { name: "Check" }).count(), 1);
  await tab.paste(COSTLY_GUARDS);
  await page.keyboard.press("Control+Enter");
  assert.deepEqual((await tab.result()).causes, ["guard-cost"]);
  assert.equal(await page.isVisible("#stale"), false);

  const reached = [];
  while (reached.at(-1) !== "Licences" && reached.length < 20) {
    await page.keyboard.press("Tab");
    const { text, ring } = await page.evaluate(() => ({
      text: document.activeElement.textContent,
      ring: getComputedStyle(document.activeElement).outlineStyle,
    }));
    assert.equal(ring, "solid", text);
    reached.push(text);
  }
  for (const control of [
    "Check",
    "Open a file",
    "Go to line",
    "Watch it run",
    "Save this input",
    "Licences",
  ]) {
    assert.ok(
      reached.some((text) => text.startsWith(control)),
      `${control}: ${reached}`,
    );
  }
});

for (const [name, viewport] of [
  ["upright", { width: 390, height: 664 }],
  ["narrow", { width: 320, height: 560 }],
  ["sideways", { width: 750, height: 340 }],
]) {
  test(`on a phone held ${name}, controls are large enough and what changes is in view`, async (t) => {
    const { tab, page } = await student(t, { ...PHONE, viewport });
    async function assertInView(locator) {
      const { y, height } = await locator.boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${await locator.innerText()} is at ${y}`);
    }
    await assertInView(tab.button("Check"));
    await tab.screenshot(`check-phone-${name}-opening`);
    await tab.paste(COSTLY_GUARDS);
    await tab.button("Check").tap();
    await assertInView(tab.button("Cancel"));
    await tab.result();
    await assertInView(page.locator(".fault summary"));
    await tab.screenshot(`check-phone-${name}-fault`);

    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    for (const control of await page.locator("a, button, select, summary").filter({ visible: true }).all()) {
      const { x, width, height } = await control.boundingBox();
      const isRight = Math.min(width, height) >= 44 && x >= 0 && x + width <= viewport.width;
      assert.ok(isRight, `"${await control.innerText()}" is ${width} x ${height} at ${x}`);
    }
    await page.getByRole("button", { name: "Go to line" }).tap();
    await tab.frames(2);
    await assertInView(page.locator(".line-at-fault"));
    await tab.screenshot(`check-phone-${name}-line`);
  });
}
