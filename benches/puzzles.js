// Making puzzles with one solution. Each is counted again, natively.
import { checked, line, slowest, time } from "./report.js";
import { native, wasm } from "./runners.js";

const KINDS = /** @type {const} */ (["trail", "stroke", "loop", "ice", "flow"]);

export function madePuzzles() {
  for (const [size, seeds] of [
    [8, 100],
    [10, 10],
  ]) {
    for (const kind of KINDS) {
      const timings = wasm(
        Array.from({ length: seeds }, (_, seed) => ({
          ask: "makePuzzle",
          puzzle: {},
          recipe: { kind, size, seed, difficulty: "hard" },
        })),
      );
      for (const { answer } of timings) checked(native(["count"], answer), 1);
      const typical = [...timings].sort((a, b) => a.ms - b.ms)[seeds / 2];
      line(
        `A hard ${size}x${size} \`${kind}\`, ${seeds} seeds`,
        `${time(typical)}; the slowest ${time(slowest(timings))}`,
      );
    }
  }
}
