/** @import { Panel, Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { find, html } from "../dom.js";
import { createHeat } from "./heat.js";
import { createPaths } from "./paths.js";

/** @type {[view: State["view"], name: string, create: (playground: Playground) => Panel][]} */
const VIEWS = [
  ["paths", "Paths", createPaths],
  ["heat", "Heat map", createHeat],
];

/**
 * The card of ways to look at the paths, and the switch between them.
 * @type {(playground: Playground) => Panel}
 */
export function createViews(playground) {
  const element = html(`
    <div class="views"><div class="switch" role="group" aria-label="View"></div></div>`);
  const views = VIEWS.map(([view, name, create]) => {
    const button = find(element, ".switch", HTMLElement).appendChild(
      html(`<button>${name}</button>`),
    );
    button.addEventListener("click", () => playground.amend({ view }));
    const panel = create(playground);
    element.append(panel.element);
    return { view, button, panel };
  });

  return {
    element,
    render() {
      const { state, count, browsing } = playground;
      const none = !state.maze.grid || count === 0n || browsing.entryAt(0n).status === "missing";
      // Mid-recount it stays as it was, so that a drag across a blocked maze does not flash it.
      if (none || browsing.path || playground.counting.result.status !== "asked")
        element.hidden = none;
      for (const { view, button, panel } of views) {
        button.ariaPressed = String(view === state.view);
        panel.element.hidden = view !== state.view;
        if (view === state.view) panel.render();
      }
    },
  };
}
