// The published Numberlinks and Simple Loops of SmilingWayne/puzzlekit-dataset, whose folder PUZZLEKIT names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkPath, parse } from "../dist/mazeways.js";
import { ddnumlin } from "./peers.js";
import { checked, line, round, slowest, time } from "./report.js";
import { native, wasm } from "./runners.js";

/** @import { Puzzle } from "../dist/mazeways.js" */
/** @import { Timing } from "./runners.js" */
/** @typedef {{ rows: string[], height: number, width: number }} Published */

const { PUZZLEKIT, DDNUMLIN, DDNUMLIN_SECONDS = "60" } = process.env;

/** @type {(kind: string) => Published[]} A text is its size and then its rows. One has rows of other sizes. */
function published(kind) {
  const file = `${PUZZLEKIT}/assets/data/${kind}/${kind}_dataset.json`;
  return Object.values(JSON.parse(readFileSync(file, "utf8")).data).flatMap(({ problem }) => {
    const [size, ...rows] = String(problem).trim().split("\n");
    const [height, width] = size.split(" ").map(Number);
    const fits =
      rows.length === height && rows.every((it) => it.trim().split(/ +/).length === width);
    return fits ? [{ rows, height, width }] : [];
  });
}

/** @type {(it: Published) => Puzzle} */
const numberlink = ({ rows }) => parse(rows.join("\n"), { numberlink: true })[0];

/** @type {(timings: Timing[]) => Timing} */
const total = (timings) => ({ answer: "", ms: timings.reduce((sum, { ms }) => sum + ms, 0) });

/** @type {(timings: Timing[]) => string} */
function spread(timings) {
  const median = [...timings].sort((a, b) => a.ms - b.ms)[timings.length >> 1];
  return `median ${time(median)}, the slowest ${time(slowest(timings))}`;
}

/** @type {(all: Published[], side: number) => void} */
function everySolution(all, side) {
  const puzzles = all.filter(({ height, width }) => height === side && width === side);
  /** @type {Timing[][]} */
  const [ours, theirs] = [[], []];
  for (const puzzle of puzzles) {
    const counted = native(["count"], JSON.stringify(numberlink(puzzle)));
    const peer = DDNUMLIN ? ddnumlin(DDNUMLIN, puzzle, 1000 * Number(DDNUMLIN_SECONDS)) : undefined;
    ours.push(peer?.answer ? checked(counted, peer.answer) : counted);
    if (peer) theirs.push(peer);
  }
  const stopped = theirs.filter(({ answer }) => !answer).length;
  const ratio = `${time(total(theirs))}: ${round(total(theirs).ms / total(ours).ms)}x`;
  const note = stopped ? `, with ${stopped} stopped after ${DDNUMLIN_SECONDS} s` : "";
  line(
    `Counting ${puzzles.length} Numberlinks of ${side}x${side}, native`,
    `${time(total(ours))} in all (${spread(ours)})${DDNUMLIN ? `; ddnumlin ${ratio}${note}` : ""}`,
  );
}

/** @type {(name: string, puzzles: Puzzle[]) => void} */
function oneSolution(name, puzzles) {
  const timings = wasm(puzzles.map((puzzle) => ({ ask: "findPath", puzzle })));
  for (const [at, { answer }] of timings.entries()) {
    assert.ok(checkPath(puzzles[at], JSON.parse(answer)).solved, JSON.stringify(puzzles[at]));
  }
  const quick = timings.filter(({ ms }) => ms <= 1000).length;
  line(`One solution of ${puzzles.length} ${name}`, `${quick} within 1 s; ${spread(timings)}`);
}

export function publishedPuzzles() {
  if (!PUZZLEKIT) return console.error("Skipped published: PUZZLEKIT does not name its puzzles.");
  const numberlinks = published("NumberLink");
  for (const side of [12, 15]) everySolution(numberlinks, side);
  const small = numberlinks.filter(({ height, width }) => height <= 15 && width <= 15);
  oneSolution("Numberlinks up to 15x15", small.map(numberlink));
  oneSolution(
    "Simple Loops",
    published("SimpleLoop").map(({ rows }) => ({
      grid: rows.map((row) => row.replaceAll(" ", "").replaceAll("-", ".").replaceAll("x", "#")),
      shape: "loop",
      paths: "cover",
    })),
  );
}
