// An action changes what it is named for, and going back loses nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink, judges } from "../../build/solver/solver.js";
import {
  changeRules,
  choosePath,
  edit,
  keepLengths,
  setChallenge,
  setModulus,
} from "../../www/core/actions.js";
import { fragmentOf } from "../../www/core/link.js";
import { toggleWaypoint } from "../../www/core/marks.js";
import { resize, withAnywhere, withRules } from "../../www/core/rules.js";
import { caseOf, mazeOf } from "../../www/core/state.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, FILE, JUTGE, paste, stateOf, wall } from "./states.js";

const rules = (change) => [changeRules, (maze) => withRules(maze, change)];
const moving = (names) => names.split(" ").map((moves) => rules({ moves }));
const anywhere = (kind, on) => [changeRules, (maze) => withAnywhere(maze, kind, on)];
const star = [edit, (maze) => toggleWaypoint(maze, "visits", [0, 1])];
const JUDGED = after(stateOf({ size: [1, 1] }), paste(FILE, JUTGE));
const judgesOf = ({ doc }) => [doc.judge, doc.pausedJudge];

test("a round trip through other rules gives back the ends, the caption and the chosen path", () => {
  const caption = { title: "Example", note: "Why?", borrowed: true };
  // These ends are where moving up and left would put them.
  const state = stateOf({ grid: ["G..", "...", "..S"] }, caption, { rank: 5n });
  for (const steps of [
    moving("right-down up-left eight up-left right-down four"),
    [anywhere("starts", true), anywhere("starts", false)],
    [rules({ paths: "longest" }), rules({ shape: "loop" }), rules({ paths: "all", shape: "path" })],
    [[keepLengths, [4, 4]], [keepLengths]],
  ]) {
    assert.notEqual(fragmentOf(after(state, steps[0])), fragmentOf(state));
    assert.equal(fragmentOf(after(state, ...steps)), fragmentOf(state));
  }
});

test("going back to the earlier rules keeps what was drawn meanwhile", () => {
  const [eight, four] = moving("eight four");
  const state = after(stateOf({ size: [2, 2] }), eight, wall([0, 1]), four);
  assert.deepEqual(caseOf(state).grid, [".#", ".."]);
});

test("a rule or a mark pauses the judge, which comes back when it goes", () => {
  for (const [away, back] of [
    moving("eight up-left"),
    [star, star],
    [anywhere("goals", true), anywhere("goals", false)],
  ]) {
    const paused = after(JUDGED, away, wall([1, 0]));
    assert.deepEqual(judgesOf(paused), [undefined, JUTGE]);
    assert.equal(decodeLink(fragmentOf(paused)).judge, undefined);
    assert.deepEqual(judgesOf(after(paused, back)), [JUTGE, undefined]);
    assert.deepEqual(judgesOf(after(paused, [chooseJudge], back)), [undefined, undefined]);
  }
});

test("no judge is paused by a wall, another size or bounds on the moves", () => {
  for (const { id } of judges()) {
    const state = after(stateOf({ size: [4, 4] }), [chooseJudge, id]);
    const larger = [edit, (maze) => resize(maze, [5, 5], id)];
    for (const step of [wall([1, 2]), wall([0, 1]), larger, [keepLengths, [6, 6]]])
      assert.equal(after(state, step).doc.judge, id);
  }
});

test("choosing a judge keeps the modulus, and choosing none keeps the path", () => {
  const judged = after(stateOf({ size: [3, 3] }), [setModulus, 7n], [chooseJudge, JUTGE]);
  assert.equal(judged.doc.mod, 7n);
  assert.equal(after(judged, [choosePath, 3n], [chooseJudge]).place.rank, 3n);
});

test("a Length is played and shared on the shortest paths, and its author's rules stay", () => {
  const state = stateOf({ size: [3, 3] }, {}, { rank: 7n });
  const length = after(state, [setChallenge, { challenge: { kind: "length" } }]);
  assert.equal(count(mazeOf(length)), 6n);
  assert.equal(decodeLink(fragmentOf(length)).puzzle.paths, "shortest");
  assert.equal(fragmentOf(after(length, [setChallenge, {}])), fragmentOf(state));
});

test("an end that a smaller board pushes onto a wall opens it, and one left on a wall does not", () => {
  const shrunk = (puzzle) => resize(caseOf(stateOf(puzzle)), [2, 3]).grid;
  assert.deepEqual(shrunk({ grid: ["S..", ".##", "..G"] }), ["...", ".#."]);
  assert.deepEqual(shrunk({ grid: ["G..", ".##", ".S."] }), ["...", "..#"]);
  assert.deepEqual(shrunk({ grid: ["#..", "...", "..."] }), ["#..", "..."]);
});
