// Checks logged inputs against their statements, and logged answers against plain solvers. Then it
// prints the IDs of the judges that it knows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const PRIME = 1e9 + 7;
const FOUR = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const RIGHT_DOWN = FOUR.slice(0, 2);

const lines = (input) => input.trim().split("\n");
const letters = (input) => lines(input).map((row) => [...row]);
const digits = (input) => letters(input).map((row) => row.map(Number));
const csv = (input) => lines(input).map((row) => row.split(",").map(Number));
const values = (input) => JSON.parse(`[${input.replace(/\w+ = /g, "")}]`);
const most = (numbers, none) => numbers.reduce((a, b) => Math.max(a, b), none);

/** Cells are numbered in reading order. Checks the sides, and what is on each cell. */
function board(rows, [least, longest], isAllowed, moves = FOUR) {
  const [height, width, at] = [rows.length, rows[0].length, [].concat(...rows)];
  assert.ok(Math.min(height, width) >= least && Math.max(height, width) <= longest);
  assert.ok(at.length === height * width && at.every(isAllowed));
  const shift = (cell, [down, right]) => {
    const row = Math.floor(cell / width) + down;
    const column = (cell % width) + right;
    return row >= 0 && row < height && column >= 0 && column < width ? [row * width + column] : [];
  };
  // `flatMap` and `flat` would take most of this script's time.
  const next = (cell) => moves.map((by) => shift(cell, by)[0]).filter((to) => to !== undefined);
  const where = (test) => [...at.keys()].filter((cell) => test(at[cell]));
  return { height, width, at, shift, next, where, last: at.length - 1 };
}
const between = (least, greatest) => (it) => it >= least && it <= greatest;
const among = (symbols) => (it) => symbols.includes(it);

/** Takes the cells from a bucket for each distance. A move that is not allowed costs Infinity. */
function distances({ next }, start, cost) {
  const [found, buckets] = [new Map(), [[start]]];
  for (let distance = 0; distance < buckets.length; distance++) {
    for (const cell of buckets[distance] ?? []) {
      if (found.has(cell)) continue;
      found.set(cell, distance);
      for (const to of next(cell).filter((to) => cost(cell, to) < Infinity)) {
        const sum = distance + cost(cell, to);
        buckets[sum] ??= [];
        buckets[sum].push(to);
      }
    }
  }
  return found;
}

/** The distances of those goals that can be reached, nearest first. */
function reach(grid, start, wall, goals) {
  const found = distances(grid, start, (_, to) => (grid.at[to] === wall ? Infinity : 1));
  return goals.flatMap((goal) => found.get(goal) ?? []).sort((a, b) => a - b);
}

const cheapest = (grid) => grid.at[0] + distances(grid, 0, (_, to) => grid.at[to]).get(grid.last);

/** A value for each cell, from those of its higher neighbours. */
function downhill({ at, next }, value) {
  const table = [];
  for (const cell of [...at.keys()].sort((a, b) => at[b] - at[a])) {
    const higher = next(cell).filter((to) => at[to] > at[cell]);
    table[cell] = value(higher, table, cell);
  }
  return table;
}
const sum = (numbers) => numbers.reduce((a, b) => (a + b) % PRIME, 0);

function square(grid) {
  assert.equal(grid.height, grid.width);
  return grid;
}

function treasures(input) {
  const [size, ...rest] = lines(input);
  const [row, column] = rest.pop().split(" ");
  const grid = board(letters(rest.join("\n")), [1, 200], among(".Xt"));
  const start = (row - 1) * grid.width + (column - 1);
  assert.ok(size === `${grid.height} ${grid.width}` && grid.at[start] === ".");
  return reach(grid, start, "X", grid.where(among("t")));
}
const sentence = (which, distance) =>
  distance ? `${which} distance: ${distance}` : "no treasure can be reached";

/** The sizes of the groups of cells that hold `land`, each with whether it touches the border. */
function islands(grid, land) {
  const [seen, all] = [new Set(), []];
  for (const first of grid.where((it) => it === land)) {
    if (seen.has(first)) continue;
    const cells = [first];
    seen.add(first);
    for (const cell of cells)
      for (const to of grid.next(cell))
        if (grid.at[to] === land && !seen.has(to) && seen.add(to)) cells.push(to);
    all.push({ size: cells.length, isOuter: cells.some((it) => grid.next(it).length < 4) });
  }
  return all;
}

/** Overwrites each cell that holds `unfilled` with its distance from the nearest of the sources. */
function spread({ at, next }, sources, unfilled) {
  const queue = sources.map((cell) => [cell, 0]);
  for (const [cell, distance] of queue)
    for (const to of next(cell).filter((to) => at[to] === unfilled)) {
      at[to] = unfilled === 1 ? 2 : distance + 1;
      queue.push([to, distance + 1]);
    }
  return queue.at(-1)?.[1] ?? 0;
}

/** The least cost of a walk. A state is a cell below 2^16 and a number, and `moves` gives [state, cost] pairs. */
function leastCost(first, moves, isDone) {
  const [seen, buckets] = [new Set(), [[first]]];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const state of buckets[cost] ?? []) {
      if (isDone(state)) return cost;
      const key = state[0] + 2 ** 16 * state[1];
      if (seen.has(key)) continue;
      seen.add(key);
      for (const [next, more] of moves(state)) {
        buckets[cost + more] ??= [];
        buckets[cost + more].push(next);
      }
    }
  }
  return -1;
}

function enclosed(grid) {
  assert.ok(grid.at.every((symbol, cell) => symbol === "#" || grid.next(cell).length === 4));
  return grid;
}

/** The symbols that match, in order. */
const sorted = ({ at }, pattern) =>
  at
    .filter((it) => pattern.test(it))
    .sort()
    .join("");

const solvers = {
  "leetcode-864"(input) {
    const grid = board(letters(values(input)[0].join("\n")), [1, 30], among(".#@abcdefABCDEF"));
    const keys = sorted(grid, /[a-f]/);
    assert.ok(keys && "abcdef".startsWith(keys) && sorted(grid, /[A-F]/) === keys.toUpperCase());
    assert.equal(sorted(grid, /@/), "@");
    const bit = (symbol, first) => (1 << first.indexOf(symbol)) & 63;
    const moves = ([cell, held]) =>
      grid
        .next(cell)
        .filter((to) => grid.at[to] !== "#" && !(bit(grid.at[to], "ABCDEF") & ~held))
        .map((to) => [[to, held | bit(grid.at[to], "abcdef")], 1]);
    return leastCost([grid.at.indexOf("@"), 0], moves, ([, held]) => held === 2 ** keys.length - 1);
  },
  "leetcode-1293"(input) {
    const [rows, k] = values(input);
    const { at, next, last } = board(rows, [1, 40], between(0, 1));
    assert.ok(between(1, at.length)(k) && at[0] + at[last] === 0);
    const moves = ([cell, left]) =>
      next(cell).flatMap((to) => (at[to] > left ? [] : [[[to, left - at[to]], 1]]));
    return leastCost([0, k], moves, ([cell]) => cell === last);
  },
  "aoc-2016-24"(input) {
    const grid = enclosed(board(letters(input), [3, 185], among(".#01234567")));
    const places = [...sorted(grid, /\d/)];
    assert.ok(places.length > 1 && "01234567".startsWith(places.join("")));
    const cells = places.map((digit) => grid.at.indexOf(digit));
    const far = cells.map((from) =>
      distances(grid, from, (_, to) => (grid.at[to] === "#" ? Infinity : 1)),
    );
    const tour = (at, left) =>
      left.length &&
      Math.min(
        ...left.map(
          (to) =>
            far[at].get(cells[to]) +
            tour(
              to,
              left.filter((it) => it !== to),
            ),
        ),
      );
    return tour(0, places.slice(1).map(Number));
  },
  "aoc-2023-17"(input) {
    const { at, shift, last } = board(digits(input), [2, 141], between(1, 9));
    // One move here is a whole run, along the other axis than the run before.
    function moves([cell, axis]) {
      const all = [];
      for (const way of [0, 1, 2, 3].filter((way) => way % 2 !== axis)) {
        for (let run = 1, to = cell, cost = 0; run <= 3; run++) {
          [to] = shift(to, FOUR[way]);
          if (to === undefined) break;
          cost += at[to];
          all.push([[to, way % 2], cost]);
        }
      }
      return all;
    }
    return leastCost([0, -1], moves, ([cell]) => cell === last);
  },
  "aoc-2024-16"(input) {
    const grid = enclosed(board(letters(input), [3, 141], among(".#SE")));
    assert.equal(sorted(grid, /[SE]/), "ES");
    const moves = ([cell, way]) => [
      ...grid.shift(cell, FOUR[way]).flatMap((to) => (grid.at[to] === "#" ? [] : [[[to, way], 1]])),
      ...[1, 3].map((by) => [[cell, (way + by) % 4], 1000]),
    ];
    return leastCost([grid.at.indexOf("S"), 1], moves, ([cell]) => grid.at[cell] === "E");
  },
  "cses-1192"(input) {
    const [size, ...rows] = lines(input);
    const grid = board(letters(rows.join("\n")), [1, 1000], among(".#"));
    assert.equal(size, `${grid.height} ${grid.width}`);
    return islands(grid, ".").length;
  },
  "leetcode-200": (input) =>
    islands(board(values(input)[0], [1, 300], among(["0", "1"])), "1").length,
  "leetcode-695": (input) =>
    most(
      islands(board(values(input)[0], [1, 50], among([0, 1])), 1).map((it) => it.size),
      0,
    ),
  "leetcode-1020": (input) =>
    sum(
      islands(board(values(input)[0], [1, 500], among([0, 1])), 1).map((it) =>
        it.isOuter ? 0 : it.size,
      ),
    ),
  "leetcode-994"(input) {
    const grid = board(values(input)[0], [1, 10], among([0, 1, 2]));
    const minutes = spread(grid, grid.where(among([2])), 1);
    return grid.at.includes(1) ? -1 : minutes;
  },
  "leetcode-286"(input) {
    const grid = board(values(input)[0], [1, 250], among([-1, 0, 2 ** 31 - 1]));
    spread(grid, grid.where(among([0])), 2 ** 31 - 1);
    const row = (_, at) => grid.at.slice(at * grid.width, (at + 1) * grid.width);
    return JSON.stringify(Array.from({ length: grid.height }, row));
  },
  "jutge-p70690": (input) => (treasures(input).length > 0 ? "yes" : "no"),
  "jutge-p60796": (input) => sentence("minimum", treasures(input)[0]),
  "jutge-p90766": (input) => treasures(input).length,
  "jutge-p39846": (input) => sentence("maximum", treasures(input).at(-1)),
  "leetcode-64": (input) =>
    cheapest(board(values(input)[0], [1, 200], between(0, 200), RIGHT_DOWN)),
  "leetcode-329"(input) {
    const grid = board(values(input)[0], [1, 200], between(0, 2 ** 31 - 1));
    const longest = (higher, table) => 1 + Math.max(0, ...higher.map((to) => table[to]));
    return most(downhill(grid, longest), 0);
  },
  "leetcode-1219"(input) {
    const { at, next, where } = board(values(input)[0], [1, 15], between(0, 100));
    assert.ok(where(Boolean).length <= 25);
    function dig(cell) {
      const gold = at[cell];
      if (gold === 0) return 0;
      at[cell] = 0;
      const rest = most(next(cell).map(dig), 0);
      at[cell] = gold;
      return gold + rest;
    }
    return most(where(Boolean).map(dig), 0);
  },
  "leetcode-1301"(input) {
    const rows = letters(values(input)[0].join("\n"));
    const grid = square(board(rows, [2, 100], among("123456789XSE"), [...RIGHT_DOWN, [1, 1]]));
    assert.deepEqual([grid.where(among("E")), grid.where(among("S"))], [[0], [grid.last]]);
    const best = { [grid.last]: [0, 1] };
    for (let cell = grid.last - 1; cell >= 0; cell--) {
      const before = grid.next(cell).flatMap((it) => (best[it] ? [best[it]] : []));
      if (grid.at[cell] === "X" || before.length === 0) continue;
      const top = Math.max(...before.map(([score]) => score));
      const ways = sum(before.map(([score, count]) => (score === top ? count : 0)));
      best[cell] = [top + (Number(grid.at[cell]) || 0), ways];
    }
    return `[${best[0] ?? [0, 0]}]`;
  },
  "leetcode-1730"(input) {
    const grid = board(values(input)[0], [1, 200], among("*XO#"));
    assert.equal(grid.where(among("*")).length, 1);
    return reach(grid, grid.at.indexOf("*"), "X", grid.where(among("#")))[0] ?? -1;
  },
  "leetcode-1926"(input) {
    const [rows, [row, column]] = values(input);
    const grid = board(rows, [1, 100], among(".+"));
    const start = row * grid.width + column;
    assert.equal(rows[row][column], ".");
    const exits = grid.where(among(".")).filter((it) => it !== start && grid.next(it).length < 4);
    return reach(grid, start, "+", exits)[0] ?? -1;
  },
  "leetcode-2290"(input) {
    const grid = board(values(input)[0], [1, 1e5], between(0, 1));
    assert.ok(between(2, 1e5)(grid.at.length) && grid.at[0] + grid.at[grid.last] === 0);
    return cheapest(grid);
  },
  "leetcode-2328"(input) {
    const grid = board(values(input)[0], [1, 1000], between(1, 1e5));
    assert.ok(grid.at.length <= 1e5);
    return sum(downhill(grid, (higher, table) => 1 + sum(higher.map((to) => table[to]))));
  },
  "euler-81": (input) => cheapest(square(board(csv(input), [2, 80], between(1, 9999), RIGHT_DOWN))),
  "euler-83": (input) => cheapest(square(board(csv(input), [2, 80], between(1, 9999)))),
  "aoc-2021-15"(input) {
    const grid = square(board(digits(input), [2, 100], between(1, 9)));
    return cheapest(grid) - grid.at[0];
  },
  "aoc-2022-12"(input) {
    const grid = board(letters(input), [1, 200], (it) => /[a-zSE]/.test(it));
    assert.deepEqual([grid.where(among("S")).length, grid.where(among("E")).length], [1, 1]);
    const height = (cell) => ({ S: "a", E: "z" })[grid.at[cell]] ?? grid.at[cell];
    const rise = (from, to) => height(to).charCodeAt(0) - height(from).charCodeAt(0);
    const cost = (from, to) => (rise(from, to) > 1 ? Infinity : 1);
    return distances(grid, grid.at.indexOf("S"), cost).get(grid.at.indexOf("E"));
  },
  "aoc-2023-23"(input) {
    const { at, next, shift, where, width } = board(letters(input), [3, 141], among(".#v>^<"));
    const gaps = where(among(".v>^<")).filter((cell) => next(cell).length < 4);
    assert.ok(gaps.length === 2 && gaps[0] < width && gaps[1] >= at.length - width);
    function walk(cell) {
      const symbol = at[cell];
      if (symbol === "#" || cell === gaps[1]) return symbol === "#" ? -Infinity : 0;
      at[cell] = "#";
      const ways = symbol === "." ? next(cell) : shift(cell, FOUR["v>^<".indexOf(symbol)]);
      const rest = most(ways.map(walk), -Infinity);
      at[cell] = symbol;
      return 1 + rest;
    }
    return walk(gaps[0]);
  },
  "aoc-2024-10"(input) {
    const { at, next, where } = board(digits(input), [2, 60], between(0, 9));
    const onward = (cell) => next(cell).filter((to) => at[to] === at[cell] + 1);
    const trails = (cell) => (at[cell] === 9 ? 1 : sum(onward(cell).map(trails)));
    return sum(where(between(0, 0)).map(trails));
  },
};

// Standard input holds, for some judges, each generated input with the answer that Mazeways gives.
for (const [judge, log] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  for (const [input, answer] of log) {
    assert.equal(answer.trim(), String(solvers[judge](input)), `${judge}: ${input}`);
  }
  const answers = new Set(log.map(([, answer]) => answer));
  assert.ok(
    answers.size > (judge === "jutge-p70690" ? 1 : 5),
    `${judge}: the inputs hardly differ`,
  );
}
console.log(JSON.stringify(Object.keys(solvers)));
