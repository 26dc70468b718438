// What the sandbox offers a solution, and what it says of all that it lacks.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { loadJavaScript } from "../../www/sandbox/javascript.js";
import { runners } from "./runners.js";

const SUM = { input: "2\n3\n", functions: [] };
const CALL = { input: "", functions: ["solve"], arguments: "[[3, 2]]" };

/** Each program must print 5, on a second run too. */
async function assertFive(run, task, programs) {
  for (const code of [...programs, ...programs]) {
    const { ending = "finished", answer, cause } = await run({ ...task, code });
    assert.deepEqual([ending, cause, answer.trim()], ["finished", undefined, "5"], code);
  }
}

test("Python reads and prints in all the usual ways", () =>
  assertFive(runners.python, SUM, [
    "print(int(input()) + int(input()))",
    "print(sum(map(int, open(0))))",
    "import gc\ngc.collect()\nline = open(0).readline\nf = lambda: int(line())\nprint(f() + f())",
    "import sys\nsys.stdout.buffer.write(b'%d' % sum(map(int, sys.stdin.buffer.read().split())))",
    "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "import fileinput\nprint(sum(map(int, fileinput.input())))\nquit()",
    "import sys\nprint(5)\nsys.stdout.close()",
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(5)).start()",
    "import sys, functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: f(n - 1) if n else 5)\nprint(f(10**5))",
    "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: open(1, 'w').write(held.getvalue()))\nprint(5)",
    "from yogi import read, scan, tokens\nprint(read(int) + sum(tokens(int)) + (scan(int) or 0))",
    "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2)\nprint(5)",
    "from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass A:\n  x: int\nprint(A(5).x)",
    "  if __name__ == '__main__':\n    print(5)",
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else 5\nprint(f(10**5))",
    "#!/usr/bin/env python3\nimport sys\nprint(5 if sys.maxsize == 2**63 - 1 else 0, file=sys.__stdout__)",
    "import sys, itertools\nprint(sum(map(int, itertools.islice(sys.stdin, 0, sys.maxsize, None))))",
    "import sys\ntry: n = int(sys.argv[1])\nexcept IndexError: n = 5\nprint(n)",
  ]));

test("a run that printed too much leaves nothing for the next", async () => {
  const { ending } = await runners.python({ ...SUM, code: "while True: print('x' * 999)" });
  assert.equal(ending, "too-much-output");
  await assertFive(runners.python, SUM, ["print(5)"]);
});

test("a run does not see what the one before did to globals and built-ins", async () => {
  await assertFive(runners.python, SUM, [
    "import builtins\nbuiltins.seen = getattr(builtins, 'seen', 0) + 5\nprint(seen)",
    "import builtins\nreal = abs\nbuiltins.abs = lambda n: real(n) + 1\nprint(abs(4))",
    "import fileinput\nprint(int(next(fileinput.input())) + 3)",
  ]);
  await assertFive(runners.javascript, SUM, [
    "if (typeof seen === 'undefined') seen = 0; seen += 5; console.log(seen)",
    "const { abs } = Math; Math.abs = (n) => abs(n) + 1; console.log(Math.abs(4))",
    "Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1) } }); console.log([5].last)",
    "let keys = 5; for (const key in []) keys++; Array.prototype.last = () => {}; console.log(keys)",
  ]);
  const code = "function solve() { return (globalThis.calls = (globalThis.calls ?? 0) + 1) }";
  const calls = async (before) => (await runners.javascript({ ...CALL, code, before })).answer;
  assert.deepEqual([await calls("[]"), await calls()], ["2", "1"]);
});

test("Jutge's libraries read the input, and two of them allow a deep recursion", () => {
  const deep = "f = lambda n: f(n - 1) if n else read(int) + read(int)\nprint(f(50000))";
  return assertFive(runners.python, SUM, [
    `from yogi import read\n${deep}`,
    `from easyinput import read\n${deep}`,
    "from pytokr import pytokr\nitem = pytokr()\nprint(int(item()) + int(item()))",
  ]);
});

test("without them, Python's own limit on recursion holds", async () => {
  await runners.python({ ...SUM, code: "import yogi" });
  const code = "f = lambda n: f(n - 1) if n else 5\nprint(f(50000))";
  assert.match((await runners.python({ ...SUM, code })).cause, /RecursionError/);
});

test("any file that is read is the input, and one that is written is the output", async () => {
  await assertFive(runners.python, SUM, [
    "import os\nprint(sum(map(int, open(os.path.join(os.path.dirname(__file__), 'day1.txt')))))",
    "from pathlib import Path\nprint(sum(map(int, (Path(__file__).parent / 'a/b').read_text().split())))",
    "import sys\nprint(sum(map(int, open(sys.argv[1]))))",
    "print(sum(map(int, open('/dev/stdin'))))",
    "out = open('grazing.out', 'w')\nout.write(str(sum(map(int, open('grazing.in')))))",
    "import os, sys\nif os.path.exists('input.txt'):\n  sys.stdout = open('output.txt', 'w')\nprint(5)",
    "print('looking', file=open('log.txt', 'w'))\nprint(5)",
  ]);
  await assertFive(runners.javascript, SUM, [
    "console.log(require('fs').readFileSync(require('path').join(__dirname, 'in.txt'), 'utf8').length + 1)",
    "const fs = require('fs'); fs.readFile('a.in', 'utf8', (_, text) => fs.writeFileSync('a.out', String(text.length + 1)))",
    "const fs = require('fs'); fs.writeFileSync('a.out', '4'); fs.writeFileSync('a.out', ''); fs.appendFileSync('a.out', '5')",
  ]);
});

const NODE_PROGRAMS = [
  "const fs = require('node:fs'); console.log(eval(fs.readFileSync('/dev/stdin').toString().trim().replace('\\n', '+')))",
  "let all = ''; process.stdin.on('data', (it) => (all += it)); process.stdin.on('end', () => process.stdout.write(String(all.length + 1)))",
  "const rl = require('readline').createInterface({ input: process.stdin });\n(async () => { let sum = 0; for await (const line of rl) sum += +line; console.log(sum) })()",
  "const fs = require('fs'), bytes = fs.readFileSync(0); if (require.main === module) fs.writeSync(1, String(bytes[0] + bytes[2] - 96))",
  "const rl = require('readline').createInterface({ input: process.stdin }); rl.once('line', (a) => rl.on('line', (b) => console.debug(+a + +b)))",
  "const process = require('process'); class Queue {}; console.log(5); process.exit(0); console.log(6)",
  "#!/usr/bin/env node\nconsole.log('%d%s', 5, '')",
  "const rl = require('readline').createInterface(process.stdin, process.stdout); rl.question('', (a) => rl.question('', (b) => { console.log(+a + +b); rl.close() }))",
  "let sum = 0; require('readline').createInterface({ input: process.stdin }).on('line', (it) => (sum += +it)); process.on('exit', () => console.log(sum))",
  "let all = ''; process.stdin.resume().setEncoding('utf8').on('data', (it) => (all += it)).on('end', () => console.log(all.length + 1))",
  "const parts = []; process.stdin.on('data', (it) => parts.push(it)).on('end', () => console.log(Buffer.concat(parts).length + 1))",
  "process.stdin.on('readable', () => { const all = process.stdin.read(); if (all) console.log(all.length + 1) })",
  "console.assert(false, 'no'); console.assert(true); if (!process.stdin.isTTY) console.log(5)",
  "let sum = 1; setTimeout(() => console.log(sum), 20); setImmediate(() => (sum += 3)); process.nextTick(() => (sum *= 2))",
  "try { console.log(5); process.exit() } catch { console.log(6) }",
  "const fs = require('fs'); fs.writeFileSync('debug.log', 'looking'); console.log(5)",
  "const fs = require('fs'); fs.writeFileSync('kept', '5'); console.log(fs.readFileSync('kept', 'utf8'))",
  "let n = 0; try { n = require('fs').readSync(0, Buffer.alloc(9)) } catch {} console.log(n + 1)",
  "const fs = require('fs'), b = Buffer.alloc(1); let sum = 0; while (fs.readSync(0, b, 0, 1, null)) sum += +b.toString(); console.log(sum)",
  "const fs = require('fs'), fd = fs.openSync('/dev/stdin', 'rs'), b = Buffer.alloc(4); fs.readSync(fd, b, { offset: 1, length: 2 }); console.log(b[1] - 48 + +fs.readFileSync(fd, 'utf8')); fs.closeSync(fd)",
  "const b = Buffer.from('x5\\n'); for (let at = 1; at < b.length; ) at += require('fs').writeSync(1, b, at, 1)",
  "process.stdout.write('', 'utf8', () => process.stdout.write('5', () => process.exit(0))); setTimeout(() => console.log(6), 50)",
  "let sum = 0; setTimeout(() => require('readline').createInterface({ input: process.stdin }).on('line', (it) => (sum += +it)).on('close', () => console.log(sum)), 5)",
  "setTimeout(() => process.stdin.on('data', (it) => console.log(it.length + 1)), 5)",
  "const size = (then) => require('fs').createReadStream('input', 'utf8').on('data', (it) => then(it.trim().length)); size((a) => size((b) => console.log(a + b - 1)))",
];

test("JavaScript reads and prints in all the usual ways", () =>
  assertFive(runners.javascript, SUM, [
    ...NODE_PROGRAMS,
    "console.time('all'); console.log(5); console.timeEnd('all')",
  ]));

test("it prints just what Node prints", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "mazeways-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [script, input] = ["solution.cjs", "input"].map((name) => join(folder, name));
  writeFileSync(input, SUM.input);
  for (const code of [
    ...NODE_PROGRAMS,
    "console.log(5n, -0, [1, ['a']], new Map([[1, 2]]), '%d'); console.log('%i%% %s', 2.5, 7n, 8)",
    "require('readline').createInterface({ input: process.stdin, output: process.stdout }).question('n? ', console.log)",
  ]) {
    writeFileSync(script, code);
    const stdio = [openSync(input), "pipe", "ignore"];
    const printed = execFileSync(process.execPath, [script], {
      stdio,
      cwd: folder,
      encoding: "utf8",
    });
    assert.equal((await runners.javascript({ ...SUM, code })).answer, printed, code);
  }
});

test("LeetCode's libraries are at hand, and can be imported", async () => {
  const solve = "def solve(numbers):\n  return SortedList(numbers)[0] + 3";
  await assertFive(runners.python, CALL, [
    solve,
    `from sortedcontainers import SortedList\n${solve}`,
  ]);
  const solving = (body) => `function solve(numbers) { ${body} }`;
  await assertFive(runners.javascript, CALL, [
    solving("return MinHeap.heapify(numbers).root() + 3"),
    solving("return _.sum(new Stack(numbers).toArray())"),
    solving(
      "return require('@datastructures-js/priority-queue').MaxPriorityQueue.fromArray(numbers).front() + 2",
    ),
    solving(
      "return new (require('@datastructures-js/binary-search-tree').AvlTree)().insert(5).min().getValue()",
    ),
    `${solving("return require('lodash').sum(numbers)")}\nmodule.exports = exports.solve = solve;`,
  ]);
});

test("the paths that GeeksforGeeks' older function returns are sorted, as that site did", async () => {
  for (const [name, answer] of [
    ["findPath", '["DR","RD"]'],
    ["ratInMaze", '["RD","DR"]'],
  ]) {
    const task = { input: "", functions: ["ratInMaze", "findPath"], arguments: "[[[1,1],[1,1]]]" };
    const side = name === "findPath" ? ", side" : "";
    const python = `def ${name}(maze${side}):\n  return ["RD", "DR"]`;
    const javascript = `const ${name} = () => ["RD", "DR"];`;
    for (const [language, code] of Object.entries({ python, javascript }))
      assert.equal((await runners[language]({ ...task, code })).answer, answer, code);
  }
});

test("what the sandbox lacks is named as a gap", async () => {
  const bare = loadJavaScript({});
  for (const [run, code, gap, line] of [
    [runners.python, "x = 1\nimport numpy as np", "the module `numpy`", 2],
    [runners.python, "from fractions import gcd", "`fractions.gcd`", 1],
    [runners.python, "from . import grid", "the other files of your project", 1],
    [runners.python, "import resource\nresource.getrusage(0)", "`resource.getrusage`", 2],
    [runners.python, "import array\narray.array('l', [2**40])", "64-bit integers in that place", 2],
    [runners.python, "for i in xrange(2): pass", "Python 2", 1],
    [runners.python, "print 5", "Python 2", 1],
    [runners.javascript, "\nconst { List } = require('immutable')", "the module `immutable`", 2],
    [runners.javascript, "require('fs').statSync('.')", "`fs.statSync`", 1],
    [runners.javascript, "require('./load')()", "the other files of your project", 1],
    [runners.javascript, "process.memoryUsage()", "`process.memoryUsage`", 1],
    [runners.javascript, "console.count()", "`console.count`", 1],
    [runners.python, "import collections\ncollections.Iterable", "`collections.Iterable`", 2],
    [runners.python, "import sys\nint(sys.argv[1])", "arguments on the command line", 2],
    [runners.javascript, "setInterval(() => {})", "`setInterval`", 1],
    [bare, "_.sum([])", "lodash", 1],
    [bare, "new Stack()", "`Stack`", 1],
  ]) {
    const outcome = await run({ ...SUM, code });
    assert.deepEqual([outcome.gap?.what, outcome.gap?.line], [gap, line], code);
  }
});

test("a gap that the code catches is kept beside its answer", async () => {
  const files = "a way to tell which of several files is the output";
  for (const [language, code, what, line] of [
    [
      "javascript",
      "\ntry { require('fs').statSync('.') } catch {}\nconsole.log(0)",
      "`fs.statSync`",
      2,
    ],
    [
      "javascript",
      "function solve() { try { process.hrtime() } catch { return 0 } }",
      "`process.hrtime`",
      1,
    ],
    ["javascript", "for (const name of 'ab') require('fs').writeFileSync(name, '0')", files],
    ["python", "try:\n  import numpy\nexcept ImportError:\n  print(0)", "the module `numpy`", 2],
    [
      "python",
      "def solve(_):\n  try: return len(range(2**40))\n  except: return 0",
      "64-bit integers in that place",
      2,
    ],
    ["python", "for name in 'ab': open(name, 'w').write('0')", files],
    ["python", "import sys\ntry: sys.argv[1]\nexcept IndexError: print(0)"],
    ["python", "try: int('x')\nexcept ValueError: print(0)"],
  ]) {
    const { answer, gap, caught } = await runners[language]({ ...CALL, code });
    assert.deepEqual(
      [answer.trim(), gap, caught?.what, caught?.line],
      ["0", undefined, what, line],
      code,
    );
  }
});

test("a full stack is noticed when the code catches the error and prints it", async () => {
  const code = "const main = async () => (function f() { f() })(); main().catch(console.error)";
  assert.equal((await runners.javascript({ ...SUM, code })).overflowed, true);
});

test("the forms of the priority queue's version 5 are named, and those of version 6 run", async () => {
  for (const [code, form] of [
    ["new MinPriorityQueue({ priority: (it) => it[0] })", "new MinPriorityQueue({ priority })"],
    ["new PriorityQueue({ compare: (a, b) => a - b })", "new PriorityQueue({ compare })"],
    ["new MaxPriorityQueue().enqueue([0, 0], 0)", "enqueue(element, priority)"],
    ["const { element } = new MinPriorityQueue().enqueue(1).dequeue()", "dequeue().element"],
    ["MaxPriorityQueue.from([])", "MaxPriorityQueue.from"],
  ]) {
    const { what, line, advice } = (await runners.javascript({ ...SUM, code })).caught;
    assert.deepEqual([what.slice(0, 9), line, advice.split("`")[1]], ["version 5", 1, form]);
  }
  await assertFive(runners.javascript, SUM, [
    "console.log(new MinPriorityQueue((it) => it.priority).enqueue({ priority: 5 }).pop().priority)",
    "console.log(new MinPriorityQueue({ compare: (a, b) => a - b }).push(6).push(5).front())",
    "console.log(new PriorityQueue((a, b) => b - a, [4, 5]).dequeue())",
    "console.log((1).element ?? 5)",
  ]);
});

test("a mistake in the code is no gap, nor is something that the code can do without", async () => {
  for (const [language, code, cause] of [
    ["python", "import math\nmath.sqr(2)", /AttributeError/],
    ["python", "from collections import dequeue", /ImportError/],
    ["python", "import collections.deque", /ModuleNotFoundError/],
    ["python", "from yogi import raed", /ImportError/],
    ["python", "import itertools\nitertools.islice([], -1)", /ValueError/],
    ["javascript", "console.lgo(5)", /TypeError/],
    ["python", "print(total)", /NameError/],
    ["python", "try:\n  import numpy\nexcept ImportError:\n  print([][0])", /IndexError/],
    ["javascript", "const unused = require('immutable');\nnull.x", /TypeError/],
    ["javascript", "'ba'.toSorted()", /TypeError/],
    ["javascript", "console.log(total)", /ReferenceError/],
  ]) {
    const outcome = await runners[language]({ ...SUM, code });
    assert.match(outcome.cause, cause);
    assert.equal(outcome.gap ?? undefined, undefined, code);
  }
});
