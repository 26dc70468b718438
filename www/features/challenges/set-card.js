// Playing a set: the card above the board that shows the player's progress, and the actions that move
// between the challenges or start them again.

/** @import { Collection, Doc, OpenSet } from "../../core/state.js" */
/** @import { Work } from "../../core/work/work.js" */
/** @import { Standing } from "../../play/outcome.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { closeDialog, openDialog, setDraft } from "../../core/actions.js";
import { open } from "../../core/history.js";
import { counted } from "../../core/numbers.js";
import { linkOfSet, sceneOfSet } from "../../core/set.js";
import { isTried, mayOpen } from "../../core/state.js";
import { idOf, resultKey, resultOf, setWork } from "../../core/work/work.js";
import { builtInIndex } from "../../play/built-in.js";
import { standingsOf } from "../../play/outcome.js";
import { button, checkbox, iconButton, menu } from "../../ui/controls.js";

/** @type {Record<Standing, string>} */
const SIGNS = { open: "", solved: " ✓", missed: " ✗" };

/** @type {(state: State) => State} Remembers the current challenge, so that the set reopens there. */
export function bookmark(state) {
  const { set } = state.doc;
  return set ? setWork(state, { bookmarks: { [linkOfSet(set)]: set.at } }) : state;
}

/** @type {(state: State, set: Collection, at: number) => State} Shows another challenge of the set. This is not a step to undo. */
export const turnTo = (state, set, at) => ({
  ...bookmark(open(state, sceneOfSet(set, at))),
  past: state.past,
});

/** @type {(work: Work, task: Doc) => boolean} */
const isBegun = (work, task) => isTried(work.attempts[idOf(task)]) || Boolean(resultOf(work, task));

/** @type {(state: State, set: Collection, tasks: Doc[]) => State} Forgets all that the player did in these challenges. */
function startAgain(state, set, tasks) {
  const none = Object.fromEntries(tasks.map((task) => [idOf(task), undefined]));
  const results = Object.fromEntries(tasks.map((task) => [resultKey(state.work, task), undefined]));
  const cleared = setWork(state, { attempts: none, hints: none, seconds: none, results });
  return turnTo({ ...cleared, moves: {} }, set, set.tasks.indexOf(tasks[0]));
}

/** @type {(page: Page, set: OpenSet) => Markup} A button to the next open challenge, wrapping round at the end. */
export function nextInSet(page, set) {
  const { standings } = standingsOf(page, set);
  const ahead = standings.indexOf("open", set.at + 1);
  const next = ahead < 0 ? standings.indexOf("open") : ahead;
  if (next < 0 || next === set.at) return undefined;
  return button("Next challenge", () => page.act(turnTo, set, next), { look: "primary" });
}

/** @type {(page: Page, set: Collection) => void} Closing the booklet's dialog returns to the one that is open now, if any. */
export const openBooklet = (page, set) =>
  page.act(openDialog, "booklet", { set }, page.state.moment.dialog);

/** @type {(standings: Standing[]) => string} */
function scoreOf(standings) {
  const solved = standings.filter((standing) => standing === "solved").length;
  if (standings.includes("open")) return `${solved} solved`;
  if (solved === standings.length) return "Finished: all solved!";
  return `Finished: ${solved} of ${standings.length} solved`;
}

/** @type {(page: Page) => Markup} */
export function setCard(page) {
  const { set } = page.state.doc;
  if (!set) return undefined;
  const [{ standings }, { at }] = [standingsOf(page, set), set];
  /** @param {number} to */
  const turn = (to) => page.act(turnTo, set, to);
  /** @type {Choice<number>[]} */
  const places = standings.map((it, to) => [to, `${to + 1} of ${standings.length}${SIGNS[it]}`]);
  const usable = set.tasks.some((task) => isBegun(page.state.work, task));
  return html`<section class="set card" aria-label="Set">
    <div class="row">
      <b class="name line">${set.title || "A set of challenges"}</b>
      ${iconButton("again", "Start the set again", () => page.act(openDialog, "restart"), { usable })}
      ${iconButton("previous", "Challenge before", () => turn(at - 1), { usable: at > 0 })}
      ${menu("Current challenge", places, at, turn)}
      ${iconButton("next", "Challenge after", () => turn(at + 1), { usable: at + 1 < places.length })}
    </div>
    <div class="row">
      <span class="standings" aria-hidden="true">
        ${standings.map((it, to) => html`<i class="${it} ${to === at ? "current" : ""}"></i>`)}
      </span>
      <span class="tally aside ${standings.includes("open") ? "" : "finished"}" role="status">${scoreOf(standings)}</span>
      ${mayOpen(page.state) ? button("Print", () => openBooklet(page, set), { look: "bare print", label: "Print a booklet of this set" }) : nothing}
    </div>
  </section>`;
}

/** @type {(work: Work, task: Doc, standing: Standing) => string | undefined} Why restarting the set does not clear this challenge, if it does not. */
function whyKept(work, task, standing) {
  if (standing === "missed") return "A missed guess stays missed, because its answer was shown.";
  if (isBegun(work, task) && (work.entries[idOf(task)] || builtInIndex(task) >= 0))
    return "A puzzle from Puzzles or the Library stays as it is, because your work on it counts there too.";
}

/** @type {Dialog<{ newPlayer?: boolean }>} */
export function restartDialog(page, { newPlayer = false }) {
  const { set } = page.state.doc;
  if (!set) return undefined;
  const [{ standings }, { work }] = [standingsOf(page, set), page.state];
  const reasons = set.tasks.map((task, at) => whyKept(work, task, standings[at]));
  const tasks = set.tasks.filter((task, at) => isBegun(work, task) && (newPlayer || !reasons[at]));
  const kept = html`<p class="message">${[...new Set(reasons)].join(" ").trim()}</p>
    ${checkbox("Someone else is playing now, so clear those too", newPlayer, (newPlayer) => page.act(setDraft, { newPlayer }))}`;
  const effect = tasks[0]
    ? `This clears your work on ${counted(tasks.length, "challenge")}, and cannot be undone.`
    : "There is nothing to clear.";
  return {
    title: "Start the set again?",
    body: html`<p class="message" role="status">${effect}</p>
      ${reasons.some(Boolean) ? kept : nothing}
      <div class="buttons">
        ${button("Keep my answers", () => page.act(closeDialog), { look: "primary" })}
        ${button("Clear my answers", () => page.act(startAgain, set, tasks), { usable: tasks.length > 0 })}
      </div>`,
  };
}
