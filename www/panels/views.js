/** @import { Panel, Playground } from "../playground.js" */
import { html, setText } from "../dom.js";
import { createClassroom } from "../teaching/classroom.js";
import { lessonOf } from "../teaching/lesson.js";
import { hasSteps } from "../teaching/stepper.js";
import { algorithmFor, createSteps } from "../teaching/steps.js";
import { createTabs } from "../teaching/tabs.js";
import { createHeat } from "./heat.js";
import { createPaths } from "./paths.js";

/** @typedef {ReturnType<typeof lessonOf>["open"]} Tab */

/** @type {[tab: NonNullable<Tab>, name: string, create: (playground: Playground) => Panel][]} */
const VIEWS = [
  ["paths", "Paths", createPaths],
  ["heat", "Heat map", createHeat],
  ["steps", "Steps", createSteps],
];

/**
 * The card of ways to look at the maze, and the switch between them.
 * @type {(playground: Playground) => Panel}
 */
export function createViews(playground) {
  const lesson = lessonOf(playground);
  const element = html(`<div class="views"></div>`);
  const nothing = html(`<p class="nothing"></p>`);
  const panels = VIEWS.map(([tab, , create]) => ({ tab, ...create(playground) }));
  const classroom = createClassroom(playground);
  const tabs = createTabs(
    "View",
    "switch",
    VIEWS.map(([tab, name]) => [tab, name]),
    (tab) => {
      const { view, maze } = playground.state;
      lesson.checking = tab === "check";
      if (tab === "check" || (tab === "steps" && hasSteps(view))) playground.update();
      else lesson.stepper.begin(tab === "steps" ? algorithmFor(maze) : tab);
    },
  );
  tabs.element.append(classroom.element);
  element.append(tabs.element, nothing, ...panels.map((panel) => panel.element));

  let pathless = false;
  return {
    element,
    render() {
      const { state, count, browsing } = playground;
      const none = !state.maze.grid || count === 0n || browsing.entryAt(0n).status === "missing";
      // Mid-recount it stays as it was, so that a drag across a blocked maze does not flash it.
      if (none || browsing.path || playground.counting.result.status !== "asked") pathless = none;
      const { open } = lesson;
      nothing.hidden = !pathless || (open !== "paths" && open !== "heat");
      setText(
        nothing,
        state.maze.grid
          ? "There is no path to show. Steps shows how a search finds that out."
          : "This board is too large for its paths to be shown.",
      );
      tabs.show(open);
      classroom.render();
      for (const panel of panels) {
        panel.element.hidden = panel.tab !== open || !nothing.hidden;
        if (panel.tab === open) panel.render();
      }
    },
  };
}
