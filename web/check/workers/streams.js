// A job's output. It is sent as it comes, since a program that never ends is still judged by what it printed.

/** @import { Job, Report } from "../types" */

/** A message for each write would take longer than a program that writes a lot. */
const WRITES_SENT_AT_ONCE = 50;
const LONGEST_WAIT_MS = 50;

class Stream {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #unsent = "";
  /** One byte more than the limit is kept, to show that there was more. */
  room;

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    this.room = mostBytes + 1;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const kept = bytes.subarray(0, this.room);
    this.room -= kept.length;
    this.#unsent += this.#decoder.decode(kept, { stream: true });
  }

  takeUnsent() {
    const text = this.#unsent;
    this.#unsent = "";
    return text;
  }

  end() {
    this.#unsent += this.#decoder.decode();
  }
}

export class Streams {
  #send;
  #output;
  #errors;
  #writes = 0;
  #lastSent = 0;
  #hasRead = false;

  /**
   * @param {Job} job
   * @param {(report: Report) => void} send
   */
  constructor(job, send) {
    this.#send = send;
    this.#output = new Stream(job.mostOutputBytes);
    this.#errors = new Stream(job.mostErrorBytes);
  }

  get hasOverflowed() {
    return this.#output.room === 0;
  }

  noteRead() {
    if (!this.#hasRead) {
      this.#hasRead = true;
      this.#send({ kind: "read" });
    }
  }

  /** @param {Uint8Array} bytes */
  writeOutput(bytes) {
    this.#write(this.#output, bytes);
  }

  /** @param {Uint8Array} bytes */
  writeErrors(bytes) {
    this.#write(this.#errors, bytes);
  }

  end() {
    this.#output.end();
    this.#errors.end();
    this.#flush();
  }

  /**
   * @param {Stream} stream
   * @param {Uint8Array} bytes
   */
  #write(stream, bytes) {
    if (stream.room === 0) {
      return;
    }
    stream.add(bytes);
    this.#writes += 1;
    const isDue = this.#writes <= WRITES_SENT_AT_ONCE || performance.now() - this.#lastSent > LONGEST_WAIT_MS;
    if (isDue || stream.room === 0) {
      this.#flush();
    }
  }

  #flush() {
    this.#lastSent = performance.now();
    this.#send({ kind: "wrote", output: this.#output.takeUnsent(), errors: this.#errors.takeUnsent() });
  }
}
