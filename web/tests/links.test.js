import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf, level } from "./desktop.js";
import { visitor } from "./tab.js";

const ERRAND = codeOf(level("Errand", ["r.x.", ".#.a"]));

test("a link opens unspoilt, and its star is there after a reload", async (t) => {
  const { open } = await visitor(t);
  const tab = await open(`#${ERRAND}`);
  await tab.untilTitleIs("Errand - Play");
  await tab.untilItSays("Lead the team");
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown");
  await tab.untilItSays("nobody could have been quicker");
  await tab.screenshot("won");

  await tab.reload();
  await tab.untilTitleIs("Errand - Play");
  const { text } = await tab.screen();
  assert.match(text, /Your best: 5\n/);
});

test("every kind of address opens what it names, and a damaged one leaves a working game", async (t) => {
  const { open } = await visitor(t);
  const tab = await open(`#${ERRAND.slice(0, -9)}`);
  const go = (fragment) => tab.page.evaluate((fragment) => (location.hash = fragment), fragment);
  await tab.untilItSays("The link could not be opened");
  await tab.screenshot("damaged-link");

  for (const mode of ["Explain", "Watch", "Edit"]) {
    await go(`${mode.toLowerCase()}/${ERRAND}`);
    await tab.untilTitleIs(`Errand - ${mode}`);
    await tab.screenshot(mode.toLowerCase());
  }
  await go(codeOf(level("Wide", [`r${".".repeat(512)}a`])));
  await tab.untilItSays("the limit is 512 cells a side in a browser");
  await go("lesson");
  await tab.until("the lesson", async () => (await tab.page.title()).includes("Explain"));
  await tab.screenshot("lesson");
  await go("daily");
  await tab.click("Play Rescue");
  await tab.until("the daily puzzle", async () => (await tab.page.title()).startsWith("Daily Rescue"));
  assert.equal(new URL(tab.page.url()).hash, "");
});

test("Check my program leads to the page that does it", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.click("Help");
  const { x, y } = await tab.find("Check my program");
  await tab.page.mouse.click(x + 20, y + 10, { delay: 150 });
  await tab.page.waitForURL(/check\.html$/);
});

test("a copied link opens the level in the present mode, and so does a pasted one", async (t) => {
  const { open, site, context } = await visitor(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(`#watch/${ERRAND}`);
  await tab.click("File", "Copy link…");
  await tab.press("Tab", "Tab", "Space");
  await tab.click("Copy link");
  await tab.untilItSays("Copied the link");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${site.address}index.html#watch/${ERRAND}`);

  await tab.click("Levels", "Opening screen", "Edit");
  await tab.press("Control+v");
  await tab.untilTitleIs("Errand* - Watch");
});

test("a copied link to Explain has the searches as they stand", async (t) => {
  const { open, context } = await visitor(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(`#explain/dfs/from-angel/step-3/${ERRAND}`);
  await tab.press("ArrowRight");
  await tab.pauseToThink();
  await tab.click("File", "Copy link…");
  await tab.press("Tab", "Tab", "Space");
  await tab.click("Copy link");
  await tab.untilItSays("Copied the link");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(new URL(link).hash, `#explain/dfs/from-angel/step-4/${ERRAND}`);
});

test("a reload keeps the lesson's page, and Shift+F in its quiz is no answer", async (t) => {
  const tab = await (await visitor(t)).open("#lesson");
  await tab.press(...Array(6).fill("Enter"));
  await tab.until("the seventh page", () => tab.page.url().endsWith("#lesson/7"));
  await tab.untilItSays("YOUR TURN · 1 OF 6");

  await tab.reload();
  await tab.untilItSays("YOUR TURN · 1 OF 6");
  const asked = (await tab.screen()).text;
  await tab.press("Shift+F");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  assert.equal((await tab.screen()).text, asked);

  await tab.press("Shift+2");
  await tab.click("Levels", "Opening screen");
  await tab.until("an address without the lesson", () => !tab.page.url().includes("#"));
});

test("a challenge from the desktop opens its Siege, where the machine scores as it does there", async (t) => {
  const { open } = await visitor(t);
  // The desktop's machine has this placement.
  const tab = await open("#siege/2025-03-19/38/1344b357d8980735a719560d");
  await tab.untilItSays("A friend's score to beat");
  await tab.click("Finish…", "Finish");
  await tab.untilItSays("The machine: 38");
  await tab.screenshot("siege");
});
