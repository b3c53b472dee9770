// The game in a browser's own window on a private X display, driven by real keys and clicks.
//
// A browser under remote control never shows its file picker, so these have no driver. The page
// reports its screen to the test's host instead.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { Site } from "./site.js";

/** Only a failing test waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const TAP_SECONDS = "0.15";

function reportScreen() {
  const screen = (window.angelRescueScreen = { time: "2026-03-14T12:00", faults: [], startedAt: Date.now() });
  addEventListener("error", (event) => screen.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => screen.faults.push(String(event.reason)));
  addEventListener("mousemove", (event) => {
    screen.corner = [event.screenX - event.clientX, event.screenY - event.clientY];
  });
  setInterval(() => {
    const cover = document.getElementById("cover");
    const body = JSON.stringify({
      ...screen,
      title: document.title,
      cover: cover?.hidden || cover?.innerText,
    });
    fetch("report", { method: "POST", body }).catch(() => {});
  }, 100);
}

/** With these it draws in software, shows no welcome, and asks nothing of any other host. */
const FIREFOX_SETTINGS = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.connectivity-service.enabled": false,
  "network.captive-portal-service.enabled": false,
};

/** Each gives the command that opens `address`, for a user whose home is `home`. */
export const BROWSERS = {
  async Firefox(address, home) {
    const profile = join(home, "profile");
    await mkdir(profile);
    const lines = Object.entries(FIREFOX_SETTINGS).map(
      ([name, value]) => `user_pref(${JSON.stringify(name)}, ${JSON.stringify(value)});\n`,
    );
    await writeFile(join(profile, "user.js"), lines.join(""));
    return [
      process.env.FIREFOX,
      "--no-remote",
      "--profile",
      profile,
      "--width=1280",
      "--height=800",
      address,
    ];
  },
  async WebKit(address) {
    return [process.env.WEBKIT, "--geometry=1280x800", address];
  },
};

export class BrowserWindow {
  /** The page's latest report. */
  screen = {};

  static async open(test, browser, fragment) {
    const window = await BrowserWindow.launch(test, browser, `index.html${fragment}`, `(${reportScreen})()`);
    await window.untilStarted();
    return window;
  }

  /** Opens a page of the site, with `code` added to run before its own. That code posts the reports. */
  static async launch(test, browser, page, code) {
    const window = new BrowserWindow();
    window.home = await mkdtemp(join(tmpdir(), "angel-rescue-"));
    const site = await Site.serve();
    site.onPost = (json) => (window.screen = json ? JSON.parse(json) : window.screen);
    site.rewrite = async (name, read) => {
      const bytes = await read(name);
      const script = `<script>${code}</script></head>`;
      return name.endsWith(".html") ? String(bytes).replace("</head>", () => script) : bytes;
    };

    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"]);
    const [display] = await once(server.stdout, "data");
    window.env = {
      PATH: process.env.PATH,
      HOME: window.home,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
    };
    const [program, ...args] = await BROWSERS[browser](site.address + page, window.home);
    const running = spawn(program, args, { env: window.env, stdio: "ignore", detached: true });
    test.after(async () => {
      process.kill(-running.pid, "SIGKILL");
      server.kill();
      site.close();
      await rm(window.home, { recursive: true, maxRetries: 10 });
    });
    return window;
  }

  async xdotool(...words) {
    const { stdout } = await promisify(execFile)("xdotool", words.map(String), { env: this.env });
    return stdout.trim();
  }

  async until(what, look) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const found = await look(this.screen);
      if (found) {
        return found;
      }
      assert.ok(Date.now() < deadline, `${what} never came: ${this.screen.cover} ${this.screen.text}`);
      await sleep(100);
    }
  }

  async untilItSays(words) {
    await this.until(`"${words}"`, ({ text }) => text?.includes(words));
  }

  /** No window manager runs here to give a window the keyboard. */
  async focusWindow(namePattern) {
    const search = () => this.xdotool("search", "--onlyvisible", "--name", namePattern).catch(() => "");
    const [id] = (await this.until(`the window "${namePattern}"`, search)).split("\n");
    await this.xdotool("windowfocus", "--sync", id);
  }

  async untilStarted() {
    await this.until("the game", ({ cover }) => cover === true);
    await this.focusWindow("Angel Rescue");
    await this.until("the pointer", async ({ corner }) => {
      await this.xdotool("mousemove", 600, 400, "sleep", 0.1, "mousemove", 602, 400);
      return corner;
    });
  }

  async reload() {
    const before = this.screen.startedAt;
    await this.press("F5");
    await this.until("the new page", ({ startedAt }) => startedAt !== before);
    await this.untilStarted();
  }

  async pauseToThink() {
    await this.until("rest", async ({ frames }) => {
      await sleep(3000);
      return this.screen.frames === frames;
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.xdotool("keydown", key, "sleep", TAP_SECONDS, "keyup", key, "sleep", TAP_SECONDS);
    }
  }

  async click(...labels) {
    for (const label of labels) {
      const look = ({ widgets }) => widgets.findLast((widget) => widget.label === label);
      await this.until(`the button "${label}"`, look);
      // A menu that has just opened is still finding its size.
      await sleep(1000);
      const { x, y, width, height } = await this.until(`the button "${label}"`, look);
      const [left, top] = this.screen.corner;
      await this.xdotool("mousemove", Math.round(left + x + width / 2), Math.round(top + y + height / 2));
      await this.xdotool("sleep", 0.3, "mousedown", 1, "sleep", TAP_SECONDS, "mouseup", 1);
    }
  }

  /** Writes the file, and chooses it in the picker that is opening. */
  async pick(name, text) {
    const path = join(this.home, name);
    await writeFile(path, text);
    await this.focusWindow("^(File Upload|Select File)");
    await this.press("ctrl+l");
    await this.xdotool("type", "--delay", 50, path);
    await sleep(1000);
    await this.press("Return");
  }
}
