/** @import { Panel, Playground } from "../playground.js" */
/** @import { Tab } from "../teaching/lesson.js" */
import { html, setText, whenChanged } from "../dom.js";
import { createCheck } from "../teaching/check.js";
import { createClassroom } from "../teaching/classroom.js";
import { lessonOf } from "../teaching/lesson.js";
import { hasSteps } from "../teaching/stepper.js";
import { algorithmFor, createSteps } from "../teaching/steps.js";
import { createTabs } from "../teaching/tabs.js";
import { createHeat } from "./heat.js";
import { createPaths } from "./paths.js";

/** @type {[tab: Tab, name: string, create: (playground: Playground) => Panel][]} */
const VIEWS = [
  ["paths", "Paths", createPaths],
  ["heat", "Heat map", createHeat],
  ["steps", "Steps", createSteps],
  ["check", "Check", createCheck],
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
    VIEWS.map(([tab, name]) => /** @type {const} */ ([tab, name])),
    (tab) => {
      const { view, maze } = playground.state;
      lesson.checking = tab === "check";
      if (tab === "check" || (tab === "steps" && hasSteps(view))) playground.update();
      else lesson.stepper.begin(tab === "steps" ? algorithmFor(maze) : tab);
      // On a narrow screen, the card has just moved to lie by the board or away from it.
      tabs.element.scrollIntoView({ block: "nearest" });
    },
  );
  tabs.element.append(classroom.element);
  element.append(tabs.element, nothing, ...panels.map((panel) => panel.element));

  /** @type {(view: string) => void} An example or a link may bring a view of its own. */
  const followView = whenChanged(() => {
    lesson.checking = false;
  });

  let pathless = false;
  return {
    element,
    render() {
      const { state, count, browsing } = playground;
      const none = !state.maze.grid || count === 0n || browsing.entryAt(0n).status === "missing";
      // Mid-recount it stays as it was, so that a drag across a blocked maze does not flash it.
      if (none || browsing.path || playground.counting.result.status !== "asked") pathless = none;
      followView(state.view);
      const { open } = lesson;
      nothing.hidden = !pathless || (open !== "paths" && open !== "heat");
      setText(
        nothing,
        state.maze.grid
          ? "There is no path to show. Steps shows how a search finds that out."
          : "This board is too large for its paths to be shown.",
      );
      element.dataset.open = open;
      tabs.show(open);
      classroom.render();
      for (const panel of panels) {
        panel.element.hidden = panel.tab !== open || !nothing.hidden;
        if (panel.tab === open) panel.render();
      }
    },
  };
}
