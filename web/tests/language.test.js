// The site in Chinese, and its font.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CheckTab, student } from "./check-page.js";
import { level } from "./desktop.js";
import { program } from "./programs.js";
import { visitor } from "./tab.js";

const CHINESE = /\p{Script=Han}/u;
const COSTLY_GUARDS = program("lists.py", ["2 if", "3 if"]);

const fontRequests = (site) => site.asked.filter((address) => address.endsWith("/chinese.otf"));
const languageOfPage = (page) => page.getAttribute("html", "lang");

test("in a Chinese browser the game starts in Chinese, and keeps its font for use offline", async (t) => {
  const { open, site, faults } = await visitor(t, { locale: "zh-CN" });
  const tab = await open();
  await tab.find("文件");
  await tab.screenshot("opening-chinese");
  assert.equal(await languageOfPage(tab.page), "zh-CN");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.page.close();

  site.isReachable = false;
  const offline = await open();
  await offline.find("文件");
  assert.equal(fontRequests(site).length, 1);
  // The browser reports its own failed look for a new release.
  faults.splice(0, faults.length, ...faults.filter((fault) => !/fetching the script/.test(fault)));
});

test("in English the font is not fetched until a level has a Chinese name", async (t) => {
  const { open, site } = await visitor(t);
  const tab = await open();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(await languageOfPage(tab.page), "en");
  assert.deepEqual(fontRequests(site), []);

  await tab.drop("named.ron", level("小迷宫", ["r..a"]));
  await tab.untilItSays("小迷宫");
  await tab.until("the font", () => fontRequests(site).length === 1);
});

test("the game's setting carries to check.html", async (t) => {
  const { open, context, site } = await visitor(t);
  const tab = await open();
  await tab.click("File", "Settings…", "简体中文");
  await tab.until("Chinese", async () => (await languageOfPage(tab.page)) === "zh-CN");

  const page = await context.newPage();
  await page.goto(`${site.address}check.html`);
  assert.equal(await page.innerText("h1"), "检查我的程序");
});

test("a language that is picked on check.html carries to the game", async (t) => {
  const { page, open } = await student(t);
  await page.getByLabel("Language of this page").selectOption("zh-CN");
  await (await open()).find("文件");
  await page.reload();
  assert.equal(await languageOfPage(page), "zh-CN");
});

test("the cover says in Chinese that the game's scripts did not come", async (t) => {
  const { context, site, faults } = await visitor(t, { locale: "zh-SG" });
  site.rewrite = (name, read) => (name.endsWith("/catalogues.js") ? Promise.reject() : read(name));
  const page = await context.newPage();
  await page.goto(site.address);
  await page.waitForSelector("#progress", { state: "hidden" });
  assert.match(await page.innerText("#status"), /游戏加载失败/);
  faults.splice(0, faults.length, ...faults.filter((fault) => !/404/.test(fault)));
});

test("check.html in Chinese gives Chinese advice", async (t) => {
  const { tab, page, site } = await student(t, { locale: "zh-CN" });
  assert.match(await page.innerText("#judge-input"), CHINESE);
  await tab.paste(COSTLY_GUARDS);
  await tab.button("检查").click();
  assert.deepEqual((await tab.result()).causes, ["guard-cost"]);
  for (const words of await page.locator("#status, .fault h3, .fault h4, .fault > p").allInnerTexts()) {
    assert.match(words, CHINESE);
  }
  await tab.screenshot("check-fault-chinese");
  assert.deepEqual(fontRequests(site), []);
});

test("check.html changes its language at once, even with storage switched off", async (t) => {
  const { context, site } = await visitor(t);
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  });
  const page = await context.newPage();
  await page.goto(`${site.address}check.html`);
  const tab = new CheckTab(page);
  await tab.check(COSTLY_GUARDS);

  await page.getByLabel("Language of this page").selectOption("zh-CN");
  assert.deepEqual((await tab.result()).causes, ["guard-cost"]);
  assert.match(await page.innerText(".fault h3"), CHINESE);
  assert.match(await page.textContent("#judge-input"), CHINESE);
  assert.equal(await tab.editor.getAttribute("aria-label"), "你的程序");
});
