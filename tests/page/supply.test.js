import assert from "node:assert/strict";
import { test } from "node:test";
import { hint, makePuzzle } from "../../build/solver/solver.js";
import { followHint, routeOf } from "../../www/core/attempt.js";
import { undo } from "../../www/core/history.js";
import { restore, save } from "../../www/core/link.js";
import { caseOf } from "../../www/core/state.js";
import { entryOf, isDaily, numbered, ofTheDay, openEntry } from "../../www/core/supply.js";
import { after, stateOf } from "./states.js";

async function opened(entry) {
  const store = {
    state: stateOf({ size: [2, 2] }),
    ask: (_, recipe) => ({ value: makePuzzle(recipe) }),
    act: (action, ...values) => (store.state = action(store.state, ...values)),
  };
  await openEntry(store, entry, (scene) => scene);
  return store.state;
}

test("the puzzle of the day changes at local midnight, and four weeks bring every kind and level", () => {
  const at = (day, hour, minute) => ofTheDay(new Date(2027, 1, day, hour, minute));
  assert.deepEqual(at(3, 0, 0), at(3, 23, 59));
  assert.equal(at(3, 0, 0).title, "Puzzle of the day, 2027-02-03");
  const days = Array.from({ length: 28 }, (_, day) => at(day + 1, 12, 0));
  assert.equal(new Set(days.map(({ seed }) => seed)).size, 28);
  assert.equal(new Set(days.map(({ kind, difficulty }) => kind + difficulty)).size, 12);
});

test("an entry is known again after a reload, and nothing else is taken for one", async () => {
  const entries = [
    numbered({ kind: "ice", difficulty: "hard" }, 12),
    ofTheDay(new Date(2027, 0, 4)),
  ];
  assert.deepEqual(entries.map(isDaily), [false, true]);
  for (const entry of entries) {
    const { doc } = restore(save(await opened(entry)));
    assert.deepEqual(entryOf(doc), entry);
    for (const change of [
      { note: "Mine" },
      { authored: true },
      { challenge: undefined },
      { title: `${doc.title}!` },
      { title: "Puzzle of the day, 2027-02-31" },
      { title: "999999999 1 1" },
    ])
      assert.equal(entryOf({ ...doc, ...change }), undefined);
  }
});

test("a hint still counts after undo and a reload", async () => {
  const fresh = await opened(numbered({ kind: "trail", difficulty: "easy" }, 1));
  const state = after(fresh, [followHint, hint(caseOf(fresh), routeOf(fresh))], [undo]);
  assert.deepEqual([state.doc.attempt, restore(save(state)).place.hints], [undefined, 1]);
});
