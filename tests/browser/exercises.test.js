// Problems: writing one, embedding it, solving it in C++ for real, flood fill, and a trusted second program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeLink, encodeLink, init, judge, setToLink } from "../../dist/mazeways.js";
import { hears, host, listener } from "./host.js";
import { becomes } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

await init();
const open = useSite();

const TRESOR = JSON.parse(readFileSync(new URL("../fixtures/problem-1.json", import.meta.url)));
const urlOf = (problem) =>
  `${open.url}#${encodeLink({ size: [1, 1] }, { challenge: { kind: "exercise", problem } })}`;

const ROOMS = `#include <bits/stdc++.h>
using namespace std;
int n, m;
vector<string> g;
int fill(int r, int c) {
  if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] != '.') return 0;
  g[r][c] = '#';
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
int main() {
  cin >> n >> m;
  g.resize(n);
  for (auto &row : g) cin >> row;
  long rooms = 0;
  for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) rooms += fill(r, c) > 0;
  cout << rooms << endl;
}`;

async function run(maze, code, told) {
  await maze.element.getByLabel("Your code").fill(code);
  await maze.press("Run my code");
  await maze.shows(".running .narration", told);
}

test("C++ is compiled and run: right, wrong, not compiling, crashing, looping and reaching out", async (t) => {
  const server = await listener(t);
  const rooms = {
    format: TRESOR.format,
    layout: "rows columns / grid",
    asks: "regions",
    bounds: { rows: [1, 300], columns: [1, 300] },
  };
  const { page, maze } = await open(t, { url: urlOf(rooms), also: server.url });
  const fetched = [];
  page.on(
    "request",
    (request) => request.url().includes("llvm.core.wasm") && fetched.push(request),
  );
  await maze.shows(".summary", /the number of regions/);
  assert.equal(fetched.length, 0);

  // The largest boards need a recursion far deeper than the browser's stack.
  await run(maze, ROOMS, /Right on the sample and all 100 generated tests/);
  await run(maze, ROOMS.replace(" + fill(r, c - 1)", ""), /Yours: 2\. Expected: 1/);
  assert.equal(judge(rooms, await maze.output("input")), "1\n");
  await maze.element.getByRole("img", { name: "That input as a maze" }).waitFor();
  await run(maze, ROOMS.replace("g.resize(n);", "g.resize(n)"), /Line 12: expected ';'/);
  await maze.shows(".faulty", /g\.resize/);
  await run(maze, ROOMS.replace("r >= n || ", ""), /An index is out of range/);
  const socket = `extern "C" __attribute__((import_module("wasi_snapshot_preview1"))) int sock_accept(int, int, int *);`;
  await run(
    maze,
    `${socket}\nint main() { int to; return sock_accept(3, 0, &to); }`,
    /Not judged.*sock_accept/,
  );
  await run(
    maze,
    `#include <cstdlib>\nint main() { system("curl ${server.url}"); }`,
    /Not judged.*system/,
  );
  assert.deepEqual(server.heard, []);
  // With so fast a clock, shrinking soon gives up.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 1000 * now();
  });
  await run(maze, "int main() { while (true); }", /Too slow here/);
  assert.equal(fetched.length, 1);
});

test("where the compiler is missing, the page says why", async (t) => {
  const { page, maze } = await open(t, { url: urlOf("cses-1192") });
  await page.route("**/runner/clang-*/*", (route) => route.fulfill({ status: 404 }));
  await maze.shows(".sample", /Sample input/);
  await run(maze, ROOMS, /could not be run/);
  await maze.shows(".verdict", /C\+\+ could not be fetched/);
});

const DISTANCE = `const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const find = (mark) => rows.flatMap((row, r) => (row.includes(mark) ? [[r, row.indexOf(mark), 0]] : []));
const [queue, seen] = [find("S"), new Set()];
let answer = "imposible";
for (const [r, c, far] of queue) {
  if (!rows[r]?.[c] || rows[r][c] === "X" || seen.has(r + "," + c)) continue;
  seen.add(r + "," + c);
  if (rows[r][c] === "G") answer = "distancia: " + far;
  queue.push([r + 1, c, far + 1], [r - 1, c, far + 1], [r, c + 1, far + 1], [r, c - 1, far + 1]);
}
console.log(answer);`;

test("a link to a problem that cannot be read says why", async (t) => {
  const { maze } = await open(t, { url: urlOf(JSON.stringify({ ...TRESOR, asks: "gold" })) });
  await maze.shows(".exercise .refusal", /gold/);
});

test("the form shows each wording that a problem accepts, and changes only the one that is typed in", async (t) => {
  const { maze } = await open(t);
  await maze.command("Share");
  await maze.press("Set a programming problem");
  await maze.pick("A judge to start from", "Jutge P60796: the nearest treasure");
  const field = (name) => maze.dialog.getByLabel(name, { exact: true });
  await field("Print").fill("moves: {}");
  assert.equal(await field("Print (2)").inputValue(), "distancia minima: {}");
  await maze.press("Remove it");
  await field("Print (2)").waitFor({ state: "detached" });
  assert.equal(await field("Print").inputValue(), "moves: {}");
  assert.ok(await field("Print").evaluate((it) => it.getRootNode().activeElement === it));
});

test("a teacher writes a problem, and two exercises on one page keep their code and their events apart", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["S.#", "..G"], paths: "shortest" } });
  await maze.command("Share");
  await maze.press("Set a programming problem");
  const statement = "¿Dónde? <img src=x onerror=alert(1)> </maze-ways> {{ x }} &amp;";
  const fields = {
    Title: "El laberinto",
    Statement: statement,
    "Wall symbol": "X",
    Print: "distancia: {}",
    "If no path": "imposible",
  };
  const type = (name, text) => maze.dialog.getByLabel(name, { exact: true }).fill(text);
  for (const [name, text] of Object.entries(fields)) await type(name, text);
  await maze.press("JavaScript");
  await type("Starter code", "console.log(1);");
  await maze.shows("dialog .sample", /2 3\s+S\.X\s+\.\.G[\s\S]*distancia: 3/);
  await type("Least rows", "31");
  await maze.shows("dialog .refusal", /least, 31, is over the most, 30/);
  await type("Least rows", "1");
  await maze.pick("Find", "the number of paths");
  await maze.pick("Paths", "all that never revisit a cell");
  await maze.shows("dialog .refusal", /too slow to answer/);
  await maze.pick("Find", "the length of the best path");
  await maze.shows(".result[data-status=answered]", /distancia: 3/);
  await maze.dialog.getByRole("button", { name: "Share", exact: true }).click();
  assert.equal(
    JSON.parse(decodeLink(await maze.output("the link")).challenge.problem).statement,
    statement,
  );
  await maze.unfold("Embed in a page");
  const snippet = await maze.output("the script snippet");

  const url = await host(
    t,
    `<meta name="viewport" content="width=device-width">${snippet}<maze-ways id="rooms" challenge="exercise" judge="cses-1192"></maze-ways>`,
  );
  const { page, maze: first } = await open(t, {
    url,
    ...PHONE,
    viewport: { width: 360, height: 3000 },
  });
  const second = new Maze(page.locator("#rooms"));
  await first.shows(".statement", /El laberinto/);
  assert.equal(await first.element.locator(".statement .words").textContent(), statement);
  const buttons = first.element.getByRole("button").filter({ hasNotText: /Copy/ });
  await becomes(() => buttons.allInnerTexts(), ["Run"]);
  await first.press("Run my code");
  await first.shows(".running .narration", /Yours: 1\. Expected: (distancia|imposible)/);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  await run(first, DISTANCE, /Right on the sample and all 100/);
  const { kind, title, id } = await hears(page, "mazeways-solved");
  assert.deepEqual([kind, title, id], ["exercise", "El laberinto", ""]);
  await second.element.getByLabel("Your code").fill("print(2)");
  await first.press("Go back to the starter code");
  assert.equal(await first.element.getByLabel("Your code").inputValue(), "console.log(1);");
  await page.reload();
  await first.press("Bring my code back");
  assert.equal(await first.element.getByLabel("Your code").inputValue(), DISTANCE);
  assert.equal(await second.element.getByLabel("Your code").inputValue(), "print(2)");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a set holds an exercise beside a maze", async (t) => {
  const problem = {
    ...TRESOR,
    layout: "rows columns",
    ends: undefined,
    symbols: undefined,
    prints: undefined,
  };
  const challenges = [
    { kind: "exercise", problem },
    { kind: "guess", puzzle: { size: [2, 2] } },
  ];
  const { maze } = await open(t, {
    url: `${open.url}#${setToLink(JSON.stringify({ format: "mazeways-set-1", challenges }))}`,
  });
  await maze.shows(".sample", /Sample input/);
  await run(
    maze,
    'const [n, m] = require("fs").readFileSync(0, "utf8").split(" ");\nconsole.log(+n + +m - 2);',
    /Right on/,
  );
  await maze.press("Next challenge");
  await maze.shows(".challenge .kind", /Guess/);
  await maze.shows(".tally", "1 solved");
  await maze.press("Challenge before");
  await maze.shows(".statement h2", "El tresor");
});

test("a flood fill shows its regions and its steps, and a trusted program can replace the solver", async (t) => {
  const { page, maze } = await open(t, { puzzle: { grid: ["..#.", "###.", ".#.."] } });
  await maze.unfold("More rules");
  await maze.pick("Judge", "CSES 1192: Counting Rooms");
  await maze.shows(".count .headline", /^\s*3\s+regions/);
  await maze.drag([0, 2]);
  await maze.shows(".count .headline", /^\s*2\s+regions/);
  await maze.press("Watch the flood fill");
  await maze.press("Step forward");
  await maze.shows(".narration", /Region 1 begins at row 1, column 1/);

  await maze.press("Check");
  await maze.press("My code");
  const counting = (pattern) =>
    `console.log(require("fs").readFileSync(0, "utf8").match(/${pattern}/g)?.length ?? 0);`;
  await maze.element.getByLabel("Take the right answers from another program").check();
  await maze.element.getByLabel("The trusted program").fill(counting("[.]"));
  await run(maze, counting("[.]+"), /Yours: 1\. Expected: 2/);
  assert.deepEqual(await maze.grid(), [".."]);
  assert.deepEqual(Object.keys(decodeLink(page.url())).sort(), [
    "judge",
    "panel",
    "puzzle",
    "view",
  ]);
  await maze.pick("Problem", "CSES 1638: Grid Paths I");
  await maze.counts(1);
});

test("a teacher's problem takes keys and breaks, and offers the walk that they need", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["S.#", "..G"], paths: "shortest" } });
  await maze.command("Share");
  await maze.press("Set a programming problem");
  const type = (name, text) => maze.dialog.getByLabel(name, { exact: true }).fill(text);
  await type("Keys symbol", "a-c");
  await type("Doors symbol", "A-C");
  await maze.shows("dialog .refusal", /keys and doors need a walk/i);
  await maze.press("Use the shortest walks");
  await type("Least keys", "2");
  await type("Walls that may be broken", "1");
  await maze.shows(".result[data-status=answered] .sample", /a[\s\S]*b|b[\s\S]*a/);
  await maze.shows(".result[data-status=answered]", /the sample is a generated one/);
  await maze.dialog.getByRole("button", { name: "Share", exact: true }).click();
  const problem = JSON.parse(decodeLink(await maze.output("the link")).challenge.problem);
  assert.deepEqual(problem.rules, { paths: "shortest", shape: "walk", breaks: 1 });
  assert.equal(judge(problem, "1 7\nabS.A#G\n"), "8\n");
});
