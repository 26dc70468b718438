import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, hint, makePuzzle } from "../../build/solver/solver.js";
import { setCaption } from "../../www/core/actions.js";
import { undo } from "../../www/core/history.js";
import { fragmentOf, openVisit, visitOfLink } from "../../www/core/link.js";
import { attemptOf, caseOf } from "../../www/core/state.js";
import { resultOf } from "../../www/core/work/work.js";
import { followHint } from "../../www/features/challenges/attempt.js";
import { turnTo } from "../../www/features/challenges/set-card.js";
import { recordResult, tally } from "../../www/play/outcome.js";
import {
  entryOf,
  isDaily,
  ofTheDay,
  openEntry,
  PUZZLE_KINDS,
  recogniseEntry,
  resultOfEntry,
  titleOfEntry,
} from "../../www/play/supply.js";
import { routeOf } from "../../www/play/trace.js";
import { after, stateOf } from "./states.js";

function newStore() {
  const store = {
    state: stateOf({ size: [2, 2] }),
    ask: (_, recipe) => ({ value: makePuzzle(recipe) }),
    act: (action, ...values) => (store.state = action(store.state, ...values)),
  };
  return store;
}

async function opened(entry) {
  const store = newStore();
  await openEntry(store, entry);
  return store.state;
}

/** The library entry that another browser would recognise in a state's link. */
function entryOfLink(state) {
  const store = newStore();
  store.act(openVisit, visitOfLink(decodeLink(fragmentOf(state))));
  recogniseEntry(store);
  return entryOf(store.state);
}

test("the puzzle of the day changes at local midnight, and four weeks bring every kind and level", () => {
  const at = (day, hour, minute) => ofTheDay(new Date(2027, 1, day, hour, minute));
  assert.deepEqual(at(3, 0, 0), at(3, 23, 59));
  assert.equal(titleOfEntry(at(3, 0, 0)), "Puzzle of the day, 2027-02-03");
  const days = Array.from({ length: 28 }, (_, day) => at(day + 1, 12, 0));
  assert.equal(new Set(days.map(({ seed }) => seed)).size, 28);
  assert.equal(new Set(days.map(({ kind, difficulty }) => kind + difficulty)).size, 12);
});

test("an entry is known by its puzzle, and a title alone makes none", async () => {
  const entries = [
    ...PUZZLE_KINDS.map((kind) => ({ kind, difficulty: "easy", seed: 12 })),
    ofTheDay(new Date(2027, 0, 4)),
  ];
  assert.deepEqual(entries.map(isDaily), [false, false, false, false, true]);
  for (const entry of entries) {
    const state = await opened(entry);
    const typed = (caption) => after(state, [setCaption, caption]);
    assert.deepEqual(entryOf(typed({ title: "Mine", note: "Try it" })), entry);
    assert.deepEqual(entryOfLink(typed({ note: "Try it" })), entry);
    for (const title of [
      "Easy ice 13",
      "Puzzle of the day, 2027-02-31",
      "Easy ice 0",
      "Hard cheese 1",
    ])
      assert.equal(entryOfLink(typed({ title })), undefined);
  }
});

test("a hint still counts after undo", async () => {
  const fresh = await opened({ kind: "trail", difficulty: "easy", seed: 1 });
  const state = after(fresh, [followHint, hint(caseOf(fresh), routeOf(fresh))], [undo]);
  assert.deepEqual([attemptOf(state).cells, Object.values(state.work.hints)], [[], [1]]);
});

test("a puzzle of the library has one result, in a set and outside it", async () => {
  const entry = { kind: "trail", difficulty: "easy", seed: 1 };
  const set = { title: "", tasks: [{ ...(await opened(entry)).doc, title: "Mine" }] };
  const store = newStore();
  store.state = after(store.state, [turnTo, set, 0], [tally, "hints"], [recordResult, "solved"]);
  await openEntry(store, entry);
  const result = { hints: 1, seconds: undefined };
  assert.deepEqual(resultOfEntry(store.state.work, entry), result);
  assert.deepEqual(resultOf(store.state.work, set.tasks[0]), result);
});
