// Asking the checker, which is `crates/check` in a worker of its own. Every verdict and all advice come from it.

import { chosenLanguage } from "../../scripts/language.js";
import { decompressed, filesOf } from "./downloads.js";
import { brokeDown } from "./engine.js";
import { Host } from "./host.js";

/** @import { Answer, Message, News, Request } from "../types" */

/**
 * The parts that the request needs must have been fetched.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @param {(news: News) => void} onNews
 * @returns {Promise<Answer>}
 */
export async function askChecker(request, signal, onNews = () => {}) {
  const files = filesOf("checker");
  const script = await decompressed(files["worker.js"]).text();
  const program = await decompressed(files["checker.wasm"]).arrayBuffer();
  signal.throwIfAborted();

  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  const ending = new AbortController();
  const host = new Host(ending.signal);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(brokeDown(event.message));
      worker.onmessage = (/** @type {MessageEvent<Message | { kind: "ready" }>} */ { data: message }) => {
        switch (message.kind) {
          case "ready":
            return worker.postMessage(request);
          case "job":
            return host.run(message.job).then((outcome) => worker.postMessage(outcome), reject);
          case "built":
          case "progress":
          case "fault":
            return onNews(message);
          case "checked":
          case "doesNotCompile":
          case "judge":
            return resolve(message);
          case "failed":
            return reject(new Error(message.reason));
        }
      };
      worker.postMessage({ program, language: chosenLanguage() }, [program]);
    });
  } finally {
    worker.onmessage = null;
    worker.terminate();
    URL.revokeObjectURL(address);
    ending.abort();
    host.close();
  }
}
