// The store of a person's work: its keeper, a player's undo, and what an earlier release left.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeLink, makePuzzle, setToLink } from "../../build/solver/solver.js";
import { setAttempt, setCaption } from "../../www/core/actions.js";
import { cancel, commit, leaveChallenge, open, redo, undo } from "../../www/core/history.js";
import { fragmentOf, openVisit, visitOfLink } from "../../www/core/link.js";
import { toMaze } from "../../www/core/maze.js";
import { restore, save } from "../../www/core/snapshot.js";
import { attemptOf, UNTRIED } from "../../www/core/state.js";
import { Keeper } from "../../www/core/work/keeper.js";
import { idOf, merged, resultOf } from "../../www/core/work/work.js";
import { touchCells } from "../../www/features/challenges/attempt.js";
import { collectionOf } from "../../www/features/challenges/collection.js";
import { turnTo } from "../../www/features/challenges/set-card.js";
import { builtIns } from "../../www/play/built-in.js";
import { workOfOldPlay } from "../../www/play/migrate.js";
import { recordResult } from "../../www/play/outcome.js";
import { daily, firstUnsolved, recipeOf, resultOfEntry } from "../../www/play/supply.js";
import { after, stateOf, wall } from "./states.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
/** What Chromium held after that release was played in it. */
const DUMP = JSON.parse(read("storage-fe10f1e.json"));
const SET = visitOfLink(decodeLink(setToLink(read("../fixtures/set-1.json"))));
const FRESH = stateOf({ size: [2, 2] });

/** As in a browser, its own properties are its items. */
class FakeStorage {
  #full = false;
  constructor(items) {
    Object.assign(this, items);
  }
  fill(full) {
    this.#full = full;
  }
  setItem(name, text) {
    if (this.#full) throw new DOMException("", "QuotaExceededError");
    this[name] = text;
  }
  removeItem(name) {
    delete this[name];
  }
}
const browser = ({ localStorage, sessionStorage } = {}) => ({
  localStorage: new FakeStorage(localStorage),
  sessionStorage: new FakeStorage(sessionStorage),
});
const put = (keeper, change) => keeper.write(merged(keeper.work, change));

test("two tabs that change different records take nothing from each other", () => {
  const shared = browser();
  const [one, two] = [new Keeper(shared), new Keeper(shared)];
  put(one, { attempts: { a: { cells: [[0, 0]] } }, hints: { a: 1, b: 2 } });
  put(two, { seconds: { a: 5 } });
  put(one, { hints: { b: undefined } });
  for (const keeper of [one, two, new Keeper(shared)]) {
    keeper.read();
    const { attempts, hints, seconds } = keeper.work;
    assert.deepEqual([attempts, hints, seconds], [{ a: { cells: [[0, 0]] } }, { a: 1 }, { a: 5 }]);
  }
});

test("a full storage keeps the old value, and gets the new one when it has room", () => {
  const shared = browser();
  const keeper = new Keeper(shared);
  put(keeper, { hints: { a: 1 } });
  shared.localStorage.fill(true);
  assert.equal(put(keeper, { hints: { a: 2 } }), false);
  keeper.read();
  assert.deepEqual([keeper.work.hints, new Keeper(shared).work.hints], [{ a: 2 }, { a: 1 }]);
  shared.localStorage.fill(false);
  assert.equal(put(keeper, { seconds: { a: 1 } }), true);
  assert.deepEqual(new Keeper(shared).work.hints, { a: 2 });
});

test("a blocked storage or a damaged item stops nothing", () => {
  const refuse = () => assert.fail("SecurityError");
  const blocked = new Keeper(new Proxy({}, { get: refuse }));
  assert.deepEqual([put(blocked, { hints: { a: 1 } }), blocked.work.hints], [false, { a: 1 }]);
  const localStorage = {
    "mazeways.work-1.hints.a": "{",
    "mazeways.work-1.hints.b": "2",
    "mazeways.progress.mw1cut": "{}",
  };
  assert.deepEqual(new Keeper(browser({ localStorage })).work.hints, { b: 2 });
});

function migrated(browser) {
  const keeper = new Keeper(browser);
  keeper.migrate(workOfOldPlay);
  return keeper.work;
}

function assertMigrated(work) {
  const state = { ...FRESH, work };
  const { puzzle, challenge } = makePuzzle(
    recipeOf({ kind: "stroke", difficulty: "medium", seed: 1 }),
  );
  const stroke = idOf({ cases: [toMaze(puzzle)], challenge });
  assert.deepEqual(
    [String(work.attempts[stroke].cells), work.hints[stroke], work.seconds[stroke]],
    ["5,0,6,0,6,1", 2, 3],
  );
  assert.equal(firstUnsolved(work, { kind: "trail", difficulty: "easy" }).seed, 2);
  assert.deepEqual(resultOfEntry(work, daily("2027-01-01")), { hints: 1 });
  const solved = builtIns().filter(({ doc }) => resultOf(work, doc));
  assert.deepEqual(
    solved.map(({ doc }) => doc.title),
    ["City blocks"],
  );

  const inSet = openVisit(state, SET);
  assert.equal(inSet.doc.set.at, 2);
  assert.deepEqual(
    [0, 1, 2, 3]
      .map((at) => attemptOf(turnTo(inSet, inSet.doc.set, at)))
      .map((it) => it.guess ?? it.cells.length),
    ["3", "7", 4, 0],
  );
  const embedded = stateOf({ grid: ["S..", "...", "#.G"] }, { challenge: { kind: "guess" } });
  assert.equal(attemptOf({ ...embedded, work }).guess, "5");
  const { title, tasks } = collectionOf(state);
  assert.deepEqual([title, tasks.length], ["Next week", 1]);
  assert.deepEqual(
    [work.solutions["/"].code, work.solutions["/leetcode-63"].code],
    ["print('año')", "def exercise(): pass"],
  );
}

test("all that release fe10f1e stored is taken over, once", () => {
  const shared = browser(DUMP);
  assertMigrated(migrated(shared));
  assertMigrated(migrated(shared));
  const left = Object.keys({ ...shared.localStorage, ...shared.sessionStorage });
  assert.deepEqual(left.filter((name) => !name.startsWith("mazeways.work-1.")).sort(), [
    "mazeways.current",
    "mazeways.entry",
  ]);
  assert.equal(attemptOf(openVisit(FRESH, restore(DUMP.history.saved))).cells.length, 3);
});

test("the code of a second old tab is kept beside the first's", () => {
  const first = browser({ sessionStorage: { "mazeways.solution.": '{"code":"one"}' } });
  const second = browser({ sessionStorage: { "mazeways.solution.": '{"code":"two"}' } });
  assert.equal(new Keeper(first).work.solutions["/"].code, "one");
  const { solutions } = new Keeper({ ...second, localStorage: first.localStorage }).work;
  assert.deepEqual([solutions["/"].code, solutions["/~1"].code], ["one", "two"]);
});

test("old items stay while there is no room for their records", () => {
  const shared = browser(DUMP);
  shared.localStorage.fill(true);
  assertMigrated(migrated(shared));
  // An emptied item holds no work, so it needs no room and may go.
  const withWork = (items) => Object.entries(items).filter(([, text]) => text);
  assert.deepEqual(withWork(shared.localStorage), withWork(DUMP.localStorage));
});

const step = (cell, stroke) => [touchCells, [cell], "step", stroke];
const turn = (at) => [turnTo, SET.doc.set, at];

test("a player's undo stops at the first move, and takes back no guess", () => {
  const guess = [setAttempt, { cells: [], guess: "3" }];
  const played = after(FRESH, [openVisit, SET], guess, turn(2), step([0, 1]), step([0, 2]));
  const undone = after(played, [undo], [undo], [undo], [undo]);
  assert.deepEqual([undone.doc, attemptOf(undone).cells], [played.doc, []]);
  assert.deepEqual(attemptOf(after(undone, [redo], [redo])), attemptOf(played));
  assert.equal(attemptOf(after(undone, turn(0), [undo])).guess, "3");
  const reloaded = { ...played, moves: {} };
  assert.equal(String(attemptOf(after(reloaded, [undo])).cells), "0,0,0,1");
  assert.deepEqual(attemptOf(after(reloaded, [undo], [undo])).cells, []);
});

test("a pinch takes its stroke back, and leaves what there was to redo", () => {
  const id = Symbol();
  const before = after(FRESH, [openVisit, SET], turn(2), step([0, 1]), [undo]);
  const pinched = after(before, step([1, 0], id), step([2, 0], id), [cancel, id]);
  assert.deepEqual(attemptOf(pinched).cells, []);
  assert.equal(String(attemptOf(after(pinched, [redo])).cells), "0,0,0,1");
});

test("a miss in a set stands when the same challenge is started over outside it", () => {
  const missed = after(
    FRESH,
    [openVisit, SET],
    [setAttempt, { cells: [], guess: "3" }],
    [recordResult, "missed"],
  );
  const alone = { ...SET, doc: { ...SET.doc, set: undefined } };
  const again = after(missed, [open, alone], [setAttempt, UNTRIED]);
  assert.equal(attemptOf(again).guess, undefined);
  assert.equal(attemptOf(after(again, [openVisit, SET], turn(0))).guess, "3");
});

test("a challenge is the same under any title, and leaving it loses neither it nor the maze", () => {
  const drawn = after(FRESH, wall([0, 1]));
  const played = after(drawn, [open, builtIns()[0]], [openVisit, SET], turn(2), step([0, 1]));
  assert.equal(attemptOf(after(played, [setCaption, { title: "Mine" }])), attemptOf(played));
  const left = after(played, [leaveChallenge]);
  assert.equal(left.doc, drawn.doc);
  assert.equal(attemptOf(after(left, [redo], [redo])), attemptOf(played));
});

test("every kind of challenge has the same ID when it is opened from its own link", () => {
  for (const kind of ["guess", "length", "trace"]) {
    const state = stateOf({ size: [3, 3] }, { challenge: { kind }, title: "Mine" });
    assert.equal(idOf(visitOfLink(decodeLink(fragmentOf(state))).doc), idOf(state.doc), kind);
  }
});

test("Redo does not lead out of a challenge that has been taken up again", () => {
  const explored = after(FRESH, [openVisit, SET], turn(2), [commit, { challenge: undefined }]);
  const again = after(explored, [undo], step([0, 1]), [undo], [redo], [redo]);
  assert.deepEqual([again.doc.challenge.kind, attemptOf(again).cells.length], ["trace", 2]);
});

test("a reload stays on its own challenge of a set, wherever another tab has gone", () => {
  const here = after(FRESH, [openVisit, SET], turn(1));
  const { work } = after(here, turn(3));
  assert.equal(openVisit({ ...FRESH, work }, restore(save(here))).doc.set.at, 1);
});
