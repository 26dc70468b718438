// A student's solvers. Arguments: the judge's ID, the mistake to make, if any, and a folder.
// Given a folder, it answers input after input through the named pipes `in` and `out` there.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";

const [judge, mistake, pipes] = process.argv.slice(2);
let input;
let words;
const wallSymbol = (symbol) => (mistake === "walls" ? symbol === "." : symbol !== ".");

function ways(rows, add) {
  const table = [];
  for (const [r, row] of rows.entries()) {
    table.push([]);
    for (const [c, symbol] of [...row].entries()) {
      if (r + c === 0) table[r][c] = wallSymbol(symbol) && mistake !== "start" ? 0 : 1;
      else table[r][c] = wallSymbol(symbol) ? 0 : add(table[r - 1]?.[c] ?? 0, table[r][c - 1] ?? 0);
    }
  }
  return table.flat();
}

function modulo(rows) {
  const prime = 1e9 + 7;
  const adds = {
    modulus: (a, b) => BigInt(a) + BigInt(b),
    overflow: (a, b) => (a + b) | 0,
    double: (a, b) => a + b,
  };
  const count = ways(rows, adds[mistake] ?? ((a, b) => (a + b) % prime)).at(-1);
  return mistake === "modulus" ? count : count % prime;
}

/** The moves of a shortest path through a matrix in which 1 is a wall. */
function search(grid, start, goal, moves) {
  const isOpen = (r, c) => grid[r]?.[c] === 0;
  const found = new Map(isOpen(...start) ? [[`${start}`, []]] : []);
  for (const [cell, path] of found) {
    const [r, c] = cell.split(",").map(Number);
    for (const [down, right, letter] of moves) {
      let [row, column] = [r + down, c + right];
      if (!isOpen(row, column)) continue;
      if (mistake === "corners" && !(isOpen(r, column) && isOpen(row, c))) continue;
      const rolls = judge === "leetcode-490" && mistake !== "stops";
      while (rolls && isOpen(row + down, column + right))
        [row, column] = [row + down, column + right];
      if (!found.has(`${[row, column]}`)) found.set(`${[row, column]}`, [...path, letter]);
    }
  }
  return found.get(`${goal}`);
}

const sides = [
  [-1, 0, "U"],
  [0, 1, "R"],
  [0, -1, "L"],
  [1, 0, "D"],
];
const values = () => JSON.parse(`[${input.replace(/\w+ = /g, "")}]`);

const solvers = {
  "cses-1638": () => modulo(words.slice(1, -1)),
  "atcoder-dp-h"() {
    const rows = words.slice(2, -1);
    return modulo(mistake === "axes" ? rows.join("").match(RegExp(`.{${words[0]}}`, "g")) : rows);
  },
  "jutge-p88921"() {
    const answers = [];
    while (words[0] !== "0") {
      const [height, width, ...rows] = words.splice(0, Number(words[0]) + 2);
      const table = ways(rows, (a, b) => a + b);
      // What the statement promises.
      assert.ok(Math.min(height, width) >= 2 && Math.max(height, width) <= 40 && table.at(-1) > 0);
      const last = mistake === "overflow" ? ways(rows, (a, b) => (a + b) | 0).at(-1) : table.at(-1);
      const count = last + (mistake === "stale" ? (answers.at(-1) ?? 0) : 0);
      answers.push((mistake === "cap" ? Math.max(...table) : count) >= 1e6 ? "!!!" : count);
    }
    return answers.join(" \r\n");
  },
  "leetcode-1091"() {
    const [grid] = values();
    const king = [...sides, [1, 1], [1, -1], [-1, 1], [-1, -1]];
    const path = search(grid, [0, 0], [grid.length - 1, grid.length - 1], king);
    return path ? path.length + (mistake === "moves" ? 0 : 1) : -1;
  },
  "leetcode-490"() {
    const stops = search(...values(), sides) !== undefined;
    return mistake === "python" ? ["False", "True"][Number(stops)] : stops;
  },
  "cses-1193"() {
    const rows = words.slice(2, -1);
    const find = (mark) =>
      rows.flatMap((row, r) => (row.includes(mark) ? [r, row.indexOf(mark)] : []));
    const grid = rows.map((row) => [...row].map((symbol) => Number(symbol === "#")));
    const path = search(grid, find("A"), find("B"), sides);
    return path ? `YES\n${path.length}\n${path.join("")}` : "NO";
  },
};

function solve(file) {
  input = readFileSync(file, "utf8");
  words = input.split(/\s+/);
  if (mistake === "crash" && input.includes("*")) throw new Error("index out of range");
  if (mistake === "hang") setInterval(() => {}, 1000);
  if (mistake === "flood") console.log("x".repeat(40 << 20));
  return `${solvers[judge]()}\n`;
}

while (pipes) writeFileSync(`${pipes}/out`, solve(`${pipes}/in`));
process.stdout.write(solve(0));
