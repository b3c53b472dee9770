import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visitor } from "./tab.js";

/** Where a cell is, in a maze of 7 x 9 that fills the board. */
async function cell(tab, row, col) {
  const { x, y, width, height } = await tab.find("The maze");
  const side = Math.min(width / 9, height / 7) * 0.92;
  return [x + width / 2 + (col - 4) * side, y + height / 2 + (row - 3) * side];
}

test("a Rescue level is chosen and won by touch", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  await tab.screenshot("phone-opening");
  await tab.click("Map");
  await tab.screenshot("phone-map");
  await tab.click("First Steps", "Begin");
  const board = await tab.find("The maze");
  const arrow = await tab.find("Move right");
  assert.ok(board.width === 390 && arrow.y >= board.y + board.height, "the panel is under the board");

  await tab.click("Move down", "Move down");
  await tab.pauseToThink();
  await tab.click("Move right", "Move right");
  await tab.screenshot("phone-rescue");
  await tab.clickAt(...(await cell(tab, 5, 5)));
  const corners = [
    [5, 5],
    [5, 7],
    [3, 7],
  ];
  const path = [];
  for (const corner of corners) {
    path.push([await cell(tab, ...corner)]);
  }
  await tab.moveFingers(path);
  await tab.untilItSays("nobody could have been quicker");
  await tab.screenshot("phone-won");
  await tab.click("Next level");
  await tab.until("the next level", async () => !(await tab.page.title()).startsWith("First Steps"));
});

test("a Warden level is chosen and won by touch, and a pinch places nothing", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  await tab.click("Menu", "Play the Warden campaign", "Begin");
  await tab.untilItSays("1 left");

  const [x, y] = await cell(tab, 2, 4);
  const apart = (gap) => [
    [x, y],
    [x + gap, y + gap],
  ];
  await tab.moveFingers([apart(30), apart(50), apart(70)]);
  await tab.screenshot("phone-pinched");
  assert.ok(await tab.says("1 left"));

  await tab.reload();
  await tab.click("Continue");
  await tab.pauseToThink();
  await tab.clickAt(...(await cell(tab, 2, 4)));
  await tab.untilItSays("0 left");
  await tab.screenshot("phone-warden");
  await tab.click("Sound the alarm", "Next level");
  await tab.untilTitleIs("The One Door - Play");
  await tab.click("Menu");
  await tab.screenshot("phone-menu");
  await tab.click("Today's puzzles…");
  await tab.screenshot("phone-daily");
  await tab.click("Play Rescue");
  await tab.until("the daily puzzle", async () => (await tab.page.title()).startsWith("Daily Rescue"));
});

test("the canvas follows the window and its pixel density", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  const pixels = () => tab.page.$eval("#game", ({ width, height }) => `${width} x ${height}`);
  assert.equal(await pixels(), "780 x 1328");
  await tab.page.setViewportSize({ width: 750, height: 342 });
  await tab.until("the turned canvas", async () => (await pixels()) === "1500 x 684");
  await tab.screenshot("phone-sideways");
});

test("the lesson is gone through by touch, upright and sideways", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("#lesson/4");
  await tab.screenshot("phone-lesson");
  await tab.page.setViewportSize({ width: 750, height: 342 });
  await tab.frames(6);
  await tab.click("Show me");
  await tab.screenshot("phone-lesson-sideways");
  await tab.click("Next page");
  await tab.page.waitForURL(/#lesson\/5$/);
});

test("the game slides up from under a keyboard, and back", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  await tab.click("Menu", "New puzzle…", "Seed");
  const showKeyboardFrom = (top) =>
    tab.page.evaluate((top) => {
      Object.defineProperty(visualViewport, "height", { value: top, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
      return document.getElementById("game").getBoundingClientRect().top;
    }, top);
  const field = await tab.find("Seed");
  const shift = await showKeyboardFrom(300);
  assert.ok(shift < 0 && field.y + field.height + shift <= 300, `${shift}`);
  assert.equal(await showKeyboardFrom(664), 0);
});
