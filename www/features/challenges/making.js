// Turning the maze on show into a challenge.

/** @import { Doc } from "../../core/state.js" */
/** @import { PlainKind } from "./kinds.js" */
import { closeDialog, openDialog } from "../../core/actions.js";
import { countOf, unitOf } from "../../core/answers.js";
import { commit } from "../../core/history.js";
import { brief, counted } from "../../core/numbers.js";
import { attemptOf, caseOf, mayOpen } from "../../core/state.js";
import { button, menuRow } from "../../ui/controls.js";
import { card } from "./card.js";
import { askPlainCount, changeFor, kindsOf } from "./kinds.js";

/** @typedef {PlainKind | "sculpt" | undefined} Kind */

/** @type {(page: Page, change: Partial<Doc>) => void} */
const setAs = (page, change) =>
  page.act(commit, {
    challenge: undefined,
    drafting: false,
    attempt: undefined,
    authored: true,
    ...change,
  });

/**
 * The author's choice of challenge, of those that can be played. A player is not offered it, as
 * "None" would tell the answer.
 * @type {(page: Page) => Markup}
 */
export function kindMenu(page) {
  const { doc } = page.state;
  const { challenge, drafting, authored } = doc;
  if (!caseOf(page.state).grid || !mayOpen(page.state) || (challenge && !authored))
    return undefined;
  const { kinds, reasons } = kindsOf(page);
  /** @type {Choice<Kind>[]} */
  const choices = [
    [undefined, "None: show the answer"],
    ...kinds,
    ["sculpt", "Sculpt: add walls to hit a count", !askPlainCount(page).value?.count],
  ];
  /** @param {Kind} kind */
  function choose(kind) {
    if (kind !== "sculpt") return setAs(page, kind ? changeFor(doc, kind) : {});
    setAs(page, { drafting: true });
    page.act(closeDialog);
  }
  const chosen = /** @type {Kind} */ (drafting ? "sculpt" : challenge?.kind);
  return [menuRow("Challenge", choices, chosen, choose), reasons];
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
