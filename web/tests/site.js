// The built site, served from a folder of a plain host that sends no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { text } from "node:stream/consumers";

const SITE = new URL("../../target/site/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

export class Site {
  /** What has been sent, as `{ name, bytes }`. */
  sent = [];
  /** The address of every request, answered or not. */
  asked = [];
  isReachable = true;
  /** It changes what the host has: `(name, read) => bytes`. */
  rewrite = (name, read) => read(name);

  /** It is given the text of each POST. */
  onPost = () => {};

  static async serve() {
    const site = new Site();
    site.server = createServer((request, response) => site.#answer(request, response));
    await new Promise((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    return site;
  }

  async #answer(request, response) {
    this.asked.push(request.url);
    if (!this.isReachable) {
      request.socket.destroy();
      return;
    }
    if (request.method === "POST") {
      this.onPost(await text(request).catch(() => undefined));
      response.end();
      return;
    }
    const name = request.url.replace(FOLDER, "").split("?")[0] || "index.html";
    try {
      const bytes = await this.rewrite(name, (file) => readFile(new URL(file, SITE)));
      this.sent.push({ name, bytes: bytes.length });
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
