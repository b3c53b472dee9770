// What check.html fetches, when, and what it keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { student } from "./check-page.js";
import { program } from "./programs.js";
import { visitor } from "./tab.js";

const MOST_BYTES_BEFORE_THE_FIRST_KEY = 500_000;

const hasSent = (site, part) => site.sent.some(({ name }) => name.includes(part));

/** The browser reports each failed download itself. */
function forgetFailedDownloads(faults) {
  faults.splice(0, Infinity, ...faults.filter((fault) => !/Failed to load|fetching the script/.test(fault)));
}

async function untilKept(page) {
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const cacheName = `angel-rescue-check ${new URL(".", location.href)}`;
    while (!(await caches.match("check.html", { cacheName }))) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
}

test("under 500 kB come before the first key, and then only what the language needs", async (t) => {
  const { tab, page, site } = await student(t);
  await page.keyboard.type("print(1)");
  assert.equal(await tab.editor.innerText(), "print(1)");
  await page.waitForLoadState("networkidle");
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < MOST_BYTES_BEFORE_THE_FIRST_KEY, `${bytes} bytes`);

  await tab.check();
  await untilKept(page);
  assert.ok(hasSent(site, "pyodide"));
  assert.ok(!hasSent(site, "llvm") && !hasSent(site, "release-"));
});

test("someone who only plays fetches nothing of the checker", async (t) => {
  const { open, site } = await visitor(t);
  const game = await open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.ok(!hasSent(site, "check"));
});

test("a progress bar shows while the compiler comes, and Cancel does not wait for it", async (t) => {
  const { tab, page, site } = await student(t);
  site.rewrite = (name, read) => (name.includes("llvm-resources") ? new Promise(() => {}) : read(name));
  await tab.paste(program("flags.cpp"));
  await tab.button("Check").click();
  await page.waitForFunction(() => document.querySelector("progress").value > 0.5);
  await tab.untilItSays(/\d+ of \d+ MB/);
  assert.ok(await page.getByRole("progressbar").isVisible());
  await tab.screenshot("check-fetching");
  await tab.button("Cancel").click();
  assert.equal(await page.innerText("#status"), "The check was cancelled");
});

test("a download that fails or is cut short is said so, and is not kept", async (t) => {
  const { tab, site, faults } = await student(t);
  const whole = site.rewrite;
  await tab.paste(program("lists.py"));
  for (const damage of [() => Promise.reject(), (bytes) => bytes.subarray(0, 1000)]) {
    site.rewrite = async (name, read) => (name.includes("stdlib") ? damage(await read(name)) : read(name));
    assert.match((await tab.check()).text, /could not be fetched/);
  }
  site.rewrite = whole;
  assert.equal((await tab.check()).state, "passed");
  forgetFailedDownloads(faults);
});

test("a browser that cannot compile Python is told so", async (t) => {
  const { tab, site } = await student(t);
  const unknown = gzipSync("\0asm of a later kind");
  site.rewrite = async (name, read) => {
    if (name === "check.html") {
      return String(await read(name)).replace(
        /(pyodide\.asm\.wasm\.gzipped",bytes:)\d+/,
        `$1${unknown.length}`,
      );
    }
    return name.includes("pyodide.asm.wasm") ? unknown : read(name);
  };
  await tab.page.reload();
  assert.match((await tab.check("print(1)")).text, /try a current browser\. The browser said: CompileError/);
});

test("once fetched, both compilers work offline, beside the game", async (t) => {
  const { tab, page, site, open, faults } = await student(t);
  await tab.check(program("painted.c"));
  await tab.check(program("lists.py"));
  await untilKept(page);
  // The game's service worker clears its own older caches as it starts.
  const game = await open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.page.close();

  site.isReachable = false;
  await page.reload();
  assert.equal((await tab.check()).state, "passed");
  assert.equal((await tab.check(program("flags.cpp"))).state, "passed");
  await open();
  forgetFailedDownloads(faults);
});

test("a new release fetches only the files that it changes, and the old ones are deleted", async (t) => {
  const { tab, page, site } = await student(t);
  await tab.check(program("painted.c"));
  await untilKept(page);

  const { name: old } = site.sent.find(({ name }) => name.includes("checker.wasm"));
  const next = "check-files/next-checker.wasm.gzipped";
  site.rewrite = async (name, read) =>
    name === "check.html" ? String(await read(name)).replace(old, next) : read(name.replace(next, old));
  site.sent = [];
  await page.reload();
  assert.equal((await tab.check()).state, "passed");
  assert.deepEqual(
    site.sent.map(({ name }) => name).filter((name) => name.startsWith("check-files")),
    [next],
  );
  await page.evaluate(async (old) => {
    while (await caches.match(old)) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, old);
});

test("with no storage and no service worker it still checks, and says that nothing is kept", async (t) => {
  const { tab, page, context } = await student(t, { serviceWorkers: "block" });
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("forbidden", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  assert.equal((await tab.check(program("lists.py"))).state, "passed");
  assert.match(await page.getByRole("alert").innerText(), /not keeping your program/);
});

test("the licences of the compilers and the editor are listed", async (t) => {
  const { page } = await student(t);
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  const text = await (await page.request.get(address)).text();
  for (const name of [
    "LLVM Exceptions",
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "npm package: @codemirror/view",
    "npm package: @bjorn3/browser_wasi_shim",
    "serde_json",
  ]) {
    assert.ok(text.includes(name), name);
  }
});
