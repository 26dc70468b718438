// How soon the reader refuses a text that is just under its limit and holds no maze.
import { checked, median, slowest, timed } from "./report.js";
import { refusal } from "./runners.js";

const BYTES = 2 ** 25 - 64;
/** Each is repeated to fill the text: prose, data, rules, blank lines, brackets and stray cells. */
const KINDS = [
  "some words ",
  "hello world\n",
  "2024-01-01,12.5,foo,7\n",
  "aGVsbG8rd29ybGQvZm9v+Yg==\n",
  "é迷路\n",
  "-----\n",
  "\r\n",
  "[]",
  "{a:",
  '"a" ',
  "x\n",
  ".",
  "12,345,6,78\n1,2\n",
];

export function junk() {
  const timings = KINDS.map((kind) => {
    const text = kind.repeat(Math.floor(BYTES / Buffer.byteLength(kind)));
    return checked(
      median(() => refusal(text)),
      "true",
    );
  });
  timed(`Refusing 32 MiB of junk, the slowest of ${KINDS.length} kinds, native`, slowest(timings));
}
