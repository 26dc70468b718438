// The puzzle room: its addresses, what it remembers, a shared result, and the way in and out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink, hint, hintLines, makePuzzle } from "../../build/solver/solver.js";
import { undo } from "../../www/core/history.js";
import { openVisit, visitOfLink } from "../../www/core/link.js";
import { sceneOfSet } from "../../www/core/set.js";
import { restore, save } from "../../www/core/snapshot.js";
import { attemptOf, caseOf } from "../../www/core/state.js";
import { idOf, NO_WORK, recipeKey } from "../../www/core/work/work.js";
import { followHint } from "../../www/features/challenges/attempt.js";
import { followLinesHint } from "../../www/features/challenges/trace-pairs.js";
import { addressOf, readAddress } from "../../www/features/room/address.js";
import { GUIDES } from "../../www/features/room/how-to-play.js";
import { leaveRoom, openLobby, shownEntry } from "../../www/features/room/navigation.js";
import { streakOf, unfinishedOf } from "../../www/features/room/record.js";
import { resultLines } from "../../www/features/room/result.js";
import { addDays, addMonths } from "../../www/play/days.js";
import { drawnLines } from "../../www/play/lines.js";
import { isSolved, recordResult, tally } from "../../www/play/outcome.js";
import { daily, firstUnsolved, PUZZLE_KINDS, resultOfEntry } from "../../www/play/supply.js";
import { routeOf } from "../../www/play/trace.js";
import { newStore, playIn } from "./player.js";
import { after, stateOf, wall } from "./states.js";

const easy = (kind, seed = 1) => ({ kind, difficulty: "easy", seed });
const setClock = (t, time) => t.mock.timers.enable({ apis: ["Date"], now: new Date(time) });

const hinted = (state) =>
  caseOf(state).pairs
    ? followLinesHint(state, hintLines(caseOf(state), drawnLines(state)))
    : followHint(state, hint(caseOf(state), routeOf(state)));

/** The same browser after a release whose generator makes other puzzles. */
const upgraded = ({ state: { work } }) =>
  newStore((recipe) => makePuzzle({ ...recipe, seed: recipe.seed + 1 }), {
    ...stateOf({ size: [2, 2] }),
    work: JSON.parse(JSON.stringify(work)),
  });

test("an address names its puzzle, and a wrong one says why it does not", (t) => {
  setClock(t, "2027-02-03T10:00:00Z");
  const named = {
    "puzzles/easy-flow-7": easy("flow", 7),
    "puzzles/2026-12-31": daily("2026-12-31"),
    // It is midnight on Kiritimati.
    "puzzles/2027-02-04": daily("2027-02-04"),
  };
  for (const [address, entry] of Object.entries(named))
    assert.deepEqual([readAddress(address), addressOf(entry)], [{ entry }, address]);
  assert.deepEqual([readAddress("puzzles"), readAddress("puzzles/")], [{}, {}]);
  assert.match(readAddress("puzzles/2027-02-05").refusal, /Feb 5, 2027 is not out yet/);
  for (const name of [
    "2026-02-31",
    "easy-flow",
    "easy-flow-0",
    "easy-chess-1",
    "constructor-ice-1",
  ])
    assert.match(readAddress(`puzzles/${name}`).refusal, /does not name a puzzle/, name);
});

test("days and months are added across the ends of months and years", () => {
  assert.deepEqual(
    [addDays("2028-02-28", 1), addDays("2027-01-01", -1)],
    ["2028-02-29", "2026-12-31"],
  );
  assert.deepEqual(
    [addMonths("2027-03-31", -1), addMonths("2026-12-15", 1)],
    ["2027-02-28", "2027-01-15"],
  );
});

test("a streak counts the days that were solved on the day, and today may still be to come", () => {
  /** Each puzzle's day, and the day that it was solved on. Release fe10f1e did not store that. */
  const solved = {
    "2026-12-29": "2026-12-29",
    "2026-12-30": "2026-12-31",
    "2026-12-31": undefined,
    "2027-01-01": "2027-01-01",
    "2027-01-02": "2027-01-01",
  };
  const results = Object.entries(solved).map(([of, day]) => [recipeKey(daily(of)), { day }]);
  const work = { ...NO_WORK, results: Object.fromEntries(results) };
  const days = ["2026-12-30", "2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"];
  assert.deepEqual(
    days.map((day) => streakOf(work, day)),
    [1, 2, 3, 3, 0],
  );
});

test("the unfinished puzzles are those begun and not solved, with the latest first", (t) => {
  setClock(t, "2027-02-03T10:00:00Z");
  const store = newStore();
  for (const kind of ["trail", "flow", "ice", "loop"]) {
    t.mock.timers.tick(1000);
    playIn(store, easy(kind));
    if (kind !== "ice") store.act(hinted);
  }
  store.act(recordResult, "solved");
  assert.deepEqual(unfinishedOf(store.state.work), [easy("flow"), easy("trail")]);
  assert.deepEqual(firstUnsolved(store.state.work, easy("loop")), easy("loop", 2));
});

for (const kind of PUZZLE_KINDS) {
  test(`${kind}: hints give reasons in a player's words, and lead to the end`, () => {
    const store = newStore();
    for (const difficulty of ["easy", "hard"]) {
      playIn(store, { kind, difficulty, seed: 1 });
      for (let hints = 0; !isSolved(store); hints++) {
        assert.ok(hints < 100);
        const { text = "" } = store.act(hinted).moment.remark ?? {};
        assert.doesNotMatch(text, /\b(row|column|search|path \d|checkpoint|vertex)\b/i);
      }
    }
  });

  test(`${kind}: progress opens on its own puzzle after the generator has changed`, () => {
    const store = newStore();
    playIn(store, easy(kind));
    const before = store.act(hinted);
    const resumed = playIn(upgraded(store), easy(kind));
    assert.equal(idOf(resumed.doc), idOf(before.doc));
    assert.deepEqual(attemptOf(resumed), attemptOf(before));
    assert.notEqual(idOf(playIn(upgraded(newStore()), easy(kind)).doc), idOf(before.doc));
  });

  test(`${kind}: the guide's example has one solution`, () => {
    assert.equal(count(GUIDES[kind].example), 1n);
  });
}

test("a shared result has a short link, or none from a file", (t) => {
  setClock(t, "2027-02-03T12:00:00");
  const [store, entry] = [newStore(), daily("2027-02-03")];
  playIn(store, daily("2027-02-02"));
  store.act(recordResult, "solved");
  playIn(store, entry);
  store.state = after(store.state, [tally, "hints"], ...Array(65).fill([tally, "seconds"]), [
    recordResult,
    "solved",
  ]);
  const lines = ["Mazeways: Puzzle of the day, 2027-02-03", "Solved in 1:05, with 1 hint."];
  assert.deepEqual(resultLines(store, entry, "https://example.org/"), [
    ...lines,
    "https://example.org/#puzzles/2027-02-03",
  ]);
  assert.deepEqual(resultLines(store, entry, "file:///home/ada/mazeways.html"), lines);
  assert.deepEqual(resultLines(store, entry, undefined), lines);

  t.mock.timers.tick(86_400_000);
  playIn(store, daily("2027-02-04"));
  store.act(recordResult, "solved");
  assert.match(resultLines(store, daily("2027-02-04"))[1], / 2 days in a row\.$/);
});

test("a result from an older generator is shared with the whole puzzle in its link", () => {
  const [old, entry] = [newStore(), easy("ice")];
  playIn(old, entry);
  old.act(recordResult, "solved");
  const store = upgraded(old);
  playIn(store, entry);
  const visit = visitOfLink(decodeLink(resultLines(store, entry, "https://example.org/")[2]));
  assert.equal(idOf(visit.doc), idOf(old.state.doc));
  assert.deepEqual(shownEntry(newStore().act(openVisit, visit)), entry);
});

test("the maze and its undo wait outside the room, and the maze outlasts a reload there", () => {
  const store = newStore();
  const [blank, drawn] = [store.state, store.act(...wall([0, 1]))];
  store.act(openLobby);
  const inside = after(playIn(store, easy("trail")), [hinted], [undo], [undo]);
  assert.deepEqual(shownEntry(inside), easy("trail"));
  assert.equal(after(inside, [leaveRoom]).doc, drawn.doc);
  assert.deepEqual(after(inside, [leaveRoom], [undo]).doc, blank.doc);

  const reloaded = after(blank, [openVisit, restore(save(inside))]);
  assert.deepEqual(caseOf(after(reloaded, [leaveRoom])), caseOf(drawn));
});

test("a set is still at its challenge after a reload in the room", () => {
  const task = (side) => stateOf({ size: [side, side] }).doc;
  const tasks = [2, 3, 4].map((side) => ({ ...task(side), challenge: { kind: "trace" } }));
  const blank = newStore().state;
  const inside = openLobby({ ...blank, ...sceneOfSet({ title: "", tasks }, 2) });
  assert.equal(after(blank, [openVisit, restore(save(inside))], [leaveRoom]).doc.set.at, 2);
});

test("two entries that make the same puzzle each have their own progress and result", () => {
  const store = newStore((recipe) => makePuzzle({ ...recipe, seed: 1 }));
  const [first, second] = [easy("trail", 1), easy("trail", 2)];
  playIn(store, first);
  const begun = attemptOf(store.act(hinted));
  assert.deepEqual(attemptOf(playIn(store, second)).cells, []);
  while (!isSolved(store)) store.act(hinted);
  const solved = store.act(recordResult, "solved");
  assert.match(resultLines(store, second, "https://example.org/")[2], /#puzzles\/easy-trail-2$/);
  assert.equal(idOf(restore(save(solved)).doc), idOf(solved.doc));
  assert.deepEqual(unfinishedOf(solved.work), [first]);
  assert.deepEqual(attemptOf(playIn(store, first)), begun);
  assert.deepEqual(attemptOf(playIn(store, second)), attemptOf(solved));
});

test("a day's result is found even if an older release gave that day another kind", () => {
  const entry = daily("2027-01-11");
  const work = { ...NO_WORK, results: { [recipeKey({ ...entry, kind: "stroke" })]: { hints: 0 } } };
  assert.deepEqual([entry.kind, resultOfEntry(work, entry)], ["flow", { hints: 0 }]);
});
