// The shelf of puzzles: today's, the next of each kind, and the built-in challenges.

/** @import { Difficulty } from "../../../build/solver/solver.js" */
/** @import { Entry, Result } from "../../core/work/work.js" */
import { html } from "lit-html";
import { setDraft } from "../../core/actions.js";
import { resultOf } from "../../core/work/work.js";
import { builtIns } from "../../play/built-in.js";
import {
  askMade,
  entryOf,
  firstUnsolved,
  KINDS,
  LEVELS,
  mazeOfMade,
  ofTheDay,
  openEntry,
  PUZZLE_KINDS,
  resultOfEntry,
} from "../../play/supply.js";
import { KIND_NAMES } from "../../play/words.js";
import { tabs } from "../../ui/controls.js";
import { asSentence } from "../../ui/results.js";
import { card, row, sceneCard } from "./shelf.js";

const DIFFICULTIES = /** @type {Choice<Difficulty>[]} */ (Object.entries(LEVELS));

/** @type {(result: Result | undefined) => Markup} */
function markOf(result) {
  if (result?.missed) return html` <em class="missed">Missed</em>`;
  if (result?.hints) return html` <em class="hinted">Solved with hints</em>`;
  return result && html` <em>✓ Solved</em>`;
}

/** @type {(page: Page, entry: Entry, title: string, kind: Markup) => Markup} */
function entryCard(page, entry, title, kind) {
  const { value, error } = askMade(page, entry);
  const words = { title, kind: error ? asSentence(error.message) : kind };
  return card(page, value && mazeOfMade(value), words, () => openEntry(page, entry));
}

/** @type {(page: Page) => Markup} */
function today(page) {
  const now = new Date();
  const entry = ofTheDay(now);
  const date = now.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric" });
  const kind = html`${date}<br>${LEVELS[entry.difficulty]} ${entry.kind}${markOf(resultOfEntry(page.state.work, entry))}`;
  return html`<div class="today">${entryCard(page, entry, "Puzzle of the day", kind)}</div>`;
}

/** @type {(page: Page, chosen?: Difficulty) => Markup} */
function endless(page, difficulty = entryOf(page.state)?.difficulty ?? "easy") {
  const entries = PUZZLE_KINDS.map((kind) => firstUnsolved(page.state.work, { kind, difficulty }));
  /** @param {Difficulty} chosen */
  const choose = (chosen) => page.act(setDraft, { difficulty: chosen });
  return html`<div class="endless">${row(
    "Endless puzzles with one solution",
    entries.map((entry) => entryCard(page, entry, KINDS[entry.kind].name, `No. ${entry.seed}`)),
    tabs("Difficulty", DIFFICULTIES, difficulty, choose),
  )}</div>`;
}

/** @type {(page: Page, draft: { difficulty?: Difficulty }) => Markup} */
export const puzzles = (page, { difficulty }) => [
  today(page),
  endless(page, difficulty),
  row(
    "Challenges, from easy to hard",
    builtIns().map((scene) => {
      const { title, challenge } = scene.doc;
      const mark = markOf(resultOf(page.state.work, scene.doc));
      return sceneCard(page, scene, title, challenge && [KIND_NAMES[challenge.kind], mark]);
    }),
  ),
];
