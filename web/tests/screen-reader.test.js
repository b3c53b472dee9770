// Playing with the keyboard, knowing only what Chromium's accessibility tree says.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visitor } from "./tab.js";

const WAY_BACK = { Right: "Left", Down: "Up", Up: "Down", Left: "Right" };

class Listener {
  static async open(t) {
    const listener = new Listener();
    listener.tab = await (await visitor(t)).open();
    listener.session = await listener.tab.page.context().newCDPSession(listener.tab.page);
    return listener;
  }

  /** The name of the control that has the focus, and the words of the live region. */
  async read() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const property = (node, name) => node.properties?.find((found) => found.name === name)?.value;
    const game = nodes.find((node) => node.role?.value === "application");
    const active = property(game, "activedescendant")?.relatedNodes[0].backendDOMNodeId;
    const region = nodes.find((node) => property(node, "live")?.value === "polite");
    return {
      focus: nodes.find((node) => node.backendDOMNodeId === active)?.name.value,
      news: nodes.find((node) => node.parentId === region.nodeId)?.name.value ?? "",
    };
  }

  /** Returns the news that the key brings. */
  async press(key, pattern) {
    const before = (await this.read()).news;
    await this.tab.press(key);
    return this.tab.until(String(pattern), async () => {
      const { news } = await this.read();
      return news !== before && pattern.test(news) && news;
    });
  }

  async moveFocusTo(name, key) {
    const passed = [];
    while (passed.at(-1) !== name) {
      assert.ok(passed.length < 40, `"${name}" is not among ${passed}`);
      await this.tab.press(key);
      passed.push((await this.read()).focus);
    }
  }

  /** Tries each way that is not a wall, as someone in the dark would. Returns whether Angel is free. */
  async feelTheWay(surroundings, seen = new Set()) {
    if (surroundings.includes("Angel is free")) {
      return true;
    }
    const [place] = surroundings.match(/At row \d+, column \d+/);
    if (seen.has(place)) {
      return false;
    }
    seen.add(place);
    for (const [side, back] of Object.entries(WAY_BACK)) {
      if (!surroundings.includes(`${side}: wall`)) {
        if (await this.feelTheWay(await this.press(`Arrow${side}`, /Down: |Angel is free/), seen)) {
          return true;
        }
        await this.press(`Arrow${back}`, /Down: /);
      }
    }
    return false;
  }
}

test("a Rescue level is won from the opening screen", async (t) => {
  const listener = await Listener.open(t);
  assert.equal((await listener.read()).focus, "The maze");
  await listener.moveFocusTo("Start", "Tab");
  await listener.press("Enter", /Enter: Begin/);
  assert.ok(await listener.feelTheWay(await listener.press("Enter", /First Steps.*Down: /s)));
});

test("a Warden level is won from the opening screen", async (t) => {
  const listener = await Listener.open(t);
  await listener.moveFocusTo("File", "F10");
  await listener.moveFocusTo("Levels", "Tab");
  await listener.tab.press("Enter");
  await listener.moveFocusTo("Play the Warden campaign", "ArrowDown");
  await listener.press("Enter", /Enter: Begin/);
  await listener.press("Enter", /Bar the Gate/);
  // The team's route is where a barricade belongs.
  for (;;) {
    assert.match(await listener.press("ArrowRight", /Down: /), /It is on the route/);
    if ((await listener.press("Enter", /Still|could do better/)).includes("could do better")) {
      break;
    }
    await listener.press("z", /now takes/);
  }
  await listener.press("Space", /3 stars of 3/);
});

test("a reader's own press wakes the resting game", async (t) => {
  const { tab } = await Listener.open(t);
  await tab.press("End");
  await tab.pauseToThink();
  await tab.page.getByRole("button", { name: "Edit", exact: true }).dispatchEvent("click");
  await tab.untilTitleIs("The Classic - Edit");
});
