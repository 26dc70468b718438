// Imitates as much of Node as solutions use to read standard input and to print. Using anything
// else throws a `Gap` (see gap.js).

/** @import { Write } from "./console.js" */
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { createConsole } from "./console.js";
import { createFs, textOf } from "./fs.js";
import { lacking, noteGap, partial } from "./gap.js";
import { readline } from "./stdin.js";
import { createTimers } from "./timers.js";

export const FILE = "solution.js";
const MAX_CHARACTERS = 32 << 20;

/** What `process.exit` throws. */
export class Exit extends Error {
  name = "Exit";

  /** @param {number} [status] */
  constructor(status) {
    super(`status ${status}`);
    this.status = status;
  }
}

/**
 * @param {string} input
 * @param {Record<string, any>} libraries What `require` gives, besides Node's own modules.
 */
export function createNode(input, libraries) {
  /** @type {string[][]} */
  const [out, err] = [[], []];
  let [characters, hasExited] = [0, false];
  /** @type {Write} */
  function count(text) {
    characters += text.length;
    if (characters >= MAX_CHARACTERS) throw new Exit(1);
  }
  /** @type {(stream: string[]) => Write} */
  const writer = (stream) => (text) => {
    if (hasExited) return;
    count(text);
    stream.push(text);
  };
  const [print, complain, timers] = [writer(out), writer(err), createTimers()];
  const [defer, Buffer] = [timers.globals.setImmediate, libraries.buffer?.Buffer];
  const { fs, written } = createFs(input, { print, complain, count, defer, Buffer });

  /** @type {(name: string, fd: number, write: Write) => object} */
  const outputStream = (name, fd, write) =>
    partial(name, {
      fd,
      isTTY: undefined,
      /** @type {(data: unknown, ...rest: unknown[]) => boolean} The callback may follow an encoding. */
      write(data, ...rest) {
        write(textOf(data));
        const callback = rest.at(-1);
        if (typeof callback === "function") timers.nextTick(callback);
        return true;
      },
    });
  const events = new EventEmitter();
  const process = partial(
    "process",
    Object.assign(events, {
      stdin: fs.createReadStream(0),
      stdout: outputStream("process.stdout", 1, print),
      stderr: outputStream("process.stderr", 2, complain),
      argv: ["node", FILE],
      env: {},
      platform: "linux",
      exitCode: 0,
      cwd: () => ".",
      nextTick: timers.nextTick,
      exit,
    }),
  );

  /** @type {(status?: number) => never} */
  function exit(status = process.exitCode) {
    const listeners = events.listeners("exit");
    events.removeAllListeners("exit");
    for (const listener of listeners) listener(status);
    hasExited = true;
    throw new Exit(status);
  }

  /** @type {Record<string, object>} */
  const builtIn = {
    fs,
    os: { EOL: "\n" },
    path: { join: String, resolve: String, dirname: String },
    perf_hooks: { performance },
    readline,
    util: { format, inspect },
  };
  /** @type {Record<string, object>} */
  const modules = { ...libraries, process, events: EventEmitter };
  /** @param {string} name */
  function require(name) {
    const bare = name.replace(/^node:/, "");
    if (builtIn[bare]) return partial(bare, builtIn[bare]);
    if (name.startsWith(".")) return lacking("the other files of your project");
    return modules[bare] ?? lacking(`the module \`${name}\``);
  }
  const module = { exports: {} };
  require.main = module;

  const globals = {
    ...timers.globals,
    setInterval: lacking("`setInterval`"),
    Buffer: Buffer ?? lacking("`Buffer`"),
    console: createConsole(print, complain),
    global: globalThis,
    process,
    require,
    module,
    exports: module.exports,
    __dirname: ".",
    __filename: FILE,
  };
  /** Gives the program its input, and ends it once it has nothing left to do. */
  async function finish() {
    await timers.drain();
    exit();
  }
  /** The program's output. If it printed nothing, a file that it wrote counts instead, as on USACO. */
  function output() {
    const files = [...written.values()].filter(Boolean);
    if (out.some(Boolean)) return out.join("");
    if (files.length > 1) noteGap("a way to tell which of several files is the output");
    return files[0] ?? "";
  }
  return { globals, output, err, count, finish, isFlooded: () => characters >= MAX_CHARACTERS };
}
