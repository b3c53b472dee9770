import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { codeOf, desktop, level } from "./desktop.js";
import { visitor } from "./tab.js";

const builtIn = (name) => readFileSync(new URL(`../../levels/${name}.ron`, import.meta.url), "utf8");

test("files open from the picker and by a drop, and a large one is refused", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.pick("picked.txt", "\ufeff1 3\r\nrxa\r\n", "File", "Open…");
  await tab.untilTitleIs("picked - Watch");
  await tab.drop("dropped.ron", level("Dropped", ["r..a"]));
  await tab.untilTitleIs("Dropped - Watch");
  const { name, bytes } = await tab.download("File", "Export judge text…");
  assert.deepEqual([name, String(bytes)], ["dropped.txt", "1 4\nr..a\n"]);
  await tab.drop("huge.txt", "#".repeat(5 << 20));
  await tab.untilItSays("huge.txt is past the limit of 4 MiB");
});

test("every export comes as a download", async (t) => {
  const tab = await (await visitor(t)).open(`#watch/${codeOf(level("Errand", ["rxa"]))}`);
  const picture = (entry) => tab.download("File", "Export a picture", entry);

  const svg = await picture("The solved maze as SVG…");
  assert.match(String(svg.bytes), /3 ticks/);
  for (const [entry, type] of [
    ["This moment as PNG…", "png"],
    ["The whole run as GIF…", "gif"],
  ]) {
    const { name, bytes } = await picture(entry);
    assert.equal(name, `errand.${type}`);
    assert.ok((await tab.page.evaluate(countColours, [...bytes])) > 100, `the ${type} is not blank`);
  }
  const pdf = await tab.download("File", "Make a worksheet…", "Save the worksheet…");
  assert.equal(pdf.name, "errand-worksheet.pdf");
  assert.match(pdf.bytes.toString("latin1"), /^%PDF.*Inter/s);
});

async function countColours(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)).size;
}

test("a seed gives the same puzzle as on the desktop", async (t) => {
  const tab = await (await visitor(t)).open();
  for (const kind of ["Rescue", "Warden"]) {
    await tab.press("Shift+G");
    await tab.untilItSays("New puzzle");
    if (kind === "Warden") {
      await tab.press("Tab", "Tab", "Space");
    }
    await tab.click("Generate");
    await tab.until("the puzzle", ({ text }) => !text.includes("Building") && /seed \d+/.test(text));
    const ron = String((await tab.download("File", "Download")).bytes);
    const [, seed] = ron.match(/seed (\d+)/);
    const size = kind === "Warden" ? ["--warden"] : ["--size", "13x17"];
    const expected = desktop(["generate", "--style", "rooms", "--seed", seed, ...size]);
    const rows = (text) => text.match(/#[#.xra]+#/g);
    assert.deepEqual(rows(ron), rows(expected));
  }
});

test("Explain records, compares and shrinks in a worker", async (t) => {
  const maze = desktop(["generate", "--size", "21x21", "--seed", "7"]);
  const tab = await (await visitor(t)).open(`#explain/${codeOf(maze)}`);
  await tab.click("Show me the mistake");
  await tab.screenshot("mistake");
  await tab.click("Compare all");
  await tab.untilItSays(`Dijkstra's algorithm\n${desktop(["solve"], maze)} ticks\nright`);
  await tab.press("Escape", "s");
  await tab.untilItSays("Shrunk to");
});

test("a pack's Warden level is measured in a worker", async (t) => {
  const levels = [builtIn("warden/1-outer-walls/bar-the-gate"), builtIn("showcase/classic")];
  const tab = await (
    await visitor(t)
  ).open(`#${codeOf(`Pack(version: 1, name: "Week 3", levels: [${levels}])`)}`);
  await tab.untilItSays("A pack of 2 levels");
  await tab.click("Edit the pack");
  await tab.until("the goals", ({ text }) => /target 14/i.test(text) && /par 13/i.test(text));
  await tab.screenshot("pack");
  await tab.press("Escape");
  await tab.untilItSays("reaches it");
});

test("a long job leaves the game drawing, and can be cancelled", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.click("File", "Export a picture", "The whole run as GIF…");
  await tab.until("some progress", ({ text }) => /\n[1-9]\d?%/.test(text));
  await tab.click("Cancel");
  await tab.until("the dialog's end", ({ text }) => !text.includes("Exporting"));
  await tab.click("Edit");
  await tab.untilTitleIs("The Classic - Edit");
});
