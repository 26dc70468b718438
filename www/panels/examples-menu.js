/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html } from "../dom.js";
import { examples } from "../state/examples.js";
import { toState } from "../state/state.js";

/** @type {(playground: Playground) => Panel} */
export function createExamplesMenu(playground) {
  const element = html(`
    <span class="menu pill"><span aria-hidden="true">Examples</span><select aria-label="Examples"></select></span>`);
  const select = find(element, "select", HTMLSelectElement);
  for (const { group, items } of examples) {
    const heading = Object.assign(document.createElement("optgroup"), { label: group });
    heading.append(...items.map(({ title }) => new Option(title)));
    select.append(heading);
  }

  /** @type {Maze | undefined} */
  let opened;
  select.addEventListener("change", () => {
    const state = toState(examples.flatMap(({ items }) => items)[select.selectedIndex]);
    opened = state.maze;
    playground.open(state);
  });
  return {
    element,
    render() {
      // Once edited, an example is no longer the chosen one, so it can be chosen afresh.
      if (playground.state.maze !== opened) select.selectedIndex = -1;
    },
  };
}
