// Stand-ins for Node's `process.stdin` and `readline`. The input comes in one piece, as from a
// pipe.

/** @import { Write } from "./console.js" */
/** @import { Defer } from "./timers.js" */
import { EventEmitter } from "events";
import { partial } from "./gap.js";

/** @typedef {(encoding?: unknown) => string | Uint8Array} Read Gives the whole input. */

export class Stdin extends EventEmitter {
  /** @type {(whole: Read, defer: Defer) => Stdin} */
  static create = (whole, defer) => partial("process.stdin", new Stdin(whole, defer));

  constructor(/** @type {Read} */ whole, /** @type {Defer} */ defer) {
    super();
    /** @type {{ encoding?: string, isRead: boolean, isFlowing: boolean, whole: Read, defer: Defer }} */
    this.state = { encoding: undefined, isRead: false, isFlowing: false, whole, defer };
    // The input waits for its first reader, however late that comes.
    this.on("newListener", (event) => ["data", "readable"].includes(event) && this.resume());
  }

  fd = 0;
  isTTY = undefined;

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.state.encoding = encoding;
    return this;
  }

  resume() {
    if (!this.state.isFlowing) this.state.defer(() => this.flow());
    this.state.isFlowing = true;
    return this;
  }

  pause() {
    return this;
  }

  read() {
    if (this.state.isRead) return null;
    this.state.isRead = true;
    return this.state.whole(this.state.encoding);
  }

  async *[Symbol.asyncIterator]() {
    yield this.resume().read();
  }

  /** Emits the whole input, and then the end of the stream. */
  flow() {
    this.emit("readable");
    this.emit("data", this.state.whole(this.state.encoding));
    this.emit("end");
    this.emit("close");
  }
}

class Interface extends EventEmitter {
  closed = false;
  /** @type {((line: string) => void) | undefined} The callback of `question`, which gets the next line instead of the listeners. */
  asking = undefined;

  constructor(/** @type {Stdin} */ stdin, /** @type {{ write: Write } | undefined} */ output) {
    super();
    this.output = output;
    this.lines = String(stdin.state.whole("utf8")).replace(/\n$/, "").split("\n");
    stdin.once("data", () => {
      for (const line of this.lines) {
        if (this.closed) return;
        const { asking } = this;
        this.asking = undefined;
        if (asking) asking(line);
        else this.emit("line", line);
      }
    });
    stdin.once("end", () => this.close());
  }

  /** @type {(prompt: string, listener: (line: string) => void) => void} */
  question(prompt, listener) {
    this.output?.write(prompt);
    this.asking ??= listener;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}

export const readline = {
  /** @type {(options: any, output?: { write: Write }) => object} It takes the two streams, or an object with them. */
  createInterface(options, output) {
    const streams = options instanceof Stdin ? { input: options, output } : options;
    return partial("readline.Interface", new Interface(streams.input, streams.output));
  },
};
