// Reading, writing, judging and generating, through the built package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { format, generate, init, judge, judgeOutput, judges, parse, readings } from "mazeways";

await init();

test("a text with two meanings gives both, or needs an option", () => {
  assert.deepEqual(readings("[[1,0,1]]"), [
    { label: "0 is a wall", puzzles: [{ grid: [".#."] }], whole: false },
    { label: "1 is a wall", puzzles: [{ grid: ["#.#"] }], whole: false },
  ]);
  assert.throws(() => parse("[[1,0,1]]"), { code: "bad-input", message: /\{ wall: 0 \}/ });
  assert.deepEqual(parse("[[1,0,1]]", { wall: 0, judge: undefined }), [{ grid: [".#."] }]);
  assert.deepEqual(parse("[[3,0]]", { wall: "none" }), [{ grid: [".."], numbers: [[3, 0]] }]);
  assert.equal(parse("..\n..\n\n..\n..", { blankLines: "split" }).length, 2);
  assert.equal(parse("[[1,0,1]]", { judge: "leetcode-63" })[0].moves, "right-down");
});

test("symbols are given meanings, and the error for a guess says how", () => {
  assert.throws(() => parse("S?.\n.?G"), { message: /\{ symbols: \{ "\?": "wall" \} \}/ });
  assert.deepEqual(parse("S?.\n.?G", { symbols: { "?": "wall" } }), [{ grid: ["S#.", ".#G"] }]);
  assert.throws(() => parse("SG", { symbols: { "?": "lava" } }), { message: /symbols/ });
});

test("judges answer inputs and puzzles", () => {
  assert.equal(judges().length, 51);
  assert.equal(judges().find(({ id }) => id === "komal-is7").rules.paths, "meet");
  assert.equal(judge("jutge-p88921", "2 3\n...\n...\n1 1\n.\n0 0"), "3\n1\n");
  assert.equal(judgeOutput("gfg-rat-paths", { size: [2, 2] }), "DR RD\n");
});

test("a maze is written out, or refused with what would be lost", () => {
  const puzzle = { grid: ["S#", ".G"] };
  assert.equal(format(puzzle, "text"), "S#\n.G\n");
  assert.deepEqual(JSON.parse(format(puzzle, "json")), puzzle);
  assert.equal(format(puzzle, "cses-1193"), "2 2\nA#\n.B\n");
  assert.throws(() => format(puzzle, "leetcode-62"), { code: "bad-input", message: /walls/ });
});

test("a seed gives the same maze as it does natively", () => {
  assert.deepEqual(generate({ kind: "perfect", size: [5, 6], seed: 7 }), {
    grid: ["S##...", ".####.", "....#.", "###.#.", ".....G"],
  });
});

test("bad arguments are refused and leave the module usable", () => {
  for (const call of [
    () => parse(7),
    () => parse("SG", { wal: 0 }),
    () => parse("SG", { wall: 0.5 }),
    () => parse("S?\ud800"),
    () => judge("nobody", "SG"),
    () => generate({ kind: "perfect", size: [3, 3], seed: -1 }),
  ]) {
    assert.throws(call, { code: "bad-input" });
  }
  assert.throws(() => parse(" ".repeat(2 ** 25 + 1)), { code: "too-large" });
  assert.throws(() => parse("4294967297 1\n."), { code: "too-large" });
  assert.deepEqual(parse("SG"), [{ grid: ["SG"] }]);
});

test("a layout states what a text holds, and a question names the options that answer it", () => {
  const text = "3 3\n1 1\n2 2\n...\n...\n#..";
  assert.throws(() => parse(text), { code: "bad-input", message: /ends: "row-column-from-one"/ });
  const layout = "rows columns / start / goal / grid";
  assert.deepEqual(parse(text, { layout })[0].starts, [[1, 1]]);
  assert.deepEqual(parse(text, { layout, ends: "row-column-from-one" })[0].starts, [[0, 0]]);
  assert.throws(() => parse(text, { layout: "rows colums" }), { message: /^layout: .*`colums`/ });
  assert.throws(() => parse("S.G\nk = 2"), { message: /pass \{ lenient: true \}/ });
  assert.deepEqual(parse("S.G\nk = 2", { lenient: true }), [{ grid: ["S.G"] }]);
});

test("a bound that JavaScript cannot hold is bad input", () => {
  assert.throws(() => parse("within: 0..9007199254740993\nS.\n.G"), { code: "bad-input" });
});
