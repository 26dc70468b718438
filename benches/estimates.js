// How often the estimate's interval holds the published count.
import { estimate } from "../dist/mazeways.js";
import { heading, line, published, round } from "./report.js";

const SEEDS = 20;

/** @type {[name: string, sequence: string, side: number, rules: import("../dist/mazeways.js").Puzzle][]} */
const BOARDS = [
  ["Empty", "A007764", 17, {}],
  ["Empty", "A007764", 20, {}],
  ["Empty", "A007764", 23, {}],
  ["Empty", "A007764", 27, {}],
  ["Covering", "A001184", 17, { paths: "cover" }],
  ["King moves on", "A140518", 11, { moves: "eight" }],
  [
    "Knight's tours of",
    "A165134",
    8,
    { moves: "knight", paths: "cover", starts: "any", goals: "any" },
  ],
];

export function estimates() {
  heading("Board", "Intervals that hold the count", "Of those marked reliable", "Worst factor off");
  for (const [name, sequence, side, rules] of BOARDS) {
    const truth = Math.log10(Number(published(sequence, side)));
    const all = Array.from({ length: SEEDS }, (_, seed) =>
      estimate({ size: [side, side], ...rules }, { seed }),
    );
    const holding = (/** @type {typeof all} */ some) =>
      `${some.filter(({ low, high }) => low <= truth && truth <= high).length} of ${some.length}`;
    const worst = 10 ** Math.max(...all.map(({ log10 }) => Math.abs(log10 - truth)));
    line(
      `${name} ${side}x${side}`,
      holding(all),
      holding(all.filter(({ reliable }) => reliable)),
      String(round(worst)),
    );
  }
}
