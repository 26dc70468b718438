// Long counts on every core, natively and in a tab.
import { availableParallelism } from "node:os";
import { parse } from "../dist/mazeways.js";
import { empty } from "./counting.js";
import {
  against,
  checked,
  line,
  median,
  memory,
  published,
  readData,
  slowest,
  time,
} from "./report.js";
import { ggcount, native, tab } from "./runners.js";

const CORES = availableParallelism();

export async function againstGGCount() {
  const program = process.env.GGCOUNT;
  if (!program) return line("Against GGCount", "skipped: set GGCOUNT to its program");
  for (const side of [17, 18]) {
    const [name, truth] = [`Empty ${side}x${side}`, published("A007764", side)];
    const peer = checked(ggcount(program, side, CORES), truth);
    const [one, all] = [1, CORES].map((threads) =>
      median(() => checked(native(["count"], JSON.stringify(empty(side)), threads), truth)),
    );
    const tabs = [
      ...(await tab([empty(side)])),
      ...(await tab([empty(side)])),
      ...(await tab([empty(side)])),
    ];
    const inTab = tabs.map((timing) => checked(timing, truth)).sort((a, b) => a.ms - b.ms)[1];
    against(`${name} in a tab, ${CORES} cores`, inTab, "GGCount", peer);
    against(`${name}, native, ${CORES} threads`, all, "GGCount", peer);
    against("The same, against one thread", all, "one thread", one);
  }
  const kings = JSON.stringify({ ...empty(10), moves: "eight" });
  const [one, all] = [1, CORES].map((threads) =>
    checked(native(["count"], kings, threads), published("A140518", 10)),
  );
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
  /** @type {import("./runners.js").Timing[][]} */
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
