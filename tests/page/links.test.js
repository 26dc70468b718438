import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink } from "../../build/solver/solver.js";
import {
  chooseCase,
  choosePath,
  goTo,
  setCaption,
  setModulus,
  setRun,
} from "../../www/core/actions.js";
import { fragmentOf, openVisit, visitOfLink } from "../../www/core/link.js";
import { attributesOf, visitOfMarkup } from "../../www/core/markup.js";
import { restore, save } from "../../www/core/snapshot.js";
import { caseOf } from "../../www/core/state.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, FILE, JUTGE, paste, stateOf, wall } from "./states.js";

const FRESH = stateOf({ size: [1, 1] });
const reloaded = (state) => openVisit(FRESH, restore(save(state)));
const linked = (state) => openVisit(FRESH, visitOfLink(decodeLink(fragmentOf(state))));
/** A key with no value is as good as none. */
const plain = ({ doc, place, embed }) =>
  JSON.parse(
    JSON.stringify({ doc, place, embed }, (_, it) => (typeof it === "bigint" ? `${it}n` : it)),
  );

const WORKED = after(
  FRESH,
  paste(FILE, JUTGE),
  wall([0, 1]),
  [chooseCase, 1],
  [choosePath, 2n],
  [setModulus, 7n],
  [setCaption, { title: "Ő #1 & 2", note: "Why?" }],
  [goTo, { view: "steps" }],
  [setRun, { step: 3, direction: "to-goal" }],
);

test("a link holds every case with its edits, the judge, the caption and the place", () => {
  const state = { ...WORKED, embed: { editRules: false } };
  const doc = { ...state.doc, borrowed: undefined };
  assert.deepEqual(plain(linked(state)), plain({ ...state, doc }));
});

test("a reload also keeps what no link holds", () => {
  const cells = [[0, 0]];
  for (const state of [
    after(WORKED, [goTo, { view: "check", algorithm: "bfs", seed: 9 }], [setRun, { step: 1 }]),
    after(FRESH, paste(FILE), [goTo, { view: "steps" }]),
    stateOf({ size: [2, 2] }, { title: "An example", borrowed: true }),
    stateOf(
      { size: [2, 2] },
      { challenge: { kind: "guess" }, authored: true, attempt: { cells: [], guess: "0" } },
    ),
    stateOf({ size: [2, 2] }, { challenge: { kind: "trace" }, attempt: { cells }, mod: 7n }),
    stateOf({ size: [2, 2] }, { drafting: true, authored: true, attempt: { cells: [[0, 1]] } }),
    stateOf({ size: [1e6, 1e6], walls: [[5, 5]], moves: "right-down" }),
  ])
    assert.deepEqual(plain(reloaded(state)), plain(state));
});

test("how an algorithm is set survives a link and the element's attributes", () => {
  const rivals = { first: "astar", heuristic: "zero", weight: 0.5, second: "greedy" };
  for (const [algorithm, run] of [
    ["compare", { ...rivals, secondHeuristic: "octile", secondWeight: 2 }],
    ["backtracking", { memo: true, pruning: false, order: ["R", "D", "U", "L"] }],
    ["cost-table", { direction: "to-goal" }],
    ["bfs", { step: 2 }],
  ]) {
    const state = after(
      stateOf({ size: [2, 2] }),
      [goTo, { view: "steps", algorithm }],
      [setRun, run],
    );
    for (const { place } of [linked(state), visitOfMarkup(attributesOf(state), "S.\n.G")])
      assert.deepEqual(place.runs, state.place.runs);
  }
});

test("a path with no number, Check and an open panel survive a link and the element's attributes", () => {
  const path = [
    [0, 0],
    [1, 0],
    [1, 1],
  ];
  for (const shown of [
    { path },
    { view: "check", checking: "code" },
    { view: "check" },
    { view: "steps", algorithm: "backtracking", runs: { backtracking: {} }, panel: "tree" },
  ]) {
    const state = stateOf({ size: [2, 2] }, {}, shown);
    for (const back of [linked(state), visitOfMarkup(attributesOf(state), "S.\n.G")])
      assert.deepEqual(plain(back).place, plain(state).place);
  }
  const link = fragmentOf(stateOf({ size: [2, 2] }, {}, { path }));
  assert.equal(visitOfMarkup({ link, rank: "1" }, "").place.path, undefined);
  assert.throws(() => visitOfMarkup({ path: "[[2, 0]]" }, "S.\n.G"), /outside the board/);
  assert.equal(linked(stateOf({ size: [1, 2] }, {}, { path })).place.path, undefined);
});

test("after a reload, a judge still reads the pasted text in its own way", () => {
  const state = after(reloaded(after(FRESH, paste("0\n"))), [chooseJudge, "komal-is7"]);
  assert.equal(count(caseOf(state)), 104n);
});

test("only a maze from a link is marked as unasked, and a reload keeps that mark", () => {
  assert.equal(reloaded(linked(WORKED)).moment.unasked, true);
  assert.ok(!reloaded(WORKED).moment.unasked);
});

test("a challenge's link holds nothing of the attempt or of the place", () => {
  const [puzzle, challenge] = [{ size: [3, 3] }, { kind: "guess" }];
  const doc = { challenge, mod: 7n, attempt: { cells: [], guess: "12" } };
  const played = stateOf(puzzle, doc, { view: "heat", rank: 11n });
  assert.equal(fragmentOf(played), fragmentOf(stateOf(puzzle, { challenge })));
});
