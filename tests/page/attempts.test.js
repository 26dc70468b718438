import assert from "node:assert/strict";
import { test } from "node:test";
import { hint } from "../../build/solver/solver.js";
import { undo } from "../../www/core/history.js";
import { attemptOf, caseOf, mazeOf } from "../../www/core/state.js";
import { followHint, touchCells } from "../../www/features/challenges/attempt.js";
import { routeOf, traceOf } from "../../www/play/trace.js";
import { after, stateOf } from "./states.js";

const tracing = (puzzle) => stateOf(puzzle, { challenge: { kind: "trace" } });
const TRACE = tracing({ grid: ["...", ".#.", "..."] });
/** Cells are written as a row's digit and a column's. */
const touch = (how, cells, stroke) => [
  touchCells,
  cells.split(" ").map((cell) => Array.from(cell, Number)),
  how,
  stroke,
];
const cellsOf = (state) =>
  attemptOf(state)
    .cells.map((cell) => cell.join(""))
    .join(" ");

test("a trace begins at S by itself, and takes no move once solved", () => {
  const solved = after(TRACE, touch("step", "01 02 12 22"));
  assert.deepEqual([cellsOf(solved), traceOf(solved).solved], ["00 01 02 12 22", true]);
  assert.equal(after(solved, touch("tap", "21 01")), solved);
});

test("a refused move is explained, is no step to undo, and is forgotten at the next move", () => {
  const refused = after(TRACE, touch("tap", "01 11"));
  assert.deepEqual([cellsOf(refused), cellsOf(undo(refused))], ["00 01", ""]);
  assert.match(refused.moment.remark.text, /wall/);
  assert.equal(after(refused, touch("tap", "02")).moment.remark, undefined);
});

test("a tap goes back to any cell of the path, and a drag only to the one before", () => {
  const drawn = after(TRACE, touch("step", "01 02 12", Symbol()));
  assert.equal(cellsOf(after(drawn, touch("tap", "01"))), "00 01");
  assert.equal(cellsOf(after(drawn, touch("step", "02"))), "00 01 02");
  assert.equal(cellsOf(after(drawn, touch("step", "01"))), "00 01 02 12");
  assert.equal(cellsOf(after(drawn, [undo])), "");
});

test("a drag passes with no message over the cells that a jump clears", () => {
  const leaps = tracing({ size: [1, 5], numbers: [[2, 1, 2, 1, 1]], stride: "jump-exact" });
  const state = after(leaps, touch("passing", "01 02 03"));
  assert.deepEqual([cellsOf(state), state.moment.remark], ["00 02", undefined]);
});

test("hints lead out of a dead end to the goal", () => {
  const follow = [(now) => followHint(now, hint(caseOf(now), routeOf(now)))];
  const stuck = after(tracing({ grid: ["...", ".##", "..."] }), touch("step", "01 02"));
  assert.equal(cellsOf(after(stuck, follow, follow, follow, follow)), "00 10 20 21 22");
});

test("a Sculpt's walls are the player's: few, off the ends, and taken back by a tap", () => {
  const challenge = { kind: "sculpt", walls: 1, paths: 1n };
  const built = after(stateOf({ grid: ["...", ".#.", "..."] }, { challenge }), touch("tap", "01"));
  assert.deepEqual([mazeOf(built).grid[0], caseOf(built).grid[0]], [".#.", "..."]);
  const bare = after(built, touch("tap", "01"));
  assert.equal(cellsOf(bare), "");
  for (const [state, cell] of [
    [built, "02"],
    [bare, "00"],
    [bare, "11"],
  ]) {
    const refused = after(state, touch("tap", cell));
    assert.deepEqual([refused.work, refused.moment.remark.refused], [state.work, true]);
  }
});
