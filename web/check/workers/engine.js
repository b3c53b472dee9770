// What each confined worker does: it starts its engine, and then runs one job after another.

import { giveFiles } from "./given-files.js";
import { Streams } from "./streams.js";

/** @import { End, Order, Report, Result } from "../types" */
/** @typedef {(order: Order, streams: Streams) => Promise<() => Result | Promise<Result>>} PrepareJob What it returns runs the job, and is timed. */

/** The checker wants the student's own line, which is among the innermost calls. */
const MOST_CALLS = 30;

/** @param {() => Promise<PrepareJob>} startEngine */
export function serveJobs(startEngine) {
  // The port stays in this function, so a program that reaches the worker's globals cannot talk to the page.
  onmessage = async ({ data: files, ports: [port] }) => {
    onmessage = null;
    const send = (/** @type {Report} */ report) => port.postMessage(report);
    const fail = (/** @type {unknown} */ cause) => send({ kind: "failed", reason: String(cause) });
    try {
      giveFiles(files);
      const prepareJob = await startEngine();
      port.onmessage = ({ data: order }) => runAndReport(prepareJob, order, send).catch(fail);
      send({ kind: "ready" });
    } catch (cause) {
      fail(cause);
    }
  };
}

/**
 * @param {PrepareJob} prepareJob
 * @param {Order} order
 * @param {(report: Report) => void} send
 */
async function runAndReport(prepareJob, order, send) {
  const streams = new Streams(order.job, send);
  const run = await prepareJob(order, streams);
  send({ kind: "started" });
  const began = performance.now();
  const result = await run();
  const microseconds = Math.round((performance.now() - began) * 1000);
  streams.end();
  send({ kind: "ended", microseconds, result });
}

/**
 * @param {unknown} cause What stopped a WebAssembly program.
 * @returns {End}
 */
export function trapOf(cause) {
  const error = cause instanceof Error ? cause : new Error(String(cause));
  const places = (error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g);
  const calls = Array.from(places, ([, offset]) => Number(offset)).slice(0, MOST_CALLS);
  return { kind: "trapped", message: error.message, calls };
}
