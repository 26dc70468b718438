// Long counts on every core, natively and in a tab.
import { availableParallelism } from "node:os";
import { parse } from "../dist/mazeways.js";
import { empty } from "./counting.js";
import { fastGrid, ggcount } from "./peers.js";
import {
  against,
  checked,
  line,
  memory,
  middle,
  published,
  readData,
  round,
  slowest,
  time,
} from "./report.js";
import { native, tab } from "./runners.js";

/** @typedef {import("./runners.js").Timing} Timing */

const CORES = availableParallelism();

/**
 * Each runner's median of three. They take turns, so that a busy minute slows them all alike.
 * @param {string} truth
 * @param {(() => Timing | Promise<Timing>)[]} runners
 */
async function inTurns(truth, runners) {
  /** @type {Timing[][]} */
  const timings = runners.map(() => []);
  for (let turn = 0; turn < 3; turn++) {
    for (const [at, run] of runners.entries()) timings[at].push(checked(await run(), truth));
  }
  return timings.map(middle);
}

/** The peers that are installed. Each of the others gets a line that says so. */
function gridPeers() {
  const { GGCOUNT, FASTGRID } = process.env;
  /** @type {{ name: string, run: (side: number, truth: string) => Timing }[]} */
  const peers = [];
  if (GGCOUNT) peers.push({ name: "GGCount", run: (side) => ggcount(GGCOUNT, side, CORES) });
  else line("Against GGCount", "skipped: set GGCOUNT to its program");
  if (FASTGRID)
    peers.push({
      name: "FastGridPathCounter",
      run: (side, truth) => fastGrid(FASTGRID, side, CORES, BigInt(truth)),
    });
  else line("Against FastGridPathCounter", "skipped: set FASTGRID to its folder");
  return peers;
}

export async function emptyGrids() {
  const peers = gridPeers();
  for (const side of [17, 18]) {
    const [name, truth] = [`Empty ${side}x${side}`, published("A007764", side)];
    const puzzle = JSON.stringify(empty(side));
    const [one, all, inTab, ...theirs] = await inTurns(truth, [
      () => native(["count"], puzzle, 1),
      () => native(["count"], puzzle, CORES),
      async () => (await tab([empty(side)]))[0],
      ...peers.map((peer) => () => peer.run(side, truth)),
    ]);
    /** @param {Timing} ours */
    const compared = (ours) =>
      [
        time(ours),
        ...theirs.map(
          (peer, at) => `${peers[at].name} ${time(peer)}: ${round(peer.ms / ours.ms)}x`,
        ),
      ].join("; ");
    line(`${name} in a tab, ${CORES} cores`, compared(inTab));
    line(`${name}, native, ${CORES} threads`, compared(all));
    against("The same, against one thread", all, "one thread", one);
  }
  const kings = JSON.stringify({ ...empty(10), moves: "eight" });
  const [one, all] = await inTurns(published("A140518", 10), [
    () => native(["count"], kings, 1),
    () => native(["count"], kings, CORES),
  ]);
  against(`King moves on 10x10, native, ${CORES} threads`, all, "one thread", one);
}

export async function largestInATab() {
  const [timing] = await tab([empty(20)]);
  checked(timing, published("A007764", 20));
  line(`Empty 20x20 in a tab, ${CORES} cores`, `${time(timing)}, ${memory(timing)}`);
}

/** Each tab counts one maze, then another, and the first again. */
export async function firstCountInATab() {
  const counts = Object.entries(JSON.parse(readData("mazes/counts.json")));
  const contest = counts.filter(([file]) => !/^(loops|scatter)-/.test(file));
  /** @type {Timing[][]} */
  const runs = [];
  for (const [file, truth] of contest.filter((_, at) => at % 4 === 0)) {
    const [puzzle] = parse(readData(`mazes/${file}`));
    const [first, , again] = await tab([puzzle, empty(3), puzzle]);
    runs.push([first, again].map((timing) => checked(timing, truth)));
  }
  const [first, again] = [0, 1].map((at) => time(slowest(runs.map((run) => run[at]))));
  line(
    `A tab's first contest maze, opened, drawn and counted, the slowest of ${runs.length}`,
    `${first}; again ${again}`,
  );
}
