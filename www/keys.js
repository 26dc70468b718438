/** @import { Playground } from "./playground.js" */
import { isPlayTool } from "./board/strokes.js";
import { isTyping } from "./dom.js";
import { undoByKey } from "./panels/tools.js";

/**
 * Space and Enter touch the cell under the board's cursor.
 * @type {(event: KeyboardEvent, playground: Playground) => void}
 */
function playByKey(event, playground) {
  const { tool, cell } = playground.hand;
  const onBoard = event.target instanceof Element && event.target.matches(".stage");
  if (!onBoard || !cell || ![" ", "Enter"].includes(event.key)) return;
  if (!isPlayTool(tool)) return;
  event.preventDefault();
  event.stopPropagation();
  playground.edit(() => ({ touched: [cell], tap: true }));
}

/**
 * The keys that belong to no one panel.
 * @type {(element: HTMLElement, playground: Playground) => void}
 */
export function watchKeys(element, playground) {
  element.addEventListener("keydown", (event) => playByKey(event, playground), { capture: true });
  element.addEventListener("keydown", (event) => {
    undoByKey(event, playground);
    // From outside, a field in here does not look like one, so the page's shortcuts would fire.
    if (isTyping(event)) event.stopPropagation();
  });
}
