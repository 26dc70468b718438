// Files of several cases: under a judge, written out, and in a link.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  decodeLink,
  encodeLink,
  format,
  init,
  judge,
  judgeOutput,
  normalize,
  parse,
  readings,
} from "mazeways";

await init();

const input = "2 3\n...\n...\n1 1\n.\n2 2\n.X\n..\n0 0\n";
const cases = parse(input);

test("a case is normalized under a judge", () => {
  const { moves, starts, goals } = normalize(cases[0], { judge: "jutge-p88921" });
  assert.deepEqual([moves, starts, goals], ["up-left", [[1, 2]], [[0, 0]]]);
  assert.deepEqual(normalize(cases[0], { judge: undefined }), normalize(cases[0]));
  assert.throws(() => normalize(cases[0], { judge: "nobody" }), { code: "bad-input" });
});

test("a list of cases is judged and written as one file", () => {
  assert.equal(judgeOutput("jutge-p88921", cases), "3\n1\n1\n");
  assert.equal(judge("jutge-p88921", input), "3\n1\n1\n");
  assert.equal(format(cases, "jutge-p88921"), input);
  assert.throws(() => format([cases[0], { sise: [1, 1] }], "json"), /sise/);
});

test("a reading says whether its text has rules of its own, and whose input it is", () => {
  const isWhole = (text, options) => readings(text, options)[0].whole;
  assert.equal(isWhole("S.\n.G"), false);
  assert.equal(isWhole(input, { judge: "jutge-p88921" }), false);
  assert.equal(isWhole("paths: all\nS.\n.G"), true);
  assert.equal(isWhole('{"size": [2, 2]}'), true);
  const judges = readings("3 4 2\n2 2\n1 4").map((reading) => reading.judge);
  assert.deepEqual(judges, ["atcoder-dp-y"]);
});

test("text that states its rules reads back as whole", () => {
  assert.equal(format({ size: [1, 2] }, "text", { stateRules: true }), "moves: four\nSG\n");
  const file = [{ size: [2, 2] }, { size: [2, 2], fences: [[0, 0, "R"]] }, { size: [3, 2] }];
  for (const to of ["text", "json"]) {
    const [{ whole, puzzles }, other] = readings(format(file, to, { stateRules: true }));
    assert.deepEqual([whole, other], [true, undefined]);
    assert.deepEqual(
      puzzles.map((puzzle) => normalize(puzzle)),
      file.map((puzzle) => normalize(puzzle)),
    );
  }
});

test("a link carries the cases round its puzzle", () => {
  const [first, second, third] = cases.map((puzzle) => normalize(puzzle));
  const link = encodeLink(cases[1], { cases: { before: [cases[0]], after: [cases[2]] } });
  assert.deepEqual(decodeLink(link), {
    puzzle: second,
    cases: { before: [first], after: [third] },
  });
  assert.equal(encodeLink(first, { cases: { before: [], after: [] } }), encodeLink(first));
  const after = Array(13).fill({ size: [2000, 2000] });
  assert.throws(() => encodeLink(first, { cases: { before: [], after } }), { code: "too-large" });
});
