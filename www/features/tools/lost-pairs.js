// Says that a smaller board has lost pairs. Other marks go only with their own cell, but a pair also
// disappears from the part of the board that is left.

import { setSettings } from "../../core/actions.js";
import { sameCell, sizeOf } from "../../core/board.js";
import { undo } from "../../core/history.js";
import { counted } from "../../core/numbers.js";
import { caseOf, settingsOf } from "../../core/state.js";
import { offer } from "../../ui/offer.js";

/** @type {(state: State) => number} How many pairs the last edit removed, if it changed the board's size. */
export function pairsLost(state) {
  const step = state.past.at(-1);
  if (!step || step.opening || state.future[0] || step.place.index !== state.place.index) return 0;
  const [before, now] = [caseOf(step), caseOf(state)];
  if (sameCell(sizeOf(before), sizeOf(now))) return 0;
  return (before.pairs?.length ?? 0) - (now.pairs?.length ?? 0);
}

/** @type {(page: Page) => Markup} It stays until the next edit, or until it is hidden. */
export function lostPairsOffer(page) {
  const [lost, step] = [pairsLost(page.state), page.state.past.at(-1)];
  const { hidden } = settingsOf(page.state, "lostPairs", { hidden: {} });
  if (!lost || step === hidden) return undefined;
  const text = `The smaller board has lost ${counted(lost, "pair")}.`;
  const hide = () => page.act(setSettings, "lostPairs", { hidden: step });
  return offer(page, "status", text, [["Undo", () => page.act(undo)]], ["Hide this message", hide]);
}
