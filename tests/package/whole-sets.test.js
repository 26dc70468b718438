import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { count, estimate, explain, heatmap, init, sample } from "../../dist/mazeways.js";

await init();

const linesOf = (program, words, input) =>
  execFileSync(program, words, { input, encoding: "utf8" }).trim().split("\n");

/** Builds the command line as `cargo test` does. `cargo run` would compile the crate once more. */
function buildCommandLine() {
  const words = ["build", "--quiet", "--locked", "--test=cli", "--message-format=json"];
  const messages = linesOf("cargo", words).map((line) => JSON.parse(line));
  return messages.find((it) => it.target?.kind.includes("bin")).executable;
}

test("a seed gives the same samples natively and in wasm", () => {
  const program = buildCommandLine();
  for (const puzzle of [
    { size: [9, 9], walls: [[2, 3]] },
    { size: [6, 6], moves: "eight" },
    { size: [5, 5], moves: "knight", paths: "cover", starts: "any", goals: "any" },
    { size: [90, 90], moves: "right-down" },
    {
      size: [4, 4],
      moves: [
        [1, 0],
        [0, 1],
        [-1, -1],
      ],
    },
  ]) {
    const words = ["sample", "--seed", "5", "--limit", "4", "--json"];
    const lines = linesOf(program, words, JSON.stringify(puzzle));
    assert.deepEqual(
      sample(puzzle, { seed: 5, limit: 4 }),
      lines.map((line) => JSON.parse(line)),
    );
  }
});

test("a cell's heat is what the count loses when the cell is walled", () => {
  const size = [8, 9];
  const total = count({ size });
  const lost = (row, column) => total - count({ size, walls: [[row, column]] });
  const heat = heatmap({ size });
  assert.deepEqual(
    heat,
    heat.map((cells, row) => cells.map((_, column) => lost(row, column))),
  );
  assert.equal(heat.flat().length, 72);
});

test("a count that is refused has an estimate, and no engine", () => {
  const puzzle = { size: [22, 22] };
  assert.throws(() => count(puzzle), { code: "too-large", message: /of memory, over the limit/ });
  assert.throws(() => explain(puzzle), { code: "too-large", message: /of memory, over the limit/ });
  // OEIS A007764 gives 3.14e106.
  const { low, high } = estimate(puzzle, { seed: 1 });
  assert.ok(low < 106.5 && 106.5 < high, `${low} to ${high}`);
});

test("a board too large to store has an engine only where it can be counted", () => {
  const vast = { size: [1e5, 1e5], moves: "right-down" };
  assert.equal(explain(vast, { mod: 1000000007n }).engine, "dynamic-programming");
  for (const options of [{}, { mod: 1000n }])
    assert.throws(() => explain(vast, options), { code: "too-large" });
});
