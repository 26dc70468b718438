// Runs the user's JavaScript as a judge would: as a program for Node, or as a function.

/** @import { Files, Outcome, Runner, RunRequest } from "./worker.js" */
import * as deque from "@datastructures-js/deque";
import * as heap from "@datastructures-js/heap";
import * as queue from "@datastructures-js/queue";
import { Gap, lacking, OVERFLOW, takeGap } from "./gap.js";
import { saveGlobals } from "./globals.js";
import { createNode, Exit, FILE } from "./node.js";
import { priorityQueue } from "./priority-queue.js";

/** The number of lines that `new Function` puts before the body. */
const HEADER_LINES = 2;
/** These are small, and so are here even where libraries.js cannot be fetched. */
const QUEUES = {
  "@datastructures-js/deque": deque,
  "@datastructures-js/heap": heap,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
};
/** The classes that LeetCode provides without an import, by their package in datastructures-js. */
const PRELOADED = {
  deque: ["Deque"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  "linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  queue: ["Queue"],
  set: ["EnhancedSet"],
  stack: ["Stack"],
};
/** An `import`, an `export`, or an `await` that is not indented. */
const MODULE_SYNTAX = /^\s*(import\b.*["']|export\s)|\bimport\.meta\b|^(\w.*)?\bawait\b/m;
/** Node has these methods, but the oldest browsers that the page supports do not. */
const NEW_METHODS = /\b(toSorted|toReversed|toSpliced|groupBy|union|intersection|difference)\b/;

/** @type {(libraries: Record<string, any>) => Record<string, unknown>} */
function preloaded(libraries) {
  const classes = Object.entries(PRELOADED).flatMap(([from, names]) =>
    names.map((it) => [it, libraries[`@datastructures-js/${from}`]?.[it] ?? lacking(`\`${it}\``)]),
  );
  return { ...Object.fromEntries(classes), _: libraries.lodash ?? lacking("lodash") };
}

/** @type {(task: RunRequest, globals: string[]) => Function} Compiles the code to a function that runs it, and returns its `Solution` class and the judge's functions. */
function compile({ code, functions }, globals) {
  const named = ["Solution", ...functions].map(
    (name) => `typeof ${name} === "function" && ${name}`,
  );
  // The code has a scope of its own, where it may declare any of the globals.
  const script = `function () { ${code.replace(/^(\s*)#!/, "$1//")}\n; return [${named}]; }`;
  return new Function(...globals, `return (${script})() ?? [];\n//# sourceURL=${FILE}`);
}

/** @type {(found: any[], task: RunRequest, json: string) => string | undefined} Calls the judge's function. Returns undefined if the code is a whole program instead. */
function call([Solution, ...free], { functions: names, inPlace }, json) {
  const owner = Solution && names[0] ? new Solution() : undefined;
  const at = names.findIndex((name, at) => owner?.[name] || free[at]);
  if (at < 0 && owner)
    throw new TypeError(`class Solution has no method ${names[0]}, which this judge calls`);
  if (at < 0) return undefined;
  const values = JSON.parse(json);
  // Under this older name, GeeksforGeeks passed the side of the board too, and sorted the paths.
  const isOlder = names[at] === "findPath";
  if (isOlder) values.push(values[0].length);
  const returned = (owner?.[names[at]] ?? free[at]).apply(owner, values);
  const value = inPlace ? values[0] : returned;
  if (isOlder && Array.isArray(value)) value.sort();
  return ["object", "string"].includes(typeof value) ? JSON.stringify(value) : String(value ?? "");
}

/** @type {(error: any, code: string) => number | undefined} */
function lineOf(error, code) {
  let line = Number(String(error?.stack).match(/solution\.js:(\d+)/)?.[1] ?? error?.line);
  if (!line && error instanceof SyntaxError) {
    // Safari has `line`. Elsewhere only this event tells where a syntax error is.
    const listen = (/** @type {ErrorEvent} */ event) => {
      line = event.lineno;
      event.preventDefault();
    };
    addEventListener("error", listen, { once: true });
    reportError(error);
  }
  return line > HEADER_LINES
    ? Math.min(Math.trunc(line) - HEADER_LINES, code.trimEnd().split("\n").length)
    : undefined;
}

/** @type {(error: unknown, code: string, isCompiled: boolean) => string | undefined} What the sandbox lacks, if that is the cause. */
function gapBehind(error, code, isCompiled) {
  if (error instanceof Gap) return error.message;
  if (!isCompiled && MODULE_SYNTAX.test(code))
    return "ES modules (`import`, `export`, and `await` outside a function)";
  const method = error instanceof TypeError && error.message.match(NEW_METHODS)?.[0];
  const isThere = [[], new Set(), Object].some((owner) => method && method in owner);
  return method && !isThere ? `\`${method}\` in this browser` : undefined;
}

/** @type {(error: unknown, code: string, isCompiled: boolean) => Outcome} */
function outcomeOf(error, code, isCompiled) {
  if (error instanceof Exit && !error.status) return {};
  const [cause, line] = [String(error), lineOf(error, code)];
  const what = gapBehind(error, code, isCompiled);
  const advice = error instanceof Gap ? error.advice : undefined;
  const gap = what ? { what, line, advice } : undefined;
  const overflowed = OVERFLOW.test(cause);
  return { ending: isCompiled ? "crashed" : "invalid", cause, line, overflowed, gap };
}

/** @type {(task: RunRequest, libraries: Record<string, any>) => Promise<Outcome>} */
async function run(task, libraries) {
  const node = createNode(task.input, libraries);
  const globals = { ...preloaded(libraries), ...node.globals };
  /** @type {Function | undefined} */
  let script;
  /** @type {Outcome} */
  let outcome = {};
  try {
    script = compile(task, Object.keys(globals));
    const found = script(...Object.values(globals));
    if (task.before) call(found, task, task.before);
    const answer = call(found, task, task.arguments ?? "[]");
    node.count(answer ?? "");
    if (answer === undefined) await node.finish();
    else outcome = { returned: true, answer };
  } catch (error) {
    if (node.isFlooded()) return { ending: "too-much-output" };
    outcome = outcomeOf(error, task.code, Boolean(script));
  }
  const [printed, complaints] = [node.output(), node.err.join("")];
  // As with `main().catch(console.error)`, the code may have caught an overflow and given up.
  outcome.overflowed ||= OVERFLOW.test(printed + complaints);
  if (outcome.returned) return { ...outcome, remarks: printed + complaints };
  return { ...outcome, answer: printed, remarks: complaints };
}

/** @type {(files: Files) => Runner} */
export function loadJavaScript(files) {
  const source = files["libraries.js"] && new TextDecoder().decode(files["libraries.js"]);
  const fetched = source && new Function(`${source}\nreturn libraries.modules;`)();
  const libraries = { ...QUEUES, ...fetched };
  return async (task) => {
    const restoreGlobals = saveGlobals();
    const outcome = await run(task, libraries);
    const [broken, gap] = [!restoreGlobals(), takeGap()];
    const caught = gap && { what: gap.message, line: lineOf(gap, task.code), advice: gap.advice };
    return { ...outcome, caught, broken };
  };
}
