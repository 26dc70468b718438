import assert from "node:assert/strict";
import { test } from "node:test";
import { undo } from "../../www/core/history.js";
import { PATH_TRACE } from "../../www/features/challenges/trace-path.js";
import { routeOf, traceOf } from "../../www/play/trace.js";
import { stateOf } from "./states.js";
import { stroke } from "./strokes.js";

const tracing = (puzzle) => stateOf(puzzle, { challenge: { kind: "trace" } });
const cellsOf = (state) =>
  routeOf(state)
    .map((cell) => cell.join(""))
    .join(" ");

const drawn = (state, ...strokes) => cellsOf(strokes.reduce(stroke, state));

const ROOM = tracing({ grid: ["S....", ".#...", ".....", "....G"] });

test("a quick drag leaves no gap, forwards or back, and is one step of undo", () => {
  assert.equal(drawn(ROOM, "00 04 24"), "00 01 02 03 04 14 24");
  assert.equal(drawn(ROOM, "00 04 24 04 02"), "00 01 02");
  assert.equal(cellsOf(undo(stroke(ROOM, "00 04 24"))), "00");
});

test("a cut corner goes round the side that is open, or else the nearer one", () => {
  assert.equal(drawn(ROOM, "00 01 12"), "00 01 02 12");
  assert.equal(drawn(ROOM, "00 10 21"), "00 10 20 21");
  assert.equal(drawn(ROOM, "00 02 0.55,2.45 0.8,2.5 13"), "00 01 02 12 13");
  assert.equal(drawn(ROOM, "00 02 0.45,2.55 0.5,2.8 13"), "00 01 02 03 13");
  assert.equal(drawn(ROOM, "00 03 13 02"), "00 01 02");
});

test("a drag that wobbles over an edge stays in its lane", () => {
  assert.equal(drawn(ROOM, "00 02 0.55,3 0.3,4"), "00 01 02 03 04");
});

test("a drag into the path cuts nothing off, and the path catches up when it can", () => {
  assert.equal(drawn(ROOM, "00 04 14 12 02"), "00 01 02 03 04 14 13 12");
  assert.equal(drawn(ROOM, "00 01 11 12"), "00 01 02 12");
  assert.match(stroke(ROOM, "00 01 11").moment.remark.text, /wall/);
});

test("a tap in line steps all the way, or not at all", () => {
  assert.equal(drawn(ROOM, "03", "23"), "00 01 02 03 13 23");
  assert.equal(drawn(ROOM, "01", "31"), "00 01");
  assert.equal(drawn(tracing({ size: [1e9, 1e9] }), "0,900000000"), "00");
});

test("a loop may be begun afresh, and drawn from either end", () => {
  const loop = tracing({ size: [3, 4], shape: "loop", paths: "cover" });
  assert.equal(drawn(loop, "00", "03"), "03");
  assert.equal(drawn(loop, "00 02", "00 20"), "02 01 00 10 20");
  assert.ok(traceOf(stroke(loop, "00 03 23 22 12 11 21 20 00")).solved);
});

test("a king's drag along a diagonal may be well off the line", () => {
  assert.equal(drawn(tracing({ size: [4, 4], moves: "eight" }), "00 0.35,0.65 11"), "00 11");
});

test("on ice, a swipe anywhere slides, a turn slides again, and a swipe back undoes", () => {
  const ice = tracing({ grid: ["S..#.", ".....", "#....", "....G"], stride: "roll" });
  assert.equal(drawn(ice, "21 22"), "00 02");
  assert.equal(drawn(ice, "11 12 22"), "00 02 32");
  assert.equal(drawn(ice, "11 12 22", "24 14"), "00 02");
  assert.equal(drawn(ice, "11 1.2,1.3"), "00");
  assert.equal(drawn(ice, "01", "12"), "00 02 32");
  assert.match(stroke(stroke(ice, "11 12"), "11 12").moment.remark.text, /wall/);
  assert.match(stroke(ice, "21 11").moment.remark.text, /edge/);
  assert.equal(PATH_TRACE.progress(ice).standing[0], "Swipe to slide");
});
