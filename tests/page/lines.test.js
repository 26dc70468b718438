// Playing a Trace on a maze with pairs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hintLines } from "../../build/solver/solver.js";
import { undo } from "../../www/core/history.js";
import { restore, save } from "../../www/core/snapshot.js";
import { attemptOf, caseOf, isTried } from "../../www/core/state.js";
import { playerInput } from "../../www/features/challenges/gestures.js";
import { followLinesHint } from "../../www/features/challenges/trace-pairs.js";
import { drawnLines } from "../../www/play/lines.js";
import { traceOf } from "../../www/play/trace.js";
import { stateOf } from "./states.js";
import { stroke } from "./strokes.js";

const cells = (text) => text.split(" ").map((cell) => Array.from(cell, Number));
const PAIRS = ["00 03", "10 13", "30 33"].map(cells);
const puzzle = (rules, doc) =>
  stateOf({ size: [4, 4], pairs: PAIRS, ...rules }, { challenge: { kind: "trace" }, ...doc });
const FLOW = puzzle({ paths: "cover" });

const played = (state, ...strokes) => strokes.reduce(stroke, state);
const textOf = (state) =>
  drawnLines(state)
    .map((line) => line.map((cell) => cell.join("")).join(" "))
    .join(" / ");
const drawn = (...strokes) => textOf(played(FLOW, ...strokes));
const remarkOf = (...strokes) => played(FLOW, ...strokes).moment.remark?.text;

test("pairs are joined in any order and from either end, and each drag is one step of undo", () => {
  const joined = played(FLOW, "33 30", "00 03", "13 10");
  assert.equal(traceOf(joined).message, "All the pairs are joined, but 4 cells are still empty.");
  assert.equal(textOf(undo(joined)), "33 32 31 30 / 00 01 02 03");
  assert.ok(isTried(attemptOf(joined)) && !isTried(attemptOf(undo(undo(undo(joined))))));
  const solved = played(joined, "13 23 22 12 11 21 20 10");
  assert.ok(traceOf(solved).solved);
  assert.equal(played(solved, "00", "01 11", "21"), solved);
});

test("a line is picked up on any of its cells, and dragging back shortens it", () => {
  assert.equal(drawn("10 12", "00 01", "11 21"), "00 01 / 10 11 21");
  assert.equal(drawn("10 12 22 12 11"), "10 11");
  assert.equal(drawn("10 11 21 22 12 11"), "10 11");
  // A tap on this cell would join the pair.
  assert.equal(drawn("10 11", "13 23"), "13 23");
});

test("a drag cuts the line that it crosses, which comes back if the same drag retreats", () => {
  assert.equal(drawn("10 13", "00 02 22"), "10 11 / 00 01 02 12 22");
  assert.equal(drawn("10 13", "00 02 22 02 03"), "10 11 12 13 / 00 01 02 03");
  assert.equal(drawn("10 13", "00 02 22", "22 02"), "10 11 / 00 01 02");
});

test("a drag stops at other numbers and at its own, and catches up round a corner", () => {
  assert.equal(remarkOf("00 10"), "Line 1 cannot pass through number 2.");
  assert.equal(drawn("00 10 11"), "00 01 11");
  assert.deepEqual([drawn("00 03 13"), remarkOf("00 03 13")], ["00 01 02 03", undefined]);
  assert.equal(drawn("03 02 12", "10 11 22"), "03 02 12 / 10 11 21 22");
  assert.deepEqual([drawn("21 22"), remarkOf("21 22")], ["", "Begin on a numbered cell."]);
});

test("taps and the keyboard draw cell by cell, and a tap that cuts a line says so", () => {
  assert.equal(drawn("10", "11", "13"), "10 11 12 13");
  assert.equal(drawn("10 11", "00 01", "11", "21"), "00 01 / 10 11 21");
  assert.equal(remarkOf("00", "22"), "That cell is not one move away.");
  const cleared = played(FLOW, "10 13", "13");
  assert.deepEqual([textOf(cleared), textOf(undo(cleared))], ["13", "10 11 12 13"]);
  assert.match(cleared.moment.remark.text, /Undo brings it back/);

  const store = { state: FLOW, act: (act, ...all) => (store.state = act(store.state, ...all)) };
  for (const cell of cells("33 23 21")) playerInput(store).pickCell(cell);
  assert.deepEqual([textOf(store.state), playerInput(store).head], ["33 23 22 21", [2, 1]]);
});

test("a jump lands where the drag ends, and one-way moves are followed backwards from a second cell", () => {
  const numbers = Array(4).fill([3, 3, 3, 3]);
  assert.equal(textOf(stroke(puzzle({ stride: "jump-exact", numbers }), "00 03")), "00 03");
  const oneWay = puzzle({ moves: "right-down" });
  assert.equal(textOf(stroke(oneWay, "13 10")), "13 12 11 10");
  assert.match(stroke(oneWay, "13 23").moment.remark.text, /one-way/);
});

test("without a history, undo takes back a line at a time, and an author's lines survive a reload", () => {
  const reloaded = { ...played(FLOW, "00 03", "10 12"), moves: {} };
  assert.deepEqual([textOf(undo(reloaded)), textOf(undo(undo(reloaded)))], ["00 01 02 03", ""]);
  const own = stroke(puzzle({}, { authored: true }), "00 02");
  assert.deepEqual(restore(save(own)).doc.attempt.lines, [cells("00 01 02")]);
});

test("hints are counted, and lead from a wrong line to a solution", () => {
  let [state, hints] = [stroke(FLOW, "00 01 11 21 20"), 0];
  while (!traceOf(state).solved && hints++ < 30) {
    state = followLinesHint(state, hintLines(caseOf(state), drawnLines(state)));
    assert.ok(traceOf(state).solved || state.moment.remark.reason.text);
  }
  assert.ok(traceOf(state).solved);
  assert.deepEqual(Object.values(state.work.hints), [hints]);
});
