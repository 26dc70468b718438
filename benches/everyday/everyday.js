// Asks every question of fresh everyday puzzles, and prints how many were quick, and the ten worst.
// Set SEED to repeat a run, and VIA to some of "command line", "package" and "page" to skip the others.
// ONLY=paths, ONLY=walks or ONLY=pairs runs one of the sets of puzzles.
import assert from "node:assert/strict";
import { checkPath, count, lengthOf } from "../../dist/mazeways.js";
import { heading, line, round, slowest, time } from "../report.js";
import { inPage } from "./page.js";
import { everydayPictures, everydayPuzzles } from "./puzzles.js";
import { AFTER_A_COUNT, commandLine, inPackage, SEARCHES } from "./questions.js";

/** @import { Cell, Puzzle } from "../../dist/mazeways.js" */
/** @import { Asker, Question, Result } from "./questions.js" */
/** @typedef {Result & { question: Question, name: string, allowedMs: number }} Asked */

const SECOND = 1000;
/** A search or a count is stopped after this long. A refusal should come within 3 s. */
const [STOP_MS, REFUSAL_MS] = [4000, 3000];
/** A question that follows a count may take this many times as long as the count did. */
const COUNTS = 10;

/**
 * The questions that follow a count are asked only if the count has an answer within a second.
 * @type {(asker: Asker, name: string, puzzle: Puzzle) => Promise<Asked[]>}
 */
async function askAll(asker, name, puzzle) {
  /** @type {Asked[]} */
  const asked = [];
  for (const question of asker.questions) {
    const counted = asked.find((it) => it.question === "count");
    const paths = BigInt(String(counted?.answer ?? 0));
    if (counted && (paths === 0n || counted.ms > SECOND)) break;
    const allowedMs = Math.max(SECOND, COUNTS * (counted?.ms ?? 0));
    const result = await asker.ask(
      question,
      puzzle,
      (paths * 5n) / 8n,
      Math.max(STOP_MS, allowedMs),
    );
    asked.push({ ...result, question, name, allowedMs });
  }
  return asked;
}

/**
 * Replays each path, and checks the answers against each other and against the `earlier` ones.
 * @type {(puzzle: Puzzle, asked: Asked[], earlier: Map<string, unknown>, via: string) => void}
 */
function check(puzzle, asked, earlier, via) {
  const ranks = puzzle.paths === "shortest" || puzzle.paths === "longest";
  /** @type {(fact: string, value: unknown) => void} */
  function agree(fact, value) {
    const key = `${asked[0].name}: ${fact}`;
    if (earlier.has(key)) assert.deepEqual(value, earlier.get(key), `${key}, ${via}`);
    earlier.set(key, value);
  }
  /** @param {unknown} numbers */
  const sum = (numbers) =>
    /** @type {string[]} */ (numbers).reduce((all, it) => all + BigInt(it), 0n);
  for (const { question, answer } of asked.filter(({ status }) => status === "answered")) {
    // The page's bars leave out the bounds on the moves and the ranking, and its random path may be
    // one that it had already.
    if (via === "page" && question === "lengths" && (ranks || puzzle.within)) continue;
    if (via === "page" && question === "sample" && !answer) continue;
    if (question !== "find" && question !== "sample") agree(question, answer);
    if (question === "what if") continue;
    if (question === "count") agree("has a path", answer !== "0");
    else if (question === "heat map") agree("landings", sum(answer));
    else if (question === "lengths") {
      const rows = /** @type {string[][]} */ (answer).map((row) => row.map(BigInt));
      const start = puzzle.shape === "loop" ? 0n : BigInt(puzzle.pairs?.length ?? 1);
      agree("count", String(sum(rows.map(([, paths]) => paths))));
      agree("landings", sum(rows.map(([moves, paths]) => (moves + start) * paths)));
    } else if (question === "shortest") {
      if (puzzle.paths === "shortest" && answer) agree("length", Number(answer));
      if (puzzle.paths !== "cover") agree("has a path", answer !== undefined);
    } else {
      const cells = /** @type {Cell[] | undefined} */ (answer);
      agree("has a path", Boolean(cells));
      const isSlowToRank = ranks && puzzle.shape !== "walk";
      const replay = cells && checkPath(isSlowToRank ? { ...puzzle, paths: "all" } : puzzle, cells);
      if (replay) assert.ok(replay.solved, `${asked[0].name}, ${question}: ${replay.message}`);
      if (cells && ranks) agree("length", lengthOf(puzzle, cells));
    }
  }
}

/** @type {(via: string, asked: Asked[]) => void} */
function summarise(via, asked) {
  /** @type {(work: string, some: Asked[], isGood: (it: Asked) => boolean) => void} */
  function share(work, some, isGood) {
    const good = some.filter(isGood).length;
    line(`${work}, ${via}`, `${good} of ${some.length}: ${round((100 * good) / some.length)}%`);
  }
  /** @type {(questions: Question[]) => Asked[]} */
  const only = (questions) => asked.filter(({ question }) => questions.includes(question));
  /** @param {Asked} it */
  const isInTime = (it) => it.status === "answered" && it.ms <= it.allowedMs;
  share("Searches within 1 s", only(SEARCHES), isInTime);
  share("Counts within 1 s", only(["count"]), isInTime);
  share("Later questions within 1 s or 10 counts", only(AFTER_A_COUNT), isInTime);
  share("What if within 1 s or 10 counts", only(["what if"]), isInTime);
  const refused = asked.filter(({ status }) => status === "refused");
  share("Refusals within 3 s", refused, ({ ms }) => ms <= REFUSAL_MS);
  const late = only([...SEARCHES, ...AFTER_A_COUNT]).filter((it) => !isInTime(it));
  for (const it of late.sort((a, b) => b.ms / b.allowedMs - a.ms / a.allowedMs).slice(0, 10))
    line(`- ${it.question}: ${it.name}`, `${it.status} after ${time({ ms: it.ms, answer: "" })}`);
}

/** @type {(asker: Asker, seed: number) => Promise<void>} Each picture must give the count of the maze that was drawn. */
async function readPictures(asker, seed) {
  const times = [];
  for (const { picture, maze } of everydayPictures(seed)) {
    const { ms, answer } = await asker.read(picture);
    const { grid, fences, starts, goals } = /** @type {Puzzle} */ (answer);
    assert.equal(count({ grid, fences, starts, goals }), count(maze));
    times.push({ ms, answer: "" });
  }
  line(`The slowest of ${times.length} pictures, ${asker.name}`, time(slowest(times)));
}

export async function everyday() {
  const seed = Number(process.env.SEED ?? Date.now() % 1e6);
  const sets = Object.entries(everydayPuzzles(seed));
  const chosen = sets.filter(([set]) => set.includes(process.env.ONLY ?? ""));
  const earlier = new Map();
  heading(`Everyday puzzles from seed ${seed}`, "Measured");
  for (const asker of [commandLine, inPackage, await inPage()]) {
    if (process.env.VIA?.includes(asker.name) !== false) {
      for (const [set, puzzles] of chosen) {
        const asked = [];
        for (const { name, puzzle } of puzzles) {
          const its = await askAll(asker, name, puzzle);
          check(puzzle, its, earlier, asker.name);
          asked.push(...its);
        }
        summarise(`${puzzles.length} with ${set}, ${asker.name}`, asked);
      }
      await readPictures(asker, seed);
    }
    await asker.close?.();
  }
}
