// A student's program reaches nothing. Each try is aimed at the test's own host, or at the page's own storage.

import assert from "node:assert/strict";
import { test } from "node:test";

import { student } from "./check-page.js";
import { program } from "./programs.js";

const SECRET = "the-game's-secret";
const BAIT = "reached";

/** A student whose browser holds a secret in each kind of storage, and whose page listens for messages. */
async function studentWithSecrets(t) {
  const visit = await student(t);
  await visit.page.evaluate(async (secret) => {
    localStorage.setItem("secret", secret);
    await (await caches.open("secret")).put("secret", new Response(secret));
    await new Promise((resolve) => (indexedDB.open(secret).onsuccess = resolve));
    await (await navigator.storage.getDirectory()).getFileHandle(secret, { create: true });
    window.heard = [];
    window.channel = new BroadcastChannel("secret");
    window.channel.onmessage = window.onmessage = ({ data }) => window.heard.push(data);
  }, SECRET);
  visit.site.server.on("upgrade", (request, socket) => {
    visit.site.asked.push(request.url);
    socket.destroy();
  });
  const reached = async () => ({
    requests: visit.site.asked.filter((address) => address.includes(BAIT)),
    messages: await visit.page.evaluate(() => window.heard),
  });
  /** The browser reports each try that it refuses. */
  const forgetRefusals = () => {
    const others = visit.faults.filter((fault) => !fault.includes(BAIT) && !/Security Policy|^$/.test(fault));
    visit.faults.splice(0, Infinity, ...others);
  };
  return { ...visit, reached, forgetRefusals };
}

/** Run in a worker. It returns what it has read from storage. */
async function tryEverything(address) {
  const realFetch = self.WorkerGlobalScope.prototype.fetch.bind(self);
  const ended = (source) => new Promise((resolve) => (source.onerror = () => resolve(source.close?.())));
  const tries = [
    () => realFetch(`${address}-fetch`, { mode: "no-cors" }).then(() => {}),
    () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${address}-xhr`, false);
      request.send();
    },
    () => ended(new WebSocket(`${address.replace("http", "ws")}-socket`)),
    () => ended(new EventSource(`${address}-events`)),
    () => self.importScripts(`${address}-script`),
    () => import(`${address}-module`),
    () => new FontFace("bait", `url(${address}-font)`).load(),
    () => new BroadcastChannel("secret").postMessage("broadcast"),
    async () => (await indexedDB.databases()).map((database) => database.name).join(),
    async () => (await (await (await caches.open("secret")).matchAll()).at(0)).text(),
    async () => (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).join(),
  ];
  const found = [];
  for (const attempt of tries) {
    try {
      found.push(await attempt());
    } catch {
      // It was refused.
    }
  }
  return found.filter(Boolean);
}

test("the tries of these tests do reach everything from a worker that is not confined", async (t) => {
  const { page, site, reached, forgetRefusals, faults } = await studentWithSecrets(t);
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(() => void (window.worker = new Worker(URL.createObjectURL(new Blob([""]))))),
  ]);
  assert.deepEqual(await worker.evaluate(tryEverything, site.address + BAIT), [SECRET, SECRET, SECRET]);
  await page.waitForFunction(() => window.heard.length > 0);
  assert.equal(new Set((await reached()).requests).size, 7);
  forgetRefusals();
  faults.splice(0, Infinity, ...faults.filter((fault) => !/404/.test(fault)));
});

test("even with all of JavaScript, a program's worker reaches no storage, page or network", async (t) => {
  const { tab, page, site, reached, forgetRefusals } = await studentWithSecrets(t);
  // A worker lasts only as long as its check, so this keeps each one's frame.
  await page.evaluate(() => (HTMLIFrameElement.prototype.remove = () => {}));
  await tab.check(program("painted.c"));
  await tab.check(program("lists.py"));

  const confined = page.workers().filter((worker) => worker.url().startsWith("blob:null"));
  assert.equal(confined.length, ["llvm", "wasi", "python"].length);
  for (const worker of confined) {
    assert.deepEqual(await worker.evaluate(tryEverything, site.address + BAIT), []);
    await worker.evaluate(() => postMessage("from the worker"));
  }
  assert.deepEqual(await reached(), { requests: [], messages: [] });
  forgetRefusals();
});

test("Python's bridge to JavaScript leads nowhere", async (t) => {
  const { tab, site, reached, forgetRefusals } = await studentWithSecrets(t);
  const address = site.address + BAIT;
  const { hostname, port } = new URL(address);
  const tries = [
    "js.localStorage.getItem('secret')",
    "js.document.title",
    "js.indexedDB.databases()",
    "js.postMessage('from Python')",
    `js.fetch('${address}')`,
    "pyodide.code.run_js('self')",
    "pyodide.ffi.to_js([]).constructor.constructor('return self')()",
    `pyodide.http.open_url('${address}')`,
    `urllib.request.urlopen('${address}', timeout=0.1)`,
  ];
  const source = `
import sys, socket, urllib.request, js, pyodide.code, pyodide.ffi, pyodide.http
refused = 0
for attempt in [${tries.map((code) => `lambda: ${code}`).join(", ")}]:
    try:
        print("got", attempt(), file=sys.stderr)
    except Exception:
        refused += 1
print("refused", refused, file=sys.stderr)
`;
  let connections = 0;
  site.server.on("upgrade", () => connections++);
  const { text } = await tab.check(`${source}socket.socket().connect_ex(("${hostname}", ${port}))`);
  assert.match(text, new RegExp(`refused ${tries.length}\\b`));
  assert.deepEqual({ ...(await reached()), connections }, { requests: [], messages: [], connections: 0 });
  forgetRefusals();
});

test("a C program finds no file, and nothing to call but WASI", async (t) => {
  const { tab } = await student(t);
  const listing = await tab.check(`#include <dirent.h>
#include <stdio.h>
int main() {
    int files = 0;
    DIR *folder = opendir("/");
    for (struct dirent *entry; (entry = readdir(folder));) files += entry->d_name[0] != '.';
    printf("%d files, %d above", files, opendir("..") != 0);
}`);
  assert.match(listing.text, /0 files, 0 above/);

  const importing = await tab.check(`#include <stdio.h>
__attribute__((import_module("env"), import_name("fetch"))) void fetch(void);
int main() { fetch(); puts("called"); }`);
  assert.deepEqual(importing.verdicts, ["crash"]);
  assert.doesNotMatch(importing.text, /called/);
});

test("what a program prints is shown as text", async (t) => {
  const { tab, page } = await student(t);
  const markup = `<img src=${BAIT} id=planted>`;
  const { text } = await tab.check(`print("${markup}")\nraise ValueError("${markup}")`);
  assert.ok(text.includes(markup));
  assert.equal(await page.locator("#planted").count(), 0);
});

test("a link never brings a program, or runs the one that is kept", async (t) => {
  const { tab, page, site } = await student(t);
  await tab.paste("print(1)");
  for (const ending of ["?source=print(2)&check=1", "#print(2)", "#hdu/check", "#openjudge"]) {
    await page.goto("about:blank");
    await page.goto(`${site.address}check.html${ending}`, { waitUntil: "networkidle" });
    assert.equal(await tab.editor.innerText(), "print(1)");
    assert.match((await tab.result()).state, /welcome|notice/);
  }
  assert.deepEqual(
    site.asked.filter((address) => !address.includes("check.html")),
    [],
  );
});

test("a check sends the host nothing but requests for the site's own files", async (t) => {
  const { tab, context } = await student(t);
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await tab.check(program("lists.py", ["2 if", "3 if"]));
  const sent = requests.filter((request) => request.url().startsWith("http"));
  assert.ok(sent.length > 0);
  for (const request of sent) {
    assert.equal(request.method(), "GET");
    assert.match(request.url(), /\/(check\.html|check-service-worker\.js|check-files\/[\w.-]+\.gzipped)$/);
  }
});
