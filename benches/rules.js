// Visits, loops, arrows, bounds, lengths, checkpoints and costs.
import { lengths, sample } from "../dist/mazeways.js";
import { cold, firstCount, recount } from "./counting.js";
import { graphillion } from "./peers.js";
import { against, checked, inProportion, median, published, slowest, timed } from "./report.js";
import { native } from "./runners.js";

/** @import { Arrow, Cell, Puzzle } from "../dist/mazeways.js" */

/** @type {(text: string) => Cell[]} From text such as "2,3 5,6". */
const cells = (text) => text.split(" ").map((cell) => JSON.parse(`[${cell}]`));

const WALLS = cells("2,3 5,6 7,1");
/** @type {Arrow[]} */
const ARROWS = cells("1,5 7,6 6,8 1,1 6,2 4,7 3,5 8,3 4,3 2,8").map(([row, column], at) => [
  row,
  column,
  /** @type {const} */ (["R", "D", "L", "U"])[at % 4],
]);

export function rulesAgainstGraphillion() {
  /** @type {[string, number, Partial<Puzzle>][]} */
  const rows = [
    ["11x11, four visits", 11, { visits: cells("5,4 1,1 6,4 5,8") }],
    ["Loops on 12x12", 12, { shape: "loop" }],
    ["10x10, ten arrows", 10, { arrows: ARROWS }],
    ["10x10, `within` 30 to 40", 10, { within: [30, 40] }],
  ];
  for (const [name, side, rules] of rows) {
    const peer = graphillion(side, WALLS, cells("0,1 1,0"), rules);
    const { first, again } = recount({ size: [side, side], walls: WALLS, ...rules }, peer.answer);
    against(`${name}, 3 walls, recounting`, again, "Graphillion", peer, firstCount(first));
  }
}

export function furtherRules() {
  /** @type {Puzzle} */
  const open = { size: [12, 12] };
  const all = cold({ ask: "sumOfLengths", puzzle: open });
  timed("`lengths` of 12x12", checked(all, published("A007764", 12)));
  const longest = cold({ ask: "count", puzzle: { ...open, paths: "longest" } });
  timed("`longest` on 12x12", checked(longest, String(lengths(open).at(-1))));

  const oneWay = cold({ ask: "count", puzzle: { size: [100, 100], moves: cells("1,0 0,-1 0,1") } });
  timed("Down, left and right on 100x100", checked(oneWay, 100n ** 99n));

  const trails = corridors();
  const hike = cold({ ask: "longestLength", puzzle: trails });
  timed(
    "141x141 corridors with 36 junctions and arrows, longest",
    checked(hike, lengths(trails).length - 1),
  );

  const covered = [1, 2, 3, 4, 5].map(withCheckpoints).map((puzzle) => {
    const backwards = {
      ...puzzle,
      starts: puzzle.goals,
      goals: puzzle.starts,
      checkpoints: puzzle.checkpoints?.slice().reverse(),
    };
    return checked(
      cold({ ask: "count", puzzle }),
      native(["count"], JSON.stringify(backwards)).answer,
    );
  });
  timed("A covered 8x8 with 12 checkpoints, the slowest of 5", slowest(covered));

  const [small, large] = [316, 1000].map(cheapest);
  timed("Reading 1000x1000 costs and finding the cheapest, native", large);
  inProportion(small, large);
}

/**
 * Junctions in 6 rows and columns, each with arrows on its ways right and down, and winding
 * corridors that make their lengths differ.
 * @returns {Puzzle}
 */
function corridors() {
  const [apart, side] = [28, 141];
  const grid = Array.from({ length: side }, () => Array(side).fill("#"));
  /** @type {Arrow[]} */
  const arrows = [];
  for (let line = 0; line < side; line += apart) {
    for (let from = 0; from + apart < side; from += apart) {
      const bulge = line < side - 1 ? 2 + ((line * 3 + from * 5) % 9) : 0;
      for (let step = 0; step <= apart; step++) {
        const [before, after] = [step, step + 1].map((at) => (at > 13 && at < 17 ? bulge : 0));
        for (let out = Math.min(before, after); out <= Math.max(before, after); out++) {
          grid[line + out][from + step] = ".";
          grid[from + step][line + out] = ".";
        }
      }
      arrows.push([line, from + 1, "R"], [from + 1, line, "D"]);
    }
  }
  return { grid: grid.map((row) => row.join("")), arrows };
}

/** @type {(seed: number) => Puzzle} They are spread evenly along a random covering path. */
function withCheckpoints(seed) {
  /** @type {Puzzle} */
  const board = { size: [8, 8], paths: "cover", starts: [[0, 0]], goals: [[7, 0]] };
  const [path] = sample(board, { seed });
  const checkpoints = Array.from(
    { length: 12 },
    (_, at) => path.cells[Math.round(((at + 1) * 63) / 13)],
  );
  return { ...board, checkpoints };
}

/** Costs from 1 to 9, checked by going the other way. @param {number} side */
function cheapest(side) {
  let state = 1;
  const digit = () => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % 9);
  };
  const numbers = Array.from({ length: side }, () => Array.from({ length: side }, digit));
  const text = JSON.stringify({ size: [side, side], numbers, length: "cost" });
  const back = native(["shortest", "--start", `${side - 1},${side - 1}`, "--goal", "0,0"], text);
  return checked(
    median(() => native(["shortest"], text)),
    back.answer,
  );
}
