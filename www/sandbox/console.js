// A stand-in for Node's `console`.

import { format, inspect } from "node-inspect-extracted";
import { lacking } from "./gap.js";

/** @typedef {(text: string) => void} Write */

/** Members of Node's console that are missing here. Any other unknown name is the user's mistake. */
const LACKING =
  "Console count countReset dirxml group groupCollapsed groupEnd profile profileEnd timeStamp";

/** @type {(out: Write, err: Write) => object} */
export function createConsole(out, err) {
  /** @type {(write: Write) => (...values: unknown[]) => void} */
  const logger =
    (write) =>
    (...values) =>
      write(`${format(...values)}\n`);
  const [log, error] = [logger(out), logger(err)];
  /** @type {Map<string, number>} */
  const began = new Map();
  // A timing is no part of an answer, so it goes to standard error.
  const timeLog = (label = "default") =>
    error("%s: %dms", label, Math.round(performance.now() - Number(began.get(label))));
  return {
    ...Object.fromEntries(LACKING.split(" ").map((it) => [it, lacking(`\`console.${it}\``)])),
    log,
    info: log,
    debug: log,
    table: log,
    /** @type {(value: unknown, options?: object) => void} */
    dir: (value, options) => log(inspect(value, options)),
    error,
    warn: error,
    trace: error,
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert(holds, ...values) {
      if (!holds) error("Assertion failed:", ...values);
    },
    time: (label = "default") => void began.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
    clear() {},
  };
}
