import assert from "node:assert/strict";
import { test } from "node:test";
import { changeRules, chooseTool, edit, keepLengths } from "../../www/core/actions.js";
import { undo } from "../../www/core/history.js";
import { setArrow, toggleWaypoint, turnArrow } from "../../www/core/marks.js";
import { attributesOf, visitOfMarkup } from "../../www/core/markup.js";
import { clear, crop, paint, paintNumber, toMaze } from "../../www/core/maze.js";
import { restore, save } from "../../www/core/snapshot.js";
import { toBars } from "../../www/core/solver/histogram.js";
import { caseOf, toolOf, waitingTool } from "../../www/core/state.js";
import { followHint, touchCells } from "../../www/features/challenges/attempt.js";
import { traceOf } from "../../www/play/trace.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, JUTGE, paste, stateOf } from "./states.js";

const cells = (text) => text.split(" ").map((cell) => Array.from(cell, Number));
const ROOM = toMaze({ size: [3, 3] });
const MARKED = {
  size: [3, 3],
  arrows: [[0, 2, "D"]],
  visits: cells("11 21"),
  checkpoints: cells("12 01"),
  within: [4, null],
  climb: [null, 1],
};

test("a mark that is taken away leaves no key behind, and later checkpoints move up", () => {
  const toggled = (kind, text) =>
    cells(text).reduce((now, at) => toggleWaypoint(now, kind, at), ROOM);
  assert.deepEqual(toggled("visits", "11 11"), ROOM);
  assert.deepEqual(toggled("checkpoints", "21 01 11 01").checkpoints, cells("21 11"));
  assert.deepEqual(setArrow(setArrow(ROOM, [1, 1], "R", true), [1, 1], "R", false), ROOM);
});

test("an arrow turns through the ways that a move may go, and then goes", () => {
  function turns(moves) {
    const seen = [];
    let maze = turnArrow({ ...ROOM, moves }, [1, 1]);
    for (; maze.arrows; maze = turnArrow(maze, [1, 1])) seen.push(maze.arrows[0][2]);
    return seen.join(" ");
  }
  assert.equal(turns("four"), "R D L U");
  assert.equal(turns("right-down"), "R D");
  assert.equal(turns("knight"), "DR DL UL UR");
});

test("walls spare stars, stars open walls, and brushes pass over walls", () => {
  const walled = paint(toggleWaypoint(ROOM, "visits", [1, 1]), cells("10 11 12"), true);
  assert.equal(walled.grid[1], "#.#");
  assert.equal(toggleWaypoint(walled, "checkpoints", [1, 0]).grid[1], "..#");
  assert.deepEqual(paintNumber(walled, cells("10 11 13"), 7).numbers[1], [1, 7, 1]);
});

test("cropping drops the marks that it cuts off, and Clear drops all but keeps the rules", () => {
  const cropped = crop(toMaze(MARKED), [2, 2]);
  assert.deepEqual([cropped.visits, cropped.checkpoints], [cells("11"), cells("01")]);
  assert.ok(!("arrows" in cropped));
  assert.deepEqual(clear(toMaze(MARKED)), { ...ROOM, within: [4, null], climb: [null, 1] });
});

test("what clashes with loops is refused either way round, and is no step to undo", () => {
  const loop = [changeRules, (maze) => ({ ...maze, shape: "loop" })];
  const clashing = [
    [edit, (maze) => toggleWaypoint(maze, "checkpoints", [1, 1])],
    [edit, (maze) => turnArrow(maze, [1, 1])],
    [changeRules, (maze) => ({ ...maze, moves: "right-down" })],
    [changeRules, (maze) => ({ ...maze, paths: "meet" })],
  ];
  for (const [first, second] of clashing.flatMap((step) => [
    [loop, step],
    [step, loop],
  ])) {
    const before = after(stateOf(ROOM), first);
    const { doc, past, moment } = after(before, second);
    assert.equal(doc, before.doc);
    assert.equal(past.length, 1);
    assert.match(moment.remark.text, /loop/);
  }
});

test("no tool changes a rule, and one that needs a rule draws nothing until it is in force", () => {
  const state = stateOf(ROOM);
  for (const tool of ["costs", "heights", "numbers"]) {
    const chosen = after(state, [chooseTool, tool]);
    assert.equal(chosen.doc, state.doc);
    assert.deepEqual([waitingTool(chosen), toolOf(chosen)], [tool, "move"]);
  }
  const byCost = [changeRules, (maze) => ({ ...maze, length: "cost" })];
  assert.equal(toolOf(after(state, [chooseTool, "costs"], byCost)), "costs");
  assert.equal(toolOf(undo(after(state, byCost, [chooseTool, "costs"]))), "walls");
});

test("keeping some lengths leaves an example its title, and keeping all removes the rule", () => {
  const kept = after(stateOf(ROOM, { title: "Room", borrowed: true }), [keepLengths, [6, 8]]);
  assert.deepEqual([kept.doc.title, caseOf(kept).within], ["Room", [6, 8]]);
  assert.deepEqual(caseOf(after(kept, [keepLengths, undefined])), ROOM);
});

test("a judge removes the rules that it does not have, and a bare board takes only those that suit it", () => {
  const state = stateOf({ ...ROOM, shape: "loop", within: [4, 6], climb: [0, 0], length: "cost" });
  const rulesIn = (next) => ["shape", "within", "climb"].filter((key) => key in caseOf(next));
  assert.deepEqual(rulesIn(after(state, [chooseJudge, JUTGE])), []);
  const pasted = after(state, paste("..#\n...\n..."));
  assert.deepEqual([rulesIn(pasted), caseOf(pasted).length], [["shape"], "moves"]);
});

test("every rule and the Lengths view survive a reload and the element's attributes", () => {
  for (const puzzle of [MARKED, { size: [3, 3], shape: "loop", paths: "longest" }]) {
    const state = stateOf(puzzle, {}, { view: "lengths" });
    for (const back of [restore(save(state)), visitOfMarkup(attributesOf(state), "...\n...\n...")])
      assert.deepEqual([caseOf(back), back.place.view], [caseOf(state), "lengths"]);
  }
  assert.throws(() => visitOfMarkup({ within: "30" }, ""), /within="30" must be a list such as/);
});

test("in markup, a cost of 0 is no wall", () => {
  const visit = visitOfMarkup({ length: "cost" }, "0 3 1\n1 0 1\n4 2 1");
  assert.deepEqual(caseOf(visit).numbers.flat(), [0, 3, 1, 1, 0, 1, 4, 2, 1]);
});

test("a traced loop is closed by the player, or by a hint, and a wrong one can be reopened", () => {
  const playing = (rules) =>
    stateOf({ ...ROOM, shape: "loop", ...rules }, { challenge: { kind: "trace" } });
  const draw = (text) => [touchCells, cells(text), "step"];
  const open = after(playing(), draw("11 01 00 10"));
  assert.equal(traceOf(open).solved, false);
  assert.equal(traceOf(after(open, [touchCells, cells("11"), "tap"])).solved, true);
  assert.equal(traceOf(after(open, [followHint, { takeBack: 0, message: "" }])).solved, true);

  const short = after(playing({ within: [6, 6] }), draw("11 01 00 10 11"));
  assert.deepEqual([traceOf(short).complete, traceOf(short).solved], [true, false]);
  assert.equal(traceOf(after(short, draw("10 20 21 11"))).solved, true);
});

test("bars skip impossible lengths, keep gaps, and scale counts too large for a float", () => {
  const huge = 10n ** 400n;
  const bars = toBars([0n, 1n, 0n, 0n, 0n, 4n * huge, 0n, huge]);
  assert.deepEqual(
    bars.map(({ moves }) => moves),
    [1, 3, 5, 7],
  );
  assert.deepEqual(
    bars.map(({ height }) => height.toFixed(3)),
    ["0.000", "0.000", "1.000", "0.250"],
  );
  assert.deepEqual(
    bars.map(({ logHeight }) => logHeight > 0),
    [true, false, true, true],
  );
  assert.deepEqual(toBars([]), []);
});
