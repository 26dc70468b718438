// Where a player stands in a set, and the way from one of its challenges to another.

/** @import { Standing } from "../../core/set.js" */
/** @import { ChallengeSet } from "../../core/state.js" */
import { html } from "lit-html";
import { undo } from "../../core/history.js";
import { attemptsOf, earlierAttempts, standingsOf, startAgain, turnTo } from "../../core/set.js";
import { button, iconButton, menu } from "../../ui/controls.js";

/** @type {Record<Standing, string>} */
const SIGNS = { open: "", solved: " ✓", missed: " ✗" };

/** @type {(page: Page, set: ChallengeSet) => Markup} Leads to the next that is open, going round. */
export function nextInSet(page, set) {
  const { standings } = standingsOf(page, set);
  const ahead = standings.indexOf("open", set.at + 1);
  const next = ahead < 0 ? standings.indexOf("open") : ahead;
  if (next < 0 || next === set.at) return undefined;
  return button("Next challenge", () => page.act(turnTo, set, next), { look: "primary" });
}

/** @type {(standings: Standing[]) => string} */
function scoreOf(standings) {
  const solved = standings.filter((standing) => standing === "solved").length;
  if (standings.includes("open")) return `${solved} solved`;
  if (solved === standings.length) return "Finished: all solved!";
  return `Finished: ${solved} of ${standings.length} solved`;
}

/** @type {(page: Page) => Markup} */
export function setCard(page) {
  const { doc } = page.state;
  const { set } = doc;
  if (!set) return undefined;
  const [{ standings }, { at }] = [standingsOf(page, set), set];
  /** @param {number} to */
  const turn = (to) => page.act(turnTo, set, to);
  /** @type {Choice<number>[]} */
  const places = standings.map((it, to) => [to, `${to + 1} of ${standings.length}${SIGNS[it]}`]);
  const begun = attemptsOf(doc, set).some(Boolean);
  const wasCleared = !begun && earlierAttempts(page.state.past.at(-1)?.doc, set)?.some(Boolean);
  const again = wasCleared
    ? button("Restore", () => page.act(undo), { look: "small", label: "Restore my answers" })
    : iconButton("again", "Start the set again", () => page.act(startAgain, set), {
        usable: begun,
      });
  return html`<section class="set card" aria-label="Set">
    <div class="row">
      <b class="name line">${set.title || "A set of challenges"}</b>
      ${again}
      ${iconButton("previous", "Challenge before", () => turn(at - 1), { usable: at > 0 })}
      ${menu("Challenge on show", places, at, turn)}
      ${iconButton("next", "Challenge after", () => turn(at + 1), { usable: at + 1 < places.length })}
    </div>
    <div class="row">
      <span class="standings" aria-hidden="true">
        ${standings.map((it, to) => html`<i class="${it} ${to === at ? "current" : ""}"></i>`)}
      </span>
      <span class="tally ${standings.includes("open") ? "" : "finished"}" role="status">${scoreOf(standings)}</span>
    </div>
  </section>`;
}
