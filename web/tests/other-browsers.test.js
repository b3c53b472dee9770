import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf, level } from "./desktop.js";
import { program } from "./programs.js";
import { BROWSERS, BrowserWindow } from "./window.js";

for (const browser of Object.keys(BROWSERS)) {
  test(`in ${browser} a link is opened and won, its stars outlast a reload, and a file is picked`, async (t) => {
    // A step too many at the turn would miss par.
    const window = await BrowserWindow.open(
      t,
      browser,
      `#${codeOf(level("Errand", ["r...", "#.##", "#.a#"]))}`,
    );
    await window.untilItSays("par 4");
    await window.pauseToThink();
    await window.press("Right", "Down", "Down", "Right");
    await window.untilItSays("nobody could have been quicker");
    assert.deepEqual(window.screen.faults, []);

    await window.reload();
    await window.untilItSays("Your best: 4");

    await window.click("File", "Open…");
    await window.pick("picked.ron", level("Picked", ["r.a"]));
    await window.until("the picked level", ({ title }) => title.startsWith("Picked"));
    assert.deepEqual(window.screen.faults, []);
  });
}

/** Run in check.html. It drops each source as a file, presses Check, and reports what was found. */
async function checkEach(sources) {
  const panel = document.getElementById("result");
  const found = [];
  const report = () =>
    fetch("report", { method: "POST", body: JSON.stringify({ found, text: panel.innerText }) });
  const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
  for (const source of sources) {
    const picker = document.getElementById("picker");
    const transfer = new DataTransfer();
    transfer.items.add(new File([source], "mine.txt"));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
    while (picker.value) {
      await pause();
    }
    document.getElementById("check").click();
    while (panel.dataset.state === "busy") {
      await Promise.all([report(), pause()]);
    }
    const fault = panel.querySelector(".fault");
    found.push(
      fault ? `${fault.dataset.cause}, ${fault.querySelector(".line span")?.textContent}` : panel.innerText,
    );
  }
  await report();
}

for (const browser of Object.keys(BROWSERS)) {
  test(`in ${browser} check.html finds a fault and its line, in C++ and in Python`, async (t) => {
    const sources = [program("times.cpp", ["+ 1 +", "+ 1 + 2 *"]), program("lists.py", ["2 if", "3 if"])];
    const code = `onload = () => (${checkEach})(${JSON.stringify(sources)})`;
    const window = await BrowserWindow.launch(t, browser, "check.html", code);
    await window.until("the first result", ({ found }) => found?.length >= 1);
    await window.until("the second result", ({ found }) => found.length === 2);
    assert.deepEqual(window.screen.found, ["guard-cost, Go to line 30", "guard-cost, Go to line 19"]);
  });
}
