// check.html in a tab of real Chromium.

import { frames, screenshot, visitor } from "./tab.js";

/** A new visitor, with the page open. */
export async function student(test, { fragment = "", ...options } = {}) {
  const visit = await visitor(test, { viewport: { width: 1366, height: 768 }, ...options });
  const page = await visit.context.newPage();
  await page.goto(`${visit.site.address}check.html${fragment}`);
  return { ...visit, page, tab: new CheckTab(page) };
}

export class CheckTab {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async paste(text) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+A");
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  async check(text) {
    if (text !== undefined) {
      await this.paste(text);
    }
    await this.button("Check").click();
    return this.result();
  }

  /** Waits for the check to end. */
  async result() {
    const panel = await this.page.waitForSelector('#result:not([data-state="busy"])');
    return panel.evaluate((panel) => ({
      state: panel.dataset.state,
      causes: Array.from(panel.querySelectorAll(".fault"), (fault) => fault.dataset.cause),
      verdicts: Array.from(panel.querySelectorAll(".fault"), (fault) => fault.dataset.verdict),
      text: panel.innerText,
    }));
  }

  async untilItSays(words) {
    await this.page.locator("#result").getByText(words).first().waitFor();
  }

  /** The editor draws only the lines that are in view. */
  async litLines() {
    await this.frames(3);
    return this.page.locator(".line-at-fault").allTextContents();
  }

  frames(count) {
    return frames(this.page, count);
  }

  screenshot(name) {
    return screenshot(this.page, name);
  }
}
