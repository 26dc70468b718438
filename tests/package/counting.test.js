// The built package, under Node.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { count, enumerate, init, normalize, offsets, whyNone } from "mazeways";

await init();

const empty = (side, rules) => ({ size: [side, side], ...rules });

test("empty boards have their published counts", () => {
  const a007764 = [1n, 2n, 12n, 184n, 8512n, 1262816n];
  assert.deepEqual(
    a007764.map((_, index) => count(empty(index + 1))),
    a007764,
  );
  // OEIS A001184, the knight's tours of 5x5, and 100 choose 50.
  assert.equal(count(empty(5, { paths: "cover" })), 104n);
  const tours = { moves: "knight", paths: "cover", starts: "any", goals: "any" };
  assert.equal(count(empty(5, tours)), 1728n);
  const choose = 100891344545564193334812497256n;
  assert.equal(count(empty(51, { moves: "right-down" })), choose);
  assert.equal(
    count(empty(51, { moves: "right-down" }), { mod: 1000000007n }),
    choose % 1000000007n,
  );
});

test("paths come in order, from any rank", () => {
  assert.deepEqual(enumerate(empty(2), { from: 1n }), [
    {
      cells: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      moves: "RD",
    },
  ]);
  const wide = empty(51, { moves: "right-down" });
  const [last, ...more] = enumerate(wide, { from: count(wide) - 1n, limit: 5 });
  assert.deepEqual([last.moves, more], ["R".repeat(50) + "D".repeat(50), []]);
});

test("a failure has a code, names its cause and leaves the module usable", () => {
  assert.throws(() => count(null), { code: "bad-input", message: /expected an object$/ });
  assert.throws(() => count("S.G"), { code: "bad-input", message: /`parse` reads a maze/ });
  const failures = [
    [() => count(), "bad-input", /puzzle/],
    [() => count({ grid: ["S?G"] }), "bad-input", /'\?'/],
    [() => count({ grid: [".."], colour: "red" }), "bad-input", /colour/],
    [() => count(empty(2, { moves: "bishop" })), "bad-input", /bishop/],
    [() => count(empty(2), { mod: 0n }), "bad-input", /modulus/],
    [() => enumerate(empty(2), { from: -1n }), "bad-input", /from/],
    [() => count(empty(2e9)), "too-large", /side/],
    [() => enumerate(empty(6), { memory: 1e6 }), "too-large", /limit/],
  ];
  for (const [call, code, message] of failures) {
    assert.throws(call, { name: "Error", code, message });
    assert.equal(count(empty(3)), 12n);
  }
});

test("moves have their offsets, in order", () => {
  assert.deepEqual(offsets("right-down").flat(), [1, 0, 0, 1]);
  assert.deepEqual(offsets([[2, -1]]), [[2, -1]]);
  assert.throws(() => offsets("bishop"), { code: "bad-input", message: /moves: .*bishop/ });
});

test("whyNone gives no reason where there is a path", () => {
  const open = [{ size: [3, 3] }, { size: [41, 41], paths: "cover" }, { size: [1e6, 1e6] }];
  for (const puzzle of open)
    assert.throws(() => whyNone(puzzle), { code: "bad-input", message: /has a path/ });
  const walls = [
    [0, 1],
    [1, 0],
  ];
  assert.match(whyNone({ size: [1e6, 1e6], walls }), /cut off/);
  assert.throws(() => whyNone({ size: [1e6, 1e6], paths: "cover" }), { code: "too-large" });
});

test("whyNone takes a normalized puzzle", () => {
  assert.equal(whyNone(normalize({ grid: ["#G"] })), "The start is on a wall.");
});

const SHARED = new URL("../../../shared/data/puzzles.jsonl", import.meta.url);
const skip = !existsSync(SHARED) && "../shared/data is absent";

test("the puzzles in ../shared/data agree on count and paths", { skip }, () => {
  for (const line of readFileSync(SHARED, "utf8").trim().split("\n")) {
    const { puzzle, nth, ...expected } = JSON.parse(line);
    assert.equal(count(puzzle), BigInt(expected.count), line);
    for (const [rank, cells] of Object.entries(nth)) {
      assert.deepEqual(enumerate(puzzle, { from: BigInt(rank), limit: 1 })[0].cells, cells, line);
    }
  }
});

test("options may be inherited, or be a class's getters", () => {
  class Settings {
    get mod() {
      return 5;
    }
  }
  for (const options of [new Settings(), Object.create({ mod: 5 })])
    assert.equal(count({ size: [3, 3] }, options), 2n);
});
