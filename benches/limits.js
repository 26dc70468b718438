// Boards near the limits: tangles of one-way moves, and strips of a million cells.
import { parse } from "../dist/mazeways.js";
import { checked, inProportion, line, memory, readData, time, timed } from "./report.js";
import { wasm, weighed } from "./runners.js";

const PRIME = 1000000007n;
const REFUSED = "status 3";

export function tangles() {
  for (const [name, file] of [
    ["Exact jumps on 8x8", "jump8.json"],
    ["Rolls on 25x25", "roll25.json"],
  ]) {
    const [puzzle] = parse(readData(`slow/${file}`));
    const [timing] = wasm([{ ask: "count", puzzle }]);
    // Every path leaves the corner either down or right.
    const halves = ["0,0,D", "0,0,R"].map((arrow) =>
      BigInt(weighed(["count", "--arrows", arrow], JSON.stringify(puzzle)).answer),
    );
    timed(name, checked(timing, halves[0] + halves[1]));
  }
  const refusal = checked(weighed(["count"], readData("slow/loops500.txt")), REFUSED);
  timed("Refusing and estimating 101x101 with 500 loops, native, every core", refusal);
}

export function strips() {
  /** @type {[string, number, number, string[], (length: number) => bigint][]} */
  const rows = [
    [
      "2x1,000,000 modulo a prime",
      2,
      10 ** 6,
      ["--mod", String(PRIME)],
      (length) => 2n ** BigInt(length - 1) % PRIME,
    ],
    ["1x5,000,000", 1, 5 * 10 ** 6, [], () => 1n],
  ];
  for (const [name, width, longest, flags, truth] of rows) {
    const [small, large] = [longest / 10, longest].map((length) =>
      checked(
        weighed(["count", ...flags], JSON.stringify({ size: [width, length] })),
        truth(length),
      ),
    );
    line(`${name}, native`, `${time(large)}, ${memory(large)}`);
    inProportion(small, large);
  }
  const heat = checked(weighed(["heatmap", "--memory", "256M"], '{"size": [2, 100000]}'), REFUSED);
  line("Refusing a heat map of 2x100,000 under 256 MiB, native", `${time(heat)}, ${memory(heat)}`);
}
