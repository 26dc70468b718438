import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, hint } from "../../build/solver/solver.js";
import { setCaption } from "../../www/core/actions.js";
import { undo } from "../../www/core/history.js";
import { fragmentOf, openVisit, visitOfLink } from "../../www/core/link.js";
import { attemptOf, caseOf } from "../../www/core/state.js";
import { isDaily, resultOf } from "../../www/core/work/work.js";
import { followHint } from "../../www/features/challenges/attempt.js";
import { turnTo } from "../../www/features/challenges/set-card.js";
import { addDays, today } from "../../www/play/days.js";
import { recordResult, tally } from "../../www/play/outcome.js";
import {
  daily,
  entryOf,
  PUZZLE_KINDS,
  recogniseEntry,
  resultOfEntry,
} from "../../www/play/supply.js";
import { routeOf } from "../../www/play/trace.js";
import { newStore, playIn } from "./player.js";
import { after } from "./states.js";

const opened = (entry) => playIn(newStore(), entry);

/** The entry that another browser would recognise in a state's link. */
function entryOfLink(state) {
  const store = newStore();
  store.act(openVisit, visitOfLink(decodeLink(fragmentOf(state))));
  recogniseEntry(store);
  return entryOf(store.state);
}

const daysFrom = (first, length) => Array.from({ length }, (_, at) => addDays(first, at));

test("the day changes at local midnight", () => {
  const at = (day, hour, minute) => today(new Date(2027, 1, day, hour, minute));
  assert.deepEqual(
    [at(3, 0, 0), at(3, 23, 59), at(4, 0, 0)],
    ["2027-02-03", "2027-02-03", "2027-02-04"],
  );
});

test("until January 10, 2027, each day has the puzzle that release fe10f1e gave it", () => {
  // This is that release's rule.
  const released = (date) => ({
    kind: ["trail", "stroke", "loop", "ice"][(date.getTime() / 86_400_000) % 4],
    difficulty: ["hard", "easy", "easy", "medium", "medium", "medium", "hard"][date.getUTCDay()],
    seed: date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate(),
  });
  for (const day of daysFrom("2026-12-01", 41))
    assert.deepEqual(daily(day), released(new Date(day)), day);
});

test("from then on, five weeks bring every kind at every difficulty", () => {
  assert.deepEqual(daily("2027-01-11"), { kind: "flow", difficulty: "easy", seed: 20270111 });
  const entries = daysFrom("2027-01-11", 35).map(daily);
  assert.equal(new Set(entries.map(({ kind, difficulty }) => kind + difficulty)).size, 15);
});

test("an entry is known by its puzzle, and a title alone makes none", () => {
  const entries = [
    ...PUZZLE_KINDS.map((kind) => ({ kind, difficulty: "easy", seed: 12 })),
    daily("2026-12-28"),
  ];
  assert.deepEqual(entries.map(isDaily), [false, false, false, false, false, true]);
  for (const entry of entries) {
    const state = opened(entry);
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

test("a hint still counts after undo", () => {
  const fresh = opened({ kind: "trail", difficulty: "easy", seed: 1 });
  const state = after(fresh, [followHint, hint(caseOf(fresh), routeOf(fresh))], [undo]);
  assert.deepEqual([attemptOf(state).cells, Object.values(state.work.hints)], [[], [1]]);
});

test("a puzzle of the room has one result, in a set and outside it", () => {
  const entry = { kind: "trail", difficulty: "easy", seed: 1 };
  const set = { title: "", tasks: [{ ...opened(entry).doc, room: undefined, title: "Mine" }] };
  const store = newStore();
  store.state = after(store.state, [turnTo, set, 0], [tally, "hints"], [recordResult, "solved"]);
  playIn(store, entry);
  const result = { hints: 1, seconds: undefined, day: today() };
  assert.deepEqual(resultOfEntry(store.state.work, entry), result);
  assert.deepEqual(resultOf(store.state.work, set.tasks[0]), result);
});
