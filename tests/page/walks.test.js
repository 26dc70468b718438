// Walks and portals in the page: their rules, their tools, their lines and their Traces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink } from "../../build/solver/solver.js";
import { lanesOf, lineOf } from "../../www/board/lanes.js";
import { changeRules, edit } from "../../www/core/actions.js";
import { carriedInWords } from "../../www/core/carried.js";
import { redo, undo } from "../../www/core/history.js";
import { toggleLetter } from "../../www/core/letters.js";
import { fragmentOf } from "../../www/core/link.js";
import { attributesOf, visitOfMarkup } from "../../www/core/markup.js";
import { clear, crop, paint, toMaze, withKeys } from "../../www/core/maze.js";
import { whyRefused, withRules } from "../../www/core/rules.js";
import { restore, save } from "../../www/core/snapshot.js";
import { toHeat } from "../../www/core/solver/heat.js";
import { caseOf, drawnOf } from "../../www/core/state.js";
import { touchCells } from "../../www/features/challenges/attempt.js";
import { dragStep, swipe, tapStep } from "../../www/features/challenges/steering.js";
import { mendOf } from "../../www/features/rules/clashes.js";
import { routeOf, traceOf } from "../../www/play/trace.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, paste, stateOf, wall } from "./states.js";

const cells = (text) => text.split(" ").map((cell) => Array.from(cell, Number));
/** `01a` is the letter a in row 0 and column 1. */
const marks = (text) =>
  text.split(" ").map(([row, column, it]) => [Number(row), Number(column), it]);
const rules = (change) => [changeRules, (maze) => withRules(maze, change)];
const tap = (kind, cell, letter) => [edit, (maze) => toggleLetter(maze, kind, cell, letter)];

const WALK = { shape: "walk", paths: "shortest" };
const ROOM = { size: [3, 3] };
/** The only shortest walk goes left to the key, and back through S and the door. */
const CORRIDOR = { grid: [".S..G"], keys: marks("00a"), doors: marks("03a"), ...WALK };
const EVERYTHING = [
  {
    ...ROOM,
    ...WALK,
    keys: marks("01a"),
    doors: marks("11a 12a"),
    breaks: 2,
    portals: marks("10b 21b"),
  },
  { ...ROOM, shape: "walk", within: [2, 9], turn: 1000, facing: "DR", straight: [null, 2] },
];

test("taps make matching pairs, a chosen letter repeats, and a second tap removes", () => {
  const taps = (kind, text, letter) => cells(text).map((cell) => tap(kind, cell, letter));
  const state = after(
    stateOf({ size: [4, 4], ...WALK }),
    ...taps("keys", "01 02"),
    ...taps("doors", "10 11 12"),
    ...taps("doors", "13", "a"),
    ...taps("keys", "03 01 20"),
    ...taps("portals", "21 22 23 30 22 31"),
  );
  const sorted = (kind) =>
    caseOf(state)
      [kind].map((mark) => mark.join(""))
      .sort()
      .join(" ");
  assert.equal(sorted("keys"), "02b 03c 20a");
  assert.equal(sorted("doors"), "10a 11b 12c 13a");
  assert.equal(sorted("portals"), "21a 23b 30b 31a");
});

test("a key drawn under paths changes no rule, and is kept until walks are chosen", () => {
  const plain = stateOf({ grid: [".S..G"] });
  const drawn = after(plain, tap("keys", [0, 0]), tap("doors", [0, 3]));
  assert.equal(fragmentOf(drawn), fragmentOf(plain));
  assert.equal(drawnOf(undo(drawn)).doors, undefined);
  for (const kept of [drawn, redo(undo(drawn)), { ...drawn, ...restore(save(drawn)) }]) {
    const walking = after(kept, rules(WALK));
    assert.deepEqual([caseOf(walking), walking.doc.unusedKeys], [toMaze(CORRIDOR), undefined]);
    assert.deepEqual(drawnOf(undo(walking)), drawnOf(drawn));
  }
});

test("keys outlast a visit to other rules, and what is drawn meanwhile", () => {
  const away = after(stateOf(CORRIDOR), rules({ shape: "path" }));
  assert.equal(count(caseOf(away)), 1n);
  const back = after(away, wall([0, 2]), wall([0, 0]), rules({ shape: "walk" }));
  assert.deepEqual(caseOf(back), toMaze({ ...CORRIDOR, grid: [".S#.G"] }));
  assert.equal(after(away, [edit, clear]).doc.unusedKeys, undefined);
});

test("walls spare letters, cropping drops those cut off, and Clear keeps only the rules", () => {
  const maze = toMaze(EVERYTHING[0]);
  assert.equal(paint(maze, cells("01 11 10"), true), maze);
  const { keys, doors, portals } = crop(maze, [2, 2]);
  assert.deepEqual([keys, doors, portals], [marks("01a"), marks("11a"), marks("10b")]);
  assert.deepEqual(clear(maze), toMaze({ ...ROOM, ...WALK, breaks: 2 }));
});

test("every rule survives a link, a reload, the element's attributes and pasted JSON", () => {
  for (const puzzle of EVERYTHING) {
    const state = stateOf(puzzle);
    assert.deepEqual(toMaze(decodeLink(fragmentOf(state)).puzzle), caseOf(state));
    for (const back of [
      restore(save(state)),
      visitOfMarkup(attributesOf(state), "...\n...\n..."),
      after(stateOf(ROOM), paste(JSON.stringify(puzzle))),
    ])
      assert.deepEqual(caseOf(back), caseOf(state));
  }
  assert.throws(() => visitOfMarkup({ breaks: "some" }, ""), /breaks="some" must be a whole/);
});

test("a pasted board keeps the rules of walks, and leaves the letters behind", () => {
  const [lettered, bounded] = EVERYTHING.map((it) => caseOf(after(stateOf(it), paste("..#\n..."))));
  assert.deepEqual([lettered.shape, lettered.breaks, lettered.keys], ["walk", 2, undefined]);
  assert.deepEqual([bounded.within, bounded.turn], [[2, 9], 1000]);
});

test("a forbidden combination changes nothing, and its mend keeps what was asked for", () => {
  const portals = marks("01a 21a");
  for (const [before, asked, label] of [
    [{}, { breaks: 1 }, "Count the shortest walks"],
    [{ within: [null, 8] }, { straight: [1, 2] }, "Count the walks"],
    [
      { stride: "roll", portals },
      { turn: 2 },
      "Count the shortest walks, one step at a time, and remove the portals",
    ],
    [{}, { shape: "walk" }, "Allow at most 10 moves"],
    [{ shape: "walk", within: [4, 4] }, { within: undefined }, "Count the shortest walks"],
    [{ ...WALK, breaks: 1 }, { shape: "loop" }, "Do without walls to break"],
    [{ ...WALK, turn: 1 }, { stride: "roll" }, "Do without a cost for turns"],
    [{ ...WALK, turn: 1 }, { portals }, "Do without a cost for turns"],
  ]) {
    const state = stateOf({ ...ROOM, ...before });
    const { doc, moment } = after(state, rules(asked));
    assert.equal(doc, state.doc);
    const [wanted] = moment.remark.wanted;
    const mend = mendOf(caseOf(state), wanted);
    assert.equal(mend.label, label);
    const mended = withKeys(wanted, mend.change);
    assert.equal(whyRefused(mended), undefined);
    assert.deepEqual(withKeys(mended, asked), mended);
  }
});

const tracing = (puzzle) => stateOf(puzzle, { challenge: { kind: "trace" } });
const routeIn = (state) =>
  routeOf(state)
    .map((cell) => cell.join(""))
    .join(" ");
function drag(text) {
  const stroke = Symbol();
  return cells(text).map((cell) => [dragStep, cell, true, stroke]);
}

test("in a traced walk, dragging back is a move, and Undo takes back one move", () => {
  const back = after(tracing(CORRIDOR), ...drag("00 01"));
  assert.equal(routeIn(back), "01 00 01");
  assert.equal(carriedInWords(caseOf(back), routeOf(back), 2), "key a");
  assert.equal(routeIn(undo(back)), "01 00");
  assert.ok(traceOf(after(back, [tapStep, [0, 4]])).solved);
  const locked = after(tracing(CORRIDOR), ...drag("02 03"));
  assert.equal(routeIn(locked), "01 02");
  assert.match(locked.moment.remark.text, /needs key/);
});

test("a wall is broken only by a move that is aimed at it", () => {
  const state = tracing({ grid: ["S#.", "..G"], breaks: 1, ...WALK });
  assert.equal(routeIn(after(state, [tapStep, [0, 2]])), "00");
  assert.equal(routeIn(after(state, [dragStep, [1, 1], false])), "00 10 11");
  assert.match(after(state, [tapStep, [0, 2]]).moment.remark.text, /pick the wall itself/);
  const broken = after(state, [tapStep, [0, 1]]);
  const spent = after(broken, [tapStep, [0, 0]], [tapStep, [0, 2]]);
  assert.match(spent.moment.remark.text, /no breaks left/);
  assert.equal(carriedInWords(caseOf(broken), routeOf(broken), 1), "0 breaks left");
});

test("a tap on the matching portal jumps there, and no swipe takes that back", () => {
  const puzzle = { grid: ["S...", "...G"], portals: marks("00a 03a") };
  assert.equal(routeIn(after(tracing(puzzle), [tapStep, [0, 3]])), "00 03");
  const ice = tracing({ ...puzzle, grid: ["S#..", "...G"], stride: "roll" });
  assert.equal(routeIn(after(ice, [touchCells, cells("03"), "tap"], [swipe, [0, -1]])), "00 03 02");
});

test("a long walk has few moves to draw, since the rest lie exactly under later ones", () => {
  const walk = Array.from({ length: 1001 }, (_, at) => [0, at % 2]);
  const { repeats, placeAt } = lineOf(toMaze({ ...ROOM, ...WALK }), walk);
  assert.ok(repeats.filter((later) => later === Infinity).length < 12);
  for (const [move, later] of repeats.entries())
    for (const share of later < Infinity ? [0.125, 0.5, 0.875] : [])
      assert.deepEqual(placeAt(move + share), placeAt(later + share));
});

test("steps that share a way get lanes of their own, and the line has no gaps", () => {
  const walk = cells("00 01 02 01 02 12 11");
  assert.deepEqual(lanesOf(walk), { lanes: [0, 0, 1, 1, 0, 0], most: 3 });
  for (const moves of ["four", "eight"]) {
    const { placeAt } = lineOf(
      toMaze({ ...ROOM, ...WALK, moves, portals: marks("02a 12a") }),
      walk,
    );
    assert.deepEqual([placeAt(0), placeAt(6)], [walk[0], walk[6]]);
    for (let at = 0; at < 600; at++) {
      const [from, to] = [placeAt(at / 100), placeAt((at + 1) / 100)];
      assert.ok(Math.hypot(to[0] - from[0], to[1] - from[1]) < 0.04, `${moves} at ${at}`);
    }
  }
});

test("the heat map's scale covers cells that walks land on more than once", () => {
  const { shares, low, high } = toHeat([[2n, 5n, 0n]], 2n, true);
  assert.deepEqual([[...shares], low, high], [[1, 2.5, 0], 1, 2.5]);
});

test("a judge that has keys takes those that were drawn before it was chosen", () => {
  const drawn = after(stateOf(ROOM), tap("keys", [0, 1]), tap("doors", [1, 1]));
  const judged = chooseJudge(drawn, "leetcode-864");
  assert.deepEqual([caseOf(judged).keys, caseOf(judged).doors], [marks("01a"), marks("11a")]);
  assert.equal(judged.doc.unusedKeys, undefined);
  assert.deepEqual(drawnOf(chooseJudge(drawn, undefined)), drawnOf(drawn));
});
