// The other programs that count paths, as the benchmark times them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { launch } from "./runners.js";

/** @import { Puzzle } from "../dist/mazeways.js" */
/** @import { Timing } from "./runners.js" */

const PYTHON = "build/graphillion/bin/python";

/** The largest primes below 2^63. FastGridPathCounter is fastest with counters of 64 bits. */
const MODULI = [25n, 165n, 259n, 301n, 375n, 387n].map((gap) => 2n ** 63n - gap);

/** The fixed time that each of TLDC's strategies spends on ordering the vertices. */
const ORDERING_MS = { dfs: 0, pathfbs: 15_000 };

/** @typedef {keyof typeof ORDERING_MS} Strategy */

/**
 * @param {string} program
 * @param {number} side In cells; GGCount counts the squares between them.
 * @param {number} threads
 */
export function ggcount(program, side, threads) {
  const { answer, ms } = launch(program, [String(side - 1)], "", threads);
  return { answer: answer.split("\n").at(-1) ?? "", ms };
}

/**
 * Graphillion from corner to corner, with the quickest of three edge orders.
 * @param {number} side
 * @param {number[][]} walls
 * @param {number[][]} offsets One of each pair of opposite moves.
 * @param {Pick<Puzzle, "arrows" | "visits" | "within" | "shape">} [rules] Arrows point to a side.
 * @returns {Timing}
 */
export function graphillion(side, walls, offsets, { arrows, visits = [], within, shape } = {}) {
  if (!existsSync(PYTHON)) launch("python3", ["-m", "venv", "build/graphillion"]);
  launch(PYTHON, ["-m", "pip", "install", "graphillion==2.1"]);
  const closed = new Set(walls.map(([row, column]) => row * side + column));
  const links = Array.from({ length: side * side }).flatMap((_, from) =>
    offsets
      .map(([down, right]) => [Math.floor(from / side) + down, (from % side) + right])
      .filter(([row, column]) => row < side && column >= 0 && column < side)
      .map(([row, column]) => [from, row * side + column])
      .filter((ends) => !ends.some((end) => closed.has(end))),
  );
  const steps = new Map(Object.entries({ D: side, L: -1, R: 1, U: -side }));
  const only = new Map(arrows?.map(([row, column, way]) => [row * side + column, steps.get(way)]));
  const moves = links
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .filter(([from, to]) => !only.has(from) || only.get(from) === to - from);
  const graph = {
    edges: arrows ? moves : links,
    start: 0,
    goal: side * side - 1,
    isDirected: Boolean(arrows),
    isLoop: shape === "loop",
    visits: visits.map(([row, column]) => row * side + column),
    within: within ?? null,
  };
  // Its breadth-first order fails on a directed graph.
  const orders = arrows ? ["as-is", "greedy"] : ["as-is", "bfs", "greedy"];
  const timings = orders.flatMap((order) => {
    const job = JSON.stringify({ ...graph, order });
    try {
      return [JSON.parse(launch(PYTHON, ["benches/graphillion_job.py"], job).answer)];
    } catch (error) {
      const { signal } = /** @type {{ signal?: string }} */ (error);
      if (signal !== "SIGALRM" && !/bad_alloc|MemoryError/.test(String(error))) throw error;
      console.error(
        `Graphillion ran out of time or memory with the ${order} order on ${side}x${side}.`,
      );
      return [];
    }
  });
  return timings.sort((a, b) => a.ms - b.ms)[0];
}

/**
 * FastGridPathCounter from corner to corner. It counts modulo one prime in each run.
 * @param {string} folder It has a program for each side, since the side is fixed when compiling.
 * @param {number} side
 * @param {number} threads These are fixed too, so they are only checked.
 * @param {bigint} most A bound on the count, which spares it a last run to see that it is done.
 * @returns {Timing}
 */
export function fastGrid(folder, side, threads, most) {
  const program = `${folder}/path-counter-${side}`;
  let [count, product, ms] = [0n, 1n, 0];
  for (const modulus of MODULI) {
    if (product > most) break;
    const run = launch(program, [String(modulus)]);
    const used = Number(/threads += (\d+)/.exec(run.answer)?.[1]);
    assert.equal(used, threads, `${program} must be compiled for ${threads} threads.`);
    const [, residue] = /solution = (\d+)/.exec(run.answer) ?? [];
    // The Chinese remainder theorem: adding a multiple of the product keeps the earlier residues.
    const missing = BigInt(residue) + modulus - (count % modulus);
    count += product * ((missing * inverse(product % modulus, modulus)) % modulus);
    product *= modulus;
    ms += run.ms;
  }
  return { answer: String(count), ms };
}

/** @type {(value: bigint, prime: bigint) => bigint} */
const inverse = (value, prime) =>
  value === 1n ? 1n : ((prime - prime / value) * inverse(prime % value, prime)) % prime;

/**
 * TLDC on one thread, without its time for ordering.
 * @param {string} program
 * @param {Strategy} strategy
 * @param {Puzzle} puzzle
 * @param {number} limitMs
 * @returns {Timing | undefined} Nothing if it was stopped at the limit.
 */
export function tldc(program, strategy, puzzle, limitMs) {
  const [input, timeout] = [dimacs(puzzle), Math.ceil(limitMs) + ORDERING_MS[strategy]];
  const began = performance.now();
  const run = spawnSync(program, ["-s", strategy, "-t", "1"], { input, timeout });
  const ms = performance.now() - began - ORDERING_MS[strategy];
  if (run.error && "code" in run.error && run.error.code === "ETIMEDOUT") return undefined;
  if (run.status !== 0) throw run.error ?? new Error(`TLDC failed: ${run.signal}\n${run.stderr}`);
  return { answer: String(run.stdout).trim(), ms };
}

/**
 * TdZdd's `ddnumlin`, counting every solution and printing none.
 * @param {string} program
 * @param {import("./published.js").Published} puzzle
 * @param {number} limitMs
 * @returns {Timing} Its answer is empty if it was stopped at the limit.
 */
export function ddnumlin(program, { rows, height, width }, limitMs) {
  const [input, began] = [`${width} ${height}\n${rows.join("\n")}\n`, performance.now()];
  const run = spawnSync(program, ["-a", "-m", "0", "-"], { input, timeout: limitMs });
  const [, answer = ""] = /#solution = (\d+)/.exec(String(run.stderr)) ?? [];
  assert.ok(answer || run.signal, `ddnumlin failed: ${run.error ?? run.stderr}`);
  return { answer, ms: performance.now() - began };
}

/**
 * A board in the competition's format, from corner to corner. Its fences are right or down.
 * @param {Puzzle} puzzle
 */
function dimacs({ size: [rows, columns] = [0, 0], fences = [], within }) {
  const fenced = new Set(fences.map(String));
  const edges = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const from = row * columns + column + 1;
      if (column + 1 < columns && !fenced.has(`${row},${column},R`))
        edges.push(`e ${from} ${from + 1}`);
      if (row + 1 < rows && !fenced.has(`${row},${column},D`))
        edges.push(`e ${from} ${from + columns}`);
    }
  }
  const cells = rows * columns;
  const lines = [`p edge ${cells} ${edges.length}`, ...edges, `l ${within?.[1]}`, `t 1 ${cells}`];
  return `${lines.join("\n")}\n`;
}
