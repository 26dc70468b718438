// Stress tests of right and wrong solutions in both languages, run by the sandbox's own runners.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { __StressTest, judges } from "../../build/solver/solver.js";
import { runners } from "./runners.js";
import { SOLUTIONS, spoiled } from "./solutions.js";
import "./states.js";

// Node 20 aborts when it has to undo the inlining of a call into WebAssembly that returns an object.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

const SEEDS = [1, 2, 3];

/** Returns the failure that the first `inputs` of the page's hundred inputs find, if any. */
async function stressTest(id, language, code, seed = 1, inputs = 100) {
  const { functions } = judges().find((judge) => judge.id === id);
  const stress = new __StressTest(id, seed, 100, false);
  for (let turn = stress.next(); turn && turn.origin.number <= inputs; turn = stress.next())
    stress.record(await runners[language]({ ...turn, code, functions }));
  return stress.failure();
}

const solutions = Object.entries(SOLUTIONS).map(([id, { wrong, ...right }]) => {
  const [[language, code]] = Object.entries(right);
  return { id, language, code, wrong };
});

test("no right solution ever fails", async () => {
  for (const { id, language, code } of solutions)
    for (const seed of SEEDS)
      assert.equal(await stressTest(id, language, code, seed), undefined, id);
});

for (const seed of SEEDS) {
  test(`seed ${seed} catches 28 of 30 wrong solutions in 50 inputs, and blames each rightly`, async (t) => {
    const [caught, missed] = [[], []];
    for (const { id, language, code, wrong } of solutions) {
      for (const [mistake, ...edits] of wrong) {
        const failure = await stressTest(id, language, spoiled(code, edits), seed, 50);
        (failure ? caught : missed).push(`${id} ${edits}`);
        const named = failure?.diagnosis?.mistakes.map(({ name }) => name) ?? [];
        if (failure)
          assert.deepEqual([named[0], named.length <= 2], [mistake, true], caught.at(-1));
      }
    }
    t.diagnostic(`caught ${caught.length}`);
    assert.equal(caught.length + missed.length, 30);
    assert.ok(caught.length >= 28, missed.join("\n"));
  });
}

test("each of eight directions is missed within a dozen inputs, and shown where it is", async () => {
  const { python } = SOLUTIONS["leetcode-1091"];
  const moves = python.match(/\[(\(0,1.*)\]/)[1].split(", ");
  assert.equal(moves.length, 8);
  for (const move of moves) {
    const code = python.replace(moves.join(", "), moves.filter((it) => it !== move).join());
    const { mistakes, evidence } = (await stressTest("leetcode-1091", "python", code, 1, 12))
      .diagnosis;
    const { cells } = evidence.path;
    const [row, column] = cells[cells.findIndex((it) => `${it}` === `${evidence.cell}`) - 1];
    assert.equal(`(${evidence.cell[0] - row},${evidence.cell[1] - column})`, move);
    assert.deepEqual(
      mistakes.map(({ name }) => name),
      ["direction-left-out"],
    );
  }
});

test("code that does not compile, prints without end or throws no error gets its own ending", async () => {
  for (const [language, code, ending, line] of [
    ["python", "x = 1\nx = = 2", "invalid", 2],
    ["python", "x = 1\neval('=')", "crashed", 2],
    ["python", "while True: print('x' * 999)", "too-much-output"],
    ["javascript", "\nJSON.parse('=')", "crashed", 2],
    ["javascript", "throw { line: 1 }", "crashed"],
    ["javascript", "for (;;) console.log('x'.repeat(999))", "too-much-output"],
  ]) {
    const { run } = await stressTest("cses-1638", language, code);
    assert.deepEqual([run.ending, run.line ?? undefined], [ending, line], code);
  }
});

test("a returned answer counts towards the limit on output", async () => {
  const task = { input: "", functions: ["f"], arguments: "[]" };
  for (const [language, code] of [
    ["python", "def f(): print('x' * 2**24); return 'x' * 2**24"],
    [
      "javascript",
      "function f() { console.log('x'.repeat(2 ** 24)); return 'x'.repeat(2 ** 24); }",
    ],
  ])
    assert.equal((await runners[language]({ ...task, code })).ending, "too-much-output");
});

test("a climber that refuses large drops, a memo whose keys collide and a number in quotes are caught", async () => {
  const climber = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const wide = rows[0].length + 1, map = rows.join("\\n"), moves = new Map([[map.indexOf("S"), 0]]);
const height = (at) => ({ S: "a", E: "z" }[map[at]] ?? map[at] ?? "\\n").charCodeAt(0);
for (const [at, far] of moves)
  for (const to of [at - 1, at + 1, at - wide, at + wide])
    if (height(to) > 96 && height(to) - height(at) <= 1 && !moves.has(to)) moves.set(to, far + 1);
console.log(moves.get(map.indexOf("E")) ?? -1);`;
  const memo = `function uniquePaths(m, n, known = {}) {
  return m < 2 || n < 2 ? 1 : (known[m + "," + n] ??= uniquePaths(m - 1, n, known) + uniquePaths(m, n - 1, known));
}`;
  for (const [id, code, ...edit] of [
    ["aoc-2022-12", climber, "height(to) - height(at)", "Math.abs(height(to) - height(at))"],
    ["leetcode-62", memo, '","', '""'],
    ["leetcode-62", memo, "? 1", '? "1"'],
  ]) {
    assert.equal(await stressTest(id, "javascript", code), undefined);
    for (const seed of SEEDS)
      assert.ok(await stressTest(id, "javascript", spoiled(code, edit), seed, 50), `${edit}`);
  }
});

test("a Jutge program may speak either language, but not both, nor answer the other problem", async () => {
  const program = (label, none) => `from yogi import read
n, m = read(int), read(int)
grid = [read(str) for _ in range(n)]
start = read(int) - 1, read(int) - 1
far, queue = {start: 0}, [start]
for r, c in queue:
    if grid[r][c] == "t":
        print("${label}", far[r, c])
        break
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] != "X" and (y, x) not in far:
            far[y, x] = far[r, c] + 1
            queue.append((y, x))
else:
    print("${none}")`;
  const run = (...words) => stressTest("jutge-p60796", "python", program(...words), 1, 30);
  const [english, catalan] = ["no treasure can be reached", "no es pot arribar a cap tresor"];
  assert.equal(await run("minimum distance:", english), undefined);
  assert.equal(await run("distancia minima:", catalan), undefined);
  const { mistakes } = (await run("minimum distance:", catalan)).diagnosis;
  assert.deepEqual(
    mistakes.map(({ name }) => name),
    ["mixed-languages"],
  );
  assert.equal((await run("distancia maxima:", catalan)).expected, "distancia minima: 1");
});

const READ = `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");`;
const SEARCH = (test, mark = "", late = "") => `function shortestPath(grid, [r0, c0], [r1, c1]) {
  const [queue, seen] = [[[r0, c0, 0]], new Set([r0 + "," + c0])];
  for (const [r, c, far] of queue) {
    if (r === r1 && c === c1) return far;
    ${late}
    for (let [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      ${test}
      if (seen.has(a + "," + b)) continue;
      ${mark || 'seen.add(a + "," + b);'}
      queue.push([a, b, far + 1]);
    }
  }
  return -1;
}`;
const OPEN = "if (!grid[a]?.[b]) continue;";

/** Each is a mistake's name, a judge, and a JavaScript solution that makes only that mistake. */
const MISTAKEN = [
  ["walls-ignored", "gfg-binary-maze", SEARCH("if (grid[a]?.[b] === undefined) continue;")],
  [
    "index-wraps",
    "gfg-binary-maze",
    SEARCH(`if (a < 0) a += grid.length; if (b < 0) b += grid[0].length; ${OPEN}`),
  ],
  [
    "extra-directions",
    "gfg-binary-maze",
    SEARCH(OPEN).replace(
      "[r + 1, c],",
      "[r + 1, c], [r + 1, c + 1], [r + 1, c - 1], [r - 1, c + 1], [r - 1, c - 1],",
    ),
  ],
  [
    "greedy-choice",
    "leetcode-64",
    `function minPathSum(grid, r = 0, c = 0) {
      const [down, right] = [grid[r + 1]?.[c] ?? Infinity, grid[r][c + 1] ?? Infinity];
      if (Math.min(down, right) === Infinity) return grid[r][c];
      return grid[r][c] + (down <= right ? minPathSum(grid, r + 1, c) : minPathSum(grid, r, c + 1));
    }`,
  ],
  [
    "two-searches",
    "leetcode-1219",
    `function getMaximumGold(grid) {
      const seen = new Set();
      function farthest(r, c) {
        const gold = grid[r]?.[c];
        if (!gold) return [0];
        seen.add(r + "," + c);
        grid[r][c] = 0;
        const ends = [farthest(r + 1, c), farthest(r - 1, c), farthest(r, c + 1), farthest(r, c - 1)];
        const [total, ...end] = ends.reduce((a, b) => (b[0] > a[0] ? b : a), [0, r, c]);
        grid[r][c] = gold;
        return [total + gold, ...end];
      }
      const best = (r, c) => (seen.has(r + "," + c) ? 0 : farthest(...farthest(r, c).slice(1))[0]);
      return Math.max(...grid.flatMap((row, r) => row.map((_, c) => best(r, c))));
    }`,
  ],
  [
    "cover-ignored",
    "leetcode-980",
    `function uniquePathsIII(grid) {
      function from(r, c) {
        const cell = grid[r]?.[c] ?? -1;
        if (cell < 0 || cell === 2) return Number(cell === 2);
        grid[r][c] = -1;
        const ways = from(r + 1, c) + from(r - 1, c) + from(r, c + 1) + from(r, c - 1);
        grid[r][c] = cell;
        return ways;
      }
      const r = grid.findIndex((row) => row.includes(1));
      return from(r, grid[r].indexOf(1));
    }`,
  ],
  [
    "entrance-as-exit",
    "leetcode-1926",
    SEARCH('if (grid[a]?.[b] !== ".") continue;')
      .replace("shortestPath(grid, [r0, c0], [r1, c1])", "nearestExit(grid, [r0, c0])")
      .replace("r === r1 && c === c1", "!grid[r - 1]?.[c - 1] || !grid[r + 1]?.[c + 1]"),
  ],
  [
    "path-backwards",
    "cses-1193",
    `${READ} const grid = lines.slice(1).map((row) => [...row]);
    const r = grid.findIndex((row) => row.includes("A"));
    const queue = [[r, grid[r].indexOf("A"), ""]];
    let answer = "NO";
    for (const [r, c, moves] of queue) {
      if (grid[r]?.[c] === "B" && answer === "NO") answer = "YES " + moves.length + " " + moves;
      if ((grid[r]?.[c] ?? "#") === "#") continue;
      grid[r][c] = "#";
      queue.push([r + 1, c, "D" + moves], [r, c - 1, "L" + moves], [r, c + 1, "R" + moves], [r - 1, c, "U" + moves]);
    }
    console.log(answer);`,
  ],
];

test("the mistakes of public reports are caught and named", async () => {
  for (const [mistake, id, code] of MISTAKEN) {
    const failure = await stressTest(id, "javascript", code);
    assert.deepEqual(
      failure?.diagnosis?.mistakes.map(({ name }) => name),
      [mistake],
    );
  }
});

test("a search that marks its cells too late is told so when it runs out of time", () => {
  const stress = new __StressTest("gfg-binary-maze", 1, 100, false);
  const search = new Function(
    `${SEARCH(OPEN, "if (queue.length > 4e5) throw 0;", 'seen.add(r + "," + c);')}; return shortestPath`,
  )();
  for (let turn = stress.next(); turn; turn = stress.next()) {
    try {
      stress.record({ returned: true, answer: String(search(...JSON.parse(turn.arguments))) });
    } catch {
      stress.record({ ending: "out-of-time" });
    }
  }
  assert.equal(stress.failure().diagnosis.mistakes[0].name, "marked-when-dequeued");
});

test("> for >= at Jutge's cap fails on a count of exactly a million, for every seed", async () => {
  const code = `${READ}
  while (lines[0] !== "0 0") {
    const rows = lines.splice(0, Number.parseInt(lines[0]) + 1).slice(1);
    const ways = [1];
    for (const row of rows)
      [...row].forEach((cell, c) => { ways[c] = cell === "X" ? 0 : (ways[c] ?? 0) + (ways[c - 1] ?? 0); });
    console.log(ways.at(-1) > 1e6 ? "!!!" : ways.at(-1));
  }`;
  for (const seed of SEEDS) {
    const { run, expected } = await stressTest("jutge-p88921", "javascript", code, seed);
    assert.deepEqual([run.answer.trim(), expected], ["1000000", "!!!"]);
  }
});
