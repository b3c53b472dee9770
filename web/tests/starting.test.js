import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf, level } from "./desktop.js";
import { visitor } from "./tab.js";

const MOST_BYTES_BEFORE_THE_FIRST_FRAME = 8_000_000;

test("at most 8 MB come before the first frame", async (t) => {
  const { open, site } = await visitor(t, { serviceWorkers: "block" });
  await open();
  const before = site.sent.filter(({ name }) => !name.includes("tasks."));
  const bytes = before.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= MOST_BYTES_BEFORE_THE_FIRST_FRAME, `${bytes} bytes`);
});

test("a progress bar shows before the game has come, and the game starts without its worker", async (t) => {
  const { context, site } = await visitor(t, { serviceWorkers: "block" });
  let sendGame;
  const mayBeSent = new Promise((resolve) => (sendGame = resolve));
  site.rewrite = async (name, read) => {
    if (name.includes(".wasm")) {
      await (name.includes("game") ? mayBeSent : new Promise(() => {}));
    }
    return read(name);
  };
  const page = await context.newPage();
  await page.goto(site.address);
  assert.ok(await page.isVisible("#progress"));
  sendGame();
  await page.waitForSelector("#cover", { state: "hidden" });
});

test("without WebGL 2 there is a plain message, and no download", async (t) => {
  const { context, site } = await visitor(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.address);
  assert.match(await page.innerText("#status"), /needs WebGL 2/);
  assert.ok(site.sent.every(({ name }) => !name.includes(".wasm")));
});

test("after one visit it works offline, and a new release still arrives", async (t) => {
  const { open, site, faults } = await visitor(t);
  const tab = await open();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.page.close();

  site.isReachable = false;
  const offline = await open("#daily");
  await offline.click("Play Rescue");
  await offline.until("the daily puzzle", async () =>
    (await offline.page.title()).startsWith("Daily Rescue"),
  );
  // The browser reports its own failed look for a new release.
  faults.splice(0, faults.length, ...faults.filter((fault) => !/fetching the script/.test(fault)));

  const [release] = site.sent.find(({ name }) => name.startsWith("release-")).name.split("/");
  site.rewrite = async (name, read) => {
    const bytes = await read(name.replace("release-next", release));
    return name.includes("/") ? bytes : String(bytes).replaceAll(release, "release-next");
  };
  site.isReachable = true;
  await offline.reload();
  assert.match(await offline.page.getAttribute("script[src]", "src"), /^release-next/);
});

for (const [part, damage] of [
  ["main.js", () => Promise.reject()],
  ["storage.js", () => Promise.reject()],
  ["storage.js", () => "export function ("],
  ["game.wasm.packed", () => Promise.reject()],
]) {
  test(`where ${part} fails, the page says so, or starts the release that it has kept`, async (t) => {
    const { open, context, site, faults } = await visitor(t);
    const whole = site.rewrite;
    site.rewrite = (name, read) => (name.endsWith(`/${part}`) ? damage() : read(name));
    const page = await context.newPage();
    await page.goto(site.address);
    await page.waitForSelector("#progress", { state: "hidden" });
    assert.match(await page.innerText("#status"), /could not be loaded/);
    await page.close();

    site.rewrite = whole;
    const tab = await open(`#${codeOf(level("Errand", ["r.a"]))}`);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const [release] = site.sent.find(({ name }) => name.startsWith("release-")).name.split("/");
    site.rewrite = async (name, read) => {
      const bytes = await read(name.replace("release-next", release));
      if (name === `release-next/${part}`) {
        return damage();
      }
      return name.includes("/") ? bytes : String(bytes).replaceAll(release, "release-next");
    };
    await tab.reload();
    await tab.press("ArrowRight", "ArrowRight");
    await tab.untilItSays("nobody could have been quicker");
    // The browser reports each failed download itself.
    faults.splice(0, faults.length, ...faults.filter((fault) => !/404|SyntaxError|^$/.test(fault)));
  });
}

test("it can be put on a home screen", async (t) => {
  const { open, context, site } = await visitor(t);
  const tab = await open();
  const session = await context.newCDPSession(tab.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, site.address);
  assert.ok((await context.request.get(manifest.icons[0].url)).ok());
});

test("at rest no frame is drawn, and a key wakes the game", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.screenshot("opening");
  await tab.click("Edit");
  await tab.pauseToThink();
  await tab.press("Shift+H");
  await tab.untilItSays("Rules and keys");
  await tab.frames(3);
  await tab.screenshot("help");
  const keys = (await tab.screen()).text.match(/Ctrl\+\S+|\bF\d+\b/g);
  assert.deepEqual(
    keys.filter((key) => !/^(Ctrl\+([ACOSVXYZ]|Shift\+Z)|F2|F10)$/.test(key)),
    [],
  );
});

test("a tap after a pause is one step", async (t) => {
  const tab = await (await visitor(t)).open(`#${codeOf(level("Corridor", ["r..........a"]))}`);
  for (let taps = 0; taps < 2; taps++) {
    await tab.pauseToThink();
    await tab.press("ArrowRight");
  }
  await tab.pauseToThink();
  assert.ok(await tab.says("\n2\n"), (await tab.screen()).text);
});

test("a move is heard, unless the sound is off", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (isAudible && !this.loop) {
        window.heard.push(this.context);
      }
      start.call(this);
    };
  });
  const tab = await open(`#${codeOf(level("Errand", ["r...a"]))}`);
  const countHeard = () => tab.page.evaluate(() => window.heard.length);
  await tab.press("ArrowRight");
  await tab.page.waitForFunction(() => window.heard[0]?.state === "running");

  await tab.press("Shift+M");
  const before = await countHeard();
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
  await tab.untilItSays("nobody could have been quicker");
  assert.equal(await countHeard(), before);
});
