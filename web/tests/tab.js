// The game in a tab of real Chromium, driven by keys, clicks and touches.

import assert from "node:assert/strict";
import { mkdir, readFile } from "node:fs/promises";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { Site } from "./site.js";

const SCREENSHOTS = new URL("../../target/screenshots/", import.meta.url).pathname;
/** Only a failing test waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** A finger holds a key or a button for about this long, which is several frames. */
const TAP_MS = 150;

/** With the room that a browser's bars leave. */
export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close());

/** A new visitor, and a host of their own. The test fails on any error in the console, or any request elsewhere. */
export async function visitor(test, options = {}) {
  const site = await Site.serve();
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (!request.url().startsWith(site.address) && !request.url().startsWith("blob:")) {
      faults.push(`a request for ${request.url()}`);
    }
  });
  await context.addInitScript(() => (window.angelRescueScreen = { time: "2026-03-14T12:00" }));
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(faults, []);
  });

  async function open(fragment = "") {
    const tab = new Tab(await context.newPage(), options.hasTouch);
    await tab.page.goto(`${site.address}index.html${fragment}`);
    await tab.untilStarted();
    return tab;
  }
  return { site, context, faults, open };
}

/** The game in a tab that a link has opened. */
export async function gameIn(page) {
  await page.waitForLoadState();
  const tab = new Tab(page, false);
  await tab.untilStarted();
  return tab;
}

export async function frames(page, count) {
  await page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** For a person to look at. */
export async function screenshot(page, name) {
  await mkdir(SCREENSHOTS, { recursive: true });
  return page.screenshot({ path: `${SCREENSHOTS}${name}.png` });
}

/** A finger does not wait for a busy page to take its press before it lifts. */
async function hold(press, release) {
  const pressed = press();
  await sleep(TAP_MS);
  await Promise.all([pressed, release()]);
}

class Tab {
  constructor(page, isByTouch) {
    this.page = page;
    this.isByTouch = isByTouch;
  }

  async untilStarted() {
    await this.page.waitForSelector("#progress", { state: "hidden" });
    assert.ok(await this.page.isHidden("#cover"), await this.page.innerText("#cover"));
    await this.frames(2);
  }

  async reload() {
    await this.page.reload();
    await this.untilStarted();
  }

  screen() {
    return this.page.evaluate(() => window.angelRescueScreen);
  }

  /** Or until the game rests. */
  frames(count) {
    return frames(this.page, count);
  }

  /** Returns the first truthy value that `look` finds on the screen. */
  async until(what, look) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const screen = await this.screen();
      const found = await look(screen);
      if (found) {
        return found;
      }
      assert.ok(await this.page.isHidden("#cover"), await this.page.innerText("#cover"));
      assert.ok(Date.now() < deadline, `${what} never came. The screen says:\n${screen.text}`);
      await sleep(50);
    }
  }

  /** As a player does. Afterwards the game has drawn nothing for three seconds. */
  async pauseToThink() {
    await this.until("rest", async ({ frames }) => {
      await sleep(3000);
      return (await this.screen()).frames === frames;
    });
  }

  async untilItSays(words) {
    await this.until(`"${words}"`, ({ text }) => text.includes(words));
  }

  async says(words) {
    return (await this.screen()).text.includes(words);
  }

  /** The enabled widget with this label. A dialog's is drawn last, and so is the one found. */
  async find(label) {
    const look = ({ widgets }) => widgets.findLast((widget) => widget.label === label);
    await this.until(`the button "${label}"`, look);
    // A dialog that has just opened is still finding its size.
    await this.frames(2);
    return this.until(`the button "${label}"`, look);
  }

  async click(...labels) {
    for (const label of labels) {
      const { x, y, width, height } = await this.find(label);
      if (this.isByTouch) {
        assert.ok(Math.min(width, height) >= 43.5, `"${label}" is only ${width} x ${height}`);
      }
      await this.clickAt(x + width / 2, y + height / 2);
    }
  }

  async clickAt(x, y) {
    if (this.isByTouch) {
      const session = await this.page.context().newCDPSession(this.page);
      const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await hold(
        () => touch("touchStart", [{ x, y }]),
        () => touch("touchEnd", []),
      );
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(1);
      await hold(
        () => this.page.mouse.down(),
        () => this.page.mouse.up(),
      );
    }
    await this.frames(3);
  }

  /** Each item of `path` has a place for every finger. */
  async moveFingers(path) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, places] of path.entries()) {
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
      await this.frames(2);
    }
    await this.frames(8);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames(3);
  }

  async press(...keys) {
    for (const key of keys) {
      // A dialog takes no second Enter until there has been time to read it.
      await sleep(key === "Enter" ? 700 : 0);
      const { keyboard } = this.page;
      const [last, ...modifiers] = key.split("+").reverse();
      for (const modifier of modifiers) {
        await keyboard.down(modifier);
      }
      await hold(
        () => keyboard.down(last),
        () => keyboard.up(last),
      );
      for (const modifier of modifiers) {
        await keyboard.up(modifier);
      }
      await this.frames(2);
    }
  }

  /** Clicks through these labels, and returns the file that comes. */
  async download(...labels) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...labels)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Clicks through these labels, and gives the picker this file. */
  async pick(name, text, ...labels) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(...labels)]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("#game", "drop", { dataTransfer });
  }

  async untilTitleIs(title) {
    await this.until(
      `the title "${title}"`,
      async () => (await this.page.title()) === `${title} - Angel Rescue`,
    );
  }

  screenshot(name) {
    return screenshot(this.page, name);
  }
}
