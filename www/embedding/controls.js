/** @import { Playground } from "../playground.js" */
import { isUnderWay } from "../challenges/attempt.js";

/** What an embed may show. Links hold these names, so none may change. */
export const CONTROLS = {
  rules: "Rules",
  count: "Count",
  views: "Paths and views",
  tools: "Board tools",
  library: "Examples and paste",
  share: "Share",
};

/**
 * The parts that are not to show, as words for the style sheet.
 * @type {(playground: Playground) => string}
 */
export function hiddenParts({ state, mayEditBoard, mayEditRules, mayOpen }) {
  const { controls } = state.embed ?? {};
  return [
    ...Object.keys(CONTROLS).filter((name) => controls && !controls.includes(name)),
    isUnderWay(state) && "count views",
    state.challenge?.kind === "trace" && "views",
    !mayEditBoard && "board-edits",
    !mayEditRules && "rule-edits",
    !mayOpen && "library",
  ]
    .filter(Boolean)
    .join(" ");
}
