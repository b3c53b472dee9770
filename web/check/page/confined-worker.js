// A worker that can reach nothing.
//
// It is started by a sandboxed frame, so its origin is no site's, and it has no storage and no way to the page.
// It takes on that frame's policy, which allows no connection, no script from an address, and no `eval`.

/**
 * @param {string} script
 * @param {Record<string, Blob>} files
 * @returns {{ port: MessagePort, stop: () => void }} The port carries an engine's orders and reports.
 */
export function startConfinedWorker(script, files) {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const policy = `default-src 'none'; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'; worker-src blob:`;
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <script nonce="${nonce}">(${insideTheFrame})()</script>`;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage({ script, files }, "*", [port2]), {
    once: true,
  });
  document.body.append(frame);
  return {
    port: port1,
    stop() {
      port1.close();
      frame.remove();
    },
  };
}

/** This is copied into the frame as text, so it can use nothing else of this file. */
function insideTheFrame() {
  onmessage = ({ data, source, ports }) => {
    if (source === parent) {
      onmessage = null;
      const worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
      worker.postMessage(data.files, [...ports]);
    }
  };
}
