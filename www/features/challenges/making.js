// Turning the maze on show into a challenge.

/** @import { Challenge } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../../core/state.js" */
import { html } from "lit-html";
import { closeDialog, openDialog } from "../../core/actions.js";
import { countOf, unitOf } from "../../core/answers.js";
import { commit } from "../../core/history.js";
import { brief, counted } from "../../core/numbers.js";
import { attemptOf, caseOf, mayOpen } from "../../core/state.js";
import { button, menuRow } from "../../ui/controls.js";
import { said } from "../../ui/results.js";
import { card } from "./card.js";

/** @type {(page: Page, change: Partial<Doc>) => void} */
const setAs = (page, change) =>
  page.act(commit, {
    challenge: undefined,
    drafting: false,
    attempt: undefined,
    authored: true,
    ...change,
  });

/** @param {Page} page */
const askPlainCount = (page) => page.ask("count", { puzzle: caseOf(page.state), mod: undefined });

/**
 * The author's choice of challenge, of those that can be played. A player is not offered it, as
 * "None" would tell the answer.
 * @type {(page: Page) => Markup}
 */
export function kindMenu(page) {
  const [{ challenge, drafting, authored }, puzzle] = [page.state.doc, caseOf(page.state)];
  if (!puzzle.grid || !mayOpen(page.state) || (challenge && !authored)) return undefined;
  const [count, trace] = [askPlainCount(page), page.ask("whyNoTrace", { puzzle })];
  /** @type {Choice<Challenge["kind"] | undefined>[]} */
  const kinds = [
    [undefined, "None: show the answer"],
    ["guess", "Guess the count", !count.value],
    ["trace", "Trace a path", !trace.value || Boolean(trace.value.reason)],
    ["sculpt", "Sculpt: add walls to hit a count", !count.value?.count],
  ];
  /** @param {Challenge["kind"] | undefined} kind */
  function choose(kind) {
    setAs(page, kind === "sculpt" ? { drafting: true } : { challenge: kind && { kind } });
    if (kind === "sculpt") page.act(closeDialog);
  }
  const uncounted = !count.value && count.status !== "asked";
  const reasons = [
    uncounted && "Guess and Sculpt need a maze that has been counted.",
    trace.value?.reason,
  ];
  return html`${menuRow("Challenge", kinds, drafting ? "sculpt" : challenge?.kind, choose)}
    <p class="aside">${reasons.map((reason) => (reason ? [said(reason), " "] : undefined))}</p>`;
}

/** @type {(page: Page) => Markup} The card in which a Sculpt's author places the walls that solve it. */
export function drafting(page) {
  const [paths, before] = [countOf(page), askPlainCount(page).value?.count];
  const walls = attemptOf(page.state).cells.length;
  const ready = paths !== undefined && before !== undefined && paths !== before;
  function set() {
    setAs(page, { challenge: { kind: "sculpt", walls, paths: paths ?? 0n } });
    page.act(openDialog, "share");
  }
  return card(page, "Making a Sculpt", {
    standing:
      paths === undefined ? "Counting…" : `${brief(paths)} ${unitOf(caseOf(page.state), paths)}`,
    remark: ready
      ? `Players get ${counted(walls, "wall")} to leave exactly this many. They will not see yours.`
      : "Place a few walls that change the count. Players must reach the same count with as many.",
    actions: [
      button("Set this challenge", set, { usable: ready, look: "primary" }),
      button("Cancel", () => setAs(page, {})),
    ],
  });
}
