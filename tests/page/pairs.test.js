// Pairs in the editor: their tool, their clashes, their colours and their words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enumerate } from "../../build/solver/solver.js";
import { inkOn, PAIR_COLOURS } from "../../www/board/pair-colours.js";
import { describePair, pairStroke, pickPairCell, pressPairKey } from "../../www/board/pair-tool.js";
import { changeRules, chooseTool, edit } from "../../www/core/actions.js";
import { undo } from "../../www/core/history.js";
import { fragmentOf } from "../../www/core/link.js";
import { attributesOf, visitOfMarkup } from "../../www/core/markup.js";
import { allEnds, clear, crop, toMaze, withKeys } from "../../www/core/maze.js";
import { linesOf } from "../../www/core/pairs.js";
import { whyRefused, withRules } from "../../www/core/rules.js";
import { caseOf, newPairOf } from "../../www/core/state.js";
import { mendOf } from "../../www/features/rules/clashes.js";
import { pairsLost } from "../../www/features/tools/lost-pairs.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, stateOf, wall } from "./states.js";

const cells = (text) => text.split(" ").map((cell) => Array.from(cell, Number));
const taps = (text) => cells(text).map((cell) => [pickPairCell, cell]);
const withTool = (puzzle, doc) => chooseTool(stateOf(puzzle, doc), "pairs");

const ROOM = { size: [4, 4] };
const TWO = { ...ROOM, pairs: [cells("00 33"), cells("02 13")] };

function storeOf(state) {
  const store = { state, act: (...step) => (store.state = after(store.state, step)) };
  return store;
}

function dragged(state, text) {
  const [store, route] = [storeOf(state), cells(text)];
  const stroke = pairStroke(store, route[0], Symbol());
  for (const [at, cell] of route.entries()) stroke.leg(route[at - 1] ?? cell, cell);
  stroke.release();
  return store.state;
}

test("a pair joins the maze only when it has both cells, and takes the place of S and G", () => {
  const start = withTool({ grid: [".S..", ".#..", "....", "..G."] });
  const half = after(start, ...taps("11"));
  assert.equal(half.doc, start.doc);
  assert.deepEqual(newPairOf(half), cells("11"));
  assert.equal(newPairOf(after(half, ...taps("11"))), undefined);
  assert.equal(newPairOf(after(half, [chooseTool, "walls"], [chooseTool, "pairs"])), undefined);

  const made = after(half, ...taps("22 00 22 03"));
  assert.deepEqual(allEnds(caseOf(made)), cells("11 22 00 03"));
  assert.equal(caseOf(made).grid[1], "....");
  assert.equal(after(made, wall([0, 3])), made);
  const emptied = caseOf(after(made, ...taps("22 00")));
  assert.deepEqual([allEnds(emptied), "pairs" in emptied], [cells("01 32"), false]);
});

test("a drag makes a pair, or moves a cell as far as the last free one in one step to undo", () => {
  const start = withTool({ ...TWO, walls: cells("22") });
  assert.deepEqual(caseOf(dragged(start, "10 20 30")).pairs[2], cells("10 30"));
  assert.equal(dragged(start, "10 01 02").doc, start.doc);
  const moved = dragged(start, "02 01 11 13 22");
  assert.deepEqual(caseOf(moved).pairs[1], cells("11 13"));
  assert.deepEqual(caseOf(undo(moved)), caseOf(start));
  assert.deepEqual(caseOf(dragged(start, "02 01 02")).pairs, TWO.pairs);
  assert.deepEqual(caseOf(dragged(start, "02")).pairs, [TWO.pairs[0]]);
});

test("keys move a pair's cell and cancel a new pair, and a screen reader is told of both", () => {
  const store = storeOf(withTool(TWO));
  assert.deepEqual(pressPairKey(store, "ArrowDown", [0, 2], [1, 0]), [1, 2]);
  assert.deepEqual(pressPairKey(store, "ArrowRight", [1, 2], [0, 1]), [1, 2]);
  assert.match(describePair(store.state, {}, [1, 2]), /^pair 2, whose other cell/);
  assert.equal(
    describePair(store.state, { lines: [cells("33 32")] }, [3, 2]),
    "on the path of pair 1",
  );
  pressPairKey(store, " ", [2, 0]);
  assert.match(describePair(store.state, {}, [2, 0]), /new pair 3/);
  pressPairKey(store, "Escape", [2, 0]);
  assert.equal(newPairOf(store.state), undefined);
});

test("a clash changes nothing, and its offer keeps what was asked for, whichever came first", () => {
  const rivals = [
    { shape: "loop" },
    { paths: "meet" },
    { checkpoints: cells("21") },
    { shape: "walk", paths: "shortest" },
    { shape: "walk", paths: "shortest", breaks: 1, turn: 2 },
  ];
  for (const rival of rivals) {
    for (const [before, steps, hasPairs] of [
      [withTool({ ...ROOM, ...rival }), taps("00 33"), true],
      [withTool(TWO), [[changeRules, (maze) => withRules(maze, rival)]], false],
    ]) {
      const { doc, moment } = after(before, ...steps);
      assert.equal(doc, before.doc);
      const [wanted] = moment.remark.wanted;
      const { why, change } = mendOf(caseOf(before), wanted);
      const mended = withKeys(wanted, change);
      assert.match(why, /pairs cannot go with/);
      assert.deepEqual([whyRefused(mended), Boolean(mended.pairs)], [undefined, hasPairs]);
    }
  }
});

test("a pair pauses a judge, and every judge can be chosen in place of pairs", () => {
  for (const judge of ["cses-1638", "komal-is7", "leetcode-864"]) {
    const judged = after(withTool(TWO), [chooseJudge, judge]);
    assert.deepEqual([judged.doc.judge, caseOf(judged).pairs], [judge, undefined]);
    const { doc, moment } = after(judged, ...taps("01 22"));
    assert.ok(moment.remark?.wanted || doc.pausedJudge === judge, judge);
  }
});

test("pairs that a resize removes are reported until the next edit", () => {
  const shrunk = after(stateOf(TWO), [edit, (maze) => crop(maze, [3, 4])]);
  assert.equal(pairsLost(shrunk), 1);
  for (const step of [[undo], wall([2, 0]), [edit, clear]])
    assert.equal(pairsLost(after(shrunk, step)), 0);
});

test("pairs are cropped whole, cleared, and kept by markup", () => {
  assert.deepEqual(crop(toMaze(TWO), [3, 4]).pairs, [TWO.pairs[1]]);
  assert.deepEqual(clear(toMaze(TWO)), toMaze(ROOM));
  const visit = stateOf(TWO);
  const again = visitOfMarkup(attributesOf(visit), "....\n".repeat(4));
  assert.equal(fragmentOf(again), fragmentOf(visit));
  assert.deepEqual(caseOf(again).pairs, TWO.pairs);
});

test("a solution is drawn as the lines that the solver names", () => {
  for (const { cells, moves } of enumerate(TWO, { limit: 100 }))
    assert.deepEqual(
      linesOf(TWO, cells).map((line) => line.length - 1),
      moves.split(" / ").map((part) => part.length),
    );
});

test("the colours of pairs differ, and each number has the contrast that WCAG asks of text", () => {
  const channels = (colour) => colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16) / 255);
  const linear = (it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) =>
    channels(colour).reduce((sum, it, at) => sum + linear(it) * [0.2126, 0.7152, 0.0722][at], 0.05);
  for (const theme of [0, 1]) {
    const colours = PAIR_COLOURS.map((both) => both[theme]);
    for (const [at, colour] of colours.entries()) {
      const ratio = luminance(colour) / luminance(inkOn(colour));
      assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, colour);
      for (const other of colours.slice(0, at)) {
        const apart = Math.hypot(...channels(colour).map((it, k) => it - channels(other)[k]));
        assert.ok(apart > 0.19, `${colour} and ${other}`);
      }
    }
  }
});
