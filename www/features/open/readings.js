// Shows the possible readings of a pasted text: a picture of each, and a menu for the meaning of
// each symbol. Opens the one that is chosen.

/** @import { Explained, Link, Meaning, Reading, Sign } from "../../../build/solver/solver.js" */
/** @import { Doc, Pasted } from "../../core/state.js" */
import { html, nothing } from "lit-html";
import { openInView } from "../../core/actions.js";
import { obeysMarks, rulesOfJudge } from "../../core/judges.js";
import { openVisit, visitOfLink } from "../../core/link.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { GARDEN } from "../../core/opening.js";
import { inheritRules, sameRules } from "../../core/rules.js";
import { caseOf } from "../../core/state.js";
import { button, menu } from "../../ui/controls.js";
import { refusal } from "../../ui/output.js";
import { asSentence, progress } from "../../ui/results.js";
import { choice } from "./choice.js";

/** @type {Choice<Meaning | undefined>[]} */
const MEANINGS = [
  ["wall", "wall"],
  ["open", "open"],
  ["start", "start"],
  ["goal", "goal"],
  ["visit", "star"],
  ["arrow", "arrow"],
  ["key", "key"],
  ["door", "door"],
  ["portal", "portal"],
];
/** No real maze has this many symbols. The limit keeps junk from filling the screen. */
const MAX_MENUS = 16;
const MAX_DOUBTS = 3;
/** A longer text would take too long to read again. */
const MAX_SOURCE_LENGTH = 1_100_000;

/** @type {(all: Explained[]) => Explained[]} The readings that the text itself suggests, as opposed to those that are only offered as alternatives. */
const mainReadings = (all) => all.filter(({ offered }) => !offered);

/** @type {(all: Explained[]) => Explained[]} The judges whose input merely looks like the text. */
const fittingJudges = (all) =>
  all.filter((it) => it.offered && it.reading.judge && !it.doubts.length);

/** @type {(reading: Reading) => boolean} Whether it is a Numberlink or a Simple Loop, which the user may want to play before seeing a solution. */
const isPlayable = ({ puzzles: [{ pairs, shape, paths }] }) =>
  Boolean(pairs) || (shape === "loop" && paths === "cover");

/** @type {(all: Explained[]) => boolean} Whether the first reading may open without asking. */
export const isSettled = (all) =>
  mainReadings(all).length === 1 &&
  all.every(({ doubts }) => doubts.length === 0) &&
  !isPlayable(all[0].reading);

/** @type {Partial<Doc>} The challenge is the user's own, so it can be turned back into a maze. */
const TO_PLAY = { challenge: { kind: "trace" }, authored: true };

/**
 * Makes the document for one reading of a text. A complete puzzle brings its own rules. A maze that
 * states no rules takes the judge's, or else keeps the current ones.
 * @type {(state: State, reading: Reading, text: string, judge: string | undefined) => Doc}
 */
export function docOfReading(state, { puzzles, whole, judge: implied }, text, chosen) {
  const judge = chosen ?? implied;
  if (whole) {
    const cases = puzzles.map((puzzle) => toMaze(puzzle));
    const fits =
      judge &&
      cases.every((maze) => sameRules(maze, rulesOfJudge(judge, maze)) && obeysMarks(maze, judge));
    return { cases, judge: fits ? judge : undefined };
  }
  const source = text.length <= MAX_SOURCE_LENGTH ? text : undefined;
  if (judge) return { cases: puzzles.map((puzzle) => toMaze(puzzle, judge)), judge, source };
  // The current rules are not kept if they came from a judge that no longer applies.
  const current = state.doc.judge ? GARDEN : caseOf(state);
  const cases = puzzles.map((puzzle) => inheritRules(puzzle, current));
  // The modulus of a board too large to store was set automatically, so it does not carry over.
  return { cases, source, mod: current.grid ? state.doc.mod : undefined };
}

/** @type {(page: Page, link: Link) => void} A pasted link cannot lock or unlock this playground. */
export const openLink = (page, link) =>
  page.act(openVisit, { ...visitOfLink(link), embed: undefined });

/** @type {(page: Page, pasted: Pasted, all: Explained[], chosen: Explained, also?: Partial<Doc>) => void} */
export function openReading(page, pasted, all, { reading, summary }, also) {
  const doc = docOfReading(page.state, reading, pasted.text, pasted.judge);
  const fits = doc.judge ? [] : fittingJudges(all).map((it) => it.reading.judge ?? "");
  // Choosing a judge later reads `source` again, which would lose the user's choices. So it is then
  // dropped.
  const hasChosenEnds = mainReadings(all).length > 1 && reading.puzzles[0].starts;
  const source = pasted.symbols || pasted.layout || hasChosenEnds ? undefined : doc.source;
  page.act(openInView, { ...doc, ...also, source, understood: { pasted, summary, fits } });
}

/** @type {(reading: Reading, page: Page, judge: string | undefined) => Maze} */
const firstOfReading = memo((reading, { state }, judge) => {
  const first = { ...reading, puzzles: reading.puzzles.slice(0, 1) };
  return docOfReading(state, first, "", judge).cases[0];
});
const firstOfLink = memo((/** @type {Link} */ link) => caseOf(visitOfLink(link)));

/** @type {(doubts: string[]) => Markup} */
const sentences = (doubts) => doubts.slice(0, MAX_DOUBTS).map((doubt) => [asSentence(doubt), " "]);

/** @type {(all: Explained[]) => Markup} */
function question(all) {
  const [first, ...others] = mainReadings(all);
  const shared = first.doubts.filter((doubt) => others.every((it) => it.doubts.includes(doubt)));
  if (others.length > 0)
    return [sentences(shared), "This text can be read in more than one way. Which is yours?"];
  if (first.symbols.some(({ guessed }) => guessed))
    return [sentences(shared), "The tinted meanings are guesses: change any that is wrong."];
  const doubts = new Set(
    all.flatMap((it) => (it === first || it.reading.judge || it.reading.whole ? it.doubts : [])),
  );
  return doubts.size > 0 ? sentences([...doubts]) : asSentence(first.summary);
}

/** @type {(all: Explained[], onMean: (text: string, meaning: Meaning) => void) => Markup} */
function symbolMenus(all, onMean) {
  const readings = mainReadings(all);
  /** @param {Sign} sign */
  function symbolMenu({ text, meaning }) {
    const signs = readings.map(({ symbols }) => symbols.find((sign) => sign.text === text));
    const agreed = signs.every((sign) => !sign || sign.meaning === meaning);
    const name = text === " " ? "a blank" : text;
    /** @type {Choice<Meaning | undefined>[]} */
    const choices = agreed ? MEANINGS : [[undefined, "either", true], ...MEANINGS];
    const inDoubt = !agreed || signs.every((sign) => sign?.guessed);
    return html`<span class="symbol row ${inDoubt ? "in-doubt" : ""}">
      ${text === " " ? html`<i aria-hidden="true">blank</i>` : html`<code aria-hidden="true">${text}</code>`}
      ${menu(`Meaning of ${name}`, choices, agreed ? meaning : undefined, (to) => to && onMean(text, to))}
    </span>`;
  }
  const symbols = readings[0].symbols.slice(0, MAX_MENUS);
  return symbols.length > 1 ? html`<div class="symbols">${symbols.map(symbolMenu)}</div>` : nothing;
}

/** @type {(page: Page, pasted: Pasted, onMean: (text: string, meaning: Meaning) => void) => Markup} */
export function offers(page, pasted, onMean) {
  const query = page.ask("read", pasted);
  if (query.error) return refusal(query.error.message);
  // The menus stay while a new meaning is tried, and keep the focus.
  const latest = page.latest("read");
  const value = query.value ?? (latest?.question.text === pasted.text ? latest.value : undefined);
  if (!value) return progress(query, "Reading");
  const { link, readings: all = [] } = value;
  if (link)
    return html`<div class="previews linked">${choice(page, firstOfLink(link), `Open this ${link.set ? "set" : link.challenge?.kind === "exercise" ? "exercise" : "link"}`, () => openLink(page, link))}</div>`;
  const fits = fittingJudges(all);
  // A judge whose answer the text gives comes first.
  const isAnswer = (/** @type {Explained} */ it) => Number(it.offered && Boolean(it.reading.judge));
  const shown = all.filter((it) => !fits.includes(it)).sort((a, b) => isAnswer(b) - isAnswer(a));
  /** @param {Explained} it @param {Partial<Doc>} [also] */
  const open = (it, also) => () => query.value && openReading(page, pasted, all, it, also);
  /** @param {Explained} it */
  function card(it) {
    const { label, puzzles } = it.reading;
    const isGuess =
      mainReadings(all).length <= 1 && !it.offered && it.symbols.some((sign) => sign.guessed);
    const plainName = shown.length > 1 ? "Open it as it is" : "Open this maze";
    const name = label && !isGuess ? asSentence(label, "") : plainName;
    const maze = firstOfReading(it.reading, page, pasted.judge);
    if (!isPlayable(it.reading)) return choice(page, maze, name, open(it), puzzles.length);
    /** @param {string} action */
    const named = (action) => asSentence(label ? `${label}: ${action}` : action, "");
    return [
      choice(page, maze, named("play it"), open(it, TO_PLAY), puzzles.length),
      choice(page, maze, named("solve and count"), open(it), puzzles.length),
    ];
  }
  const puzzle = shown.find((it) => isPlayable(it.reading))?.reading.puzzles[0];
  const whyUnplayable = puzzle && page.ask("whyNoTrace", { puzzle }).value?.reason;
  return html`<p class="message" role="status">${question(all)} ${whyUnplayable && asSentence(whyUnplayable)}</p>
    ${fits.length > 0 ? html`<p class="message fits">It is laid out as the input of ${fits.map((it) => button(it.reading.label, open(it), { look: "small" }))}</p>` : nothing}
    ${symbolMenus(all, onMean)}
    <div class="previews" aria-busy=${!query.value}>${shown.map(card)}</div>`;
}
