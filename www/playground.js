// Puts the features together: the commands of the top bar, the views, the dialogs and where each part goes.
//
// It imports only the features of the first screen. The others (late-features.js) are handed to it when
// they have loaded, and until then it draws without them.

/** @import { Place } from "./core/state.js" */
/** @import { Loading } from "./ui/notices.js" */
/** @import { Command, Dialog, View } from "./ui/page.js" */
import { html, nothing, render } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { classMap } from "lit-html/directives/class-map.js";
import { createBoard } from "./board/board.js";
import { late as lateBoard } from "./board/late.js";
import {
  backToMaze,
  canGoBackToMaze,
  chooseView,
  closeDialog,
  openDialog,
  setDraft,
} from "./core/actions.js";
import { isWalk, LETTERED } from "./core/maze.js";
import { whenChanged } from "./core/memo.js";
import { isOwnProblem } from "./core/problems.js";
import {
  chosenJudgeOf,
  drawnOf,
  exerciseOf,
  floodOf,
  inChallenge,
  isLettered,
  isOnBoard,
  mayOpen,
  settingsOf,
  shows,
  waitingTool,
} from "./core/state.js";
import { count, countDialog } from "./features/count/count.js";
import { openPaste, watchPastes } from "./features/open/watch.js";
import { paths } from "./features/paths/paths.js";
import { present, watchFullScreen } from "./features/present/present.js";
import { question } from "./features/rules/question.js";
import { tools } from "./features/tools/tools.js";
import { bar, moreDialog } from "./ui/bar.js";
import { button, tabs } from "./ui/controls.js";
import { createDialog } from "./ui/dialog.js";
import { watchKeys } from "./ui/keys.js";
import { loadingRow, unsavedNotice } from "./ui/notices.js";
import { isStandalone } from "./ui/page.js";
import { steadyBoard } from "./ui/steady.js";

/** @typedef {typeof import("./late-features.js").lateFeatures} LateFeatures */

/** @type {LateFeatures | undefined} */
let late;
/** @type {((late: LateFeatures) => void)[]} What is to be done when they have loaded. */
const waiting = [];

/** @param {LateFeatures} features Every playground of the page gets them. */
export function addLateFeatures(features) {
  late = features;
  Object.assign(lateBoard, features.board);
  for (const run of waiting.splice(0)) run(features);
}

/** @type {(state: State) => boolean} Whether the maze cannot even be drawn without the late features. */
export const hasLateRules = (state) =>
  Boolean(state.doc.room) ||
  isWalk(drawnOf(state)) ||
  Boolean(drawnOf(state).pairs) ||
  LETTERED.some((kind) => drawnOf(state)[kind]);

/** @type {(state: State) => boolean} Whether the user has asked for something that the late features will add. */
export const awaitsLateFeatures = (state) =>
  state.place.view !== "paths" ||
  isLettered(state.moment.tool) ||
  state.moment.tool === "pairs" ||
  settingsOf(state, "rules", { open: false }).open ||
  Boolean(state.moment.remark || waitingTool(state));

/** @type {(state: State) => boolean} Whether it would be wrong to show this state without the late features. */
export const needsLateFeatures = (state) =>
  inChallenge(state) ||
  hasLateRules(state) ||
  isOwnProblem(chosenJudgeOf(state.doc)) ||
  Boolean(state.doc.replaces || state.place.lesson || floodOf(state));

/**
 * Runs something that needs the late features. If they have not loaded, a dialog says so meanwhile, and
 * closing it cancels the wait.
 * @type {(page: Page, run: (late: LateFeatures) => void) => void}
 */
function whenLoaded(page, run) {
  if (late) return run(late);
  page.act(openDialog, "loading");
  const { dialog } = page.state.moment;
  waiting.push((features) => {
    if (page.state.moment.dialog !== dialog) return;
    page.act(closeDialog);
    run(features);
  });
}

/** @type {Choice<Place["view"]>[]} */
const TABS = [
  ["paths", "Paths"],
  ["heat", "Heat map"],
  ["lengths", "Lengths"],
  ["steps", "Steps"],
  ["check", "Check"],
];

/** @type {(state: State) => Choice<Place["view"]>[]} A flood fill has no paths to map or measure. */
function tabsOf(state) {
  const flood = floodOf(state);
  return flood
    ? [["paths", flood === "regions" ? "Regions" : "Distances"], ...TABS.slice(-2)]
    : TABS;
}

/** @type {(state: State) => Place["view"]} */
const tabOf = (state) =>
  tabsOf(state).some(([name]) => name === state.place.view) ? state.place.view : "paths";

/** @type {View} Stands in for a view that has not loaded. */
const EMPTY_VIEW = {
  display: () => ({}),
  driver: () => nothing,
  details: () => nothing,
  hidesAnswer: (page) => page.state.place.view === "steps",
};

/** @type {(name: string) => Command["run"]} */
const opens = (name) => (page) => page.act(openDialog, name);

/** @type {(name: keyof LateFeatures["commands"]) => Command["run"]} */
const runs = (name) => (page) => whenLoaded(page, ({ commands }) => commands[name](page));

/** @type {(page: Page) => Command[]} */
function commandsOf(page) {
  const [open, views] = [mayOpen(page.state), shows(page.state, "views")];
  /** @type {(Command | false)[]} */
  const commands = [
    open && { label: "Puzzles", place: "always", run: runs("enterRoom") },
    open && { label: "Library", place: "always", run: opens("library") },
    open && { label: "Paste", place: "always", run: openPaste },
    open && { label: "Generate", place: "roomy", run: runs("openGenerate") },
    open &&
      canGoBackToMaze(page.state) && {
        label: "Back to my maze",
        place: "rare",
        run: (page) => page.act(backToMaze),
      },
    open && { label: "Copy as text", place: "rare", run: opens("text") },
    views && { label: "Present", place: "roomy", run: runs("present") },
    views && { label: "Save as PNG", place: "rare", run: runs("savePng") },
    views && { label: "Save as SVG", place: "rare", run: runs("saveSvg") },
    views && isStandalone(page) && { label: "Print", place: "rare", run: () => print() },
    (open || views) && { label: "Help", place: "roomy", run: opens("help") },
    shows(page.state, "share") && {
      label: "Share",
      place: "always",
      part: "share",
      run: opens("share"),
    },
  ];
  return commands.filter((command) => command !== false);
}

/** @type {Record<string, Dialog>} */
const DIALOGS = {
  count: (page) => countDialog(page, late?.reasonsForCount(page)),
  more: moreDialog(commandsOf),
};

/** @type {(name: string, loading: Loading) => Dialog} Until a dialog has loaded, it says so. */
const dialogNamed = (name, loading) =>
  DIALOGS[name] ??
  late?.dialogs[name] ??
  (() => ({ title: "One moment", body: loadingRow(loading) }));

/** @type {(page: Page) => View | undefined} There is none while it would give an answer away, or cover a player's path. */
function viewOf(page) {
  const [{ doc }, tab] = [page.state, tabOf(page.state)];
  const isUnderWay = late ? late.isUnderWay(page) : inChallenge(page.state);
  if (doc.room || doc.drafting || doc.challenge?.kind === "trace" || exerciseOf(doc) || isUnderWay)
    return undefined;
  if (tab !== "paths") return late?.views[tab] ?? EMPTY_VIEW;
  if (floodOf(page.state)) return late?.flood.view ?? EMPTY_VIEW;
  return late?.reasonsView(page) ?? paths;
}

/** @type {(page: Page) => View | undefined} An embed may draw a view and leave out its controls. */
const shownView = (page) => (shows(page.state, "views") ? viewOf(page) : undefined);

/** @type {(page: Page, view: View) => Markup} */
const driverOf = (page, view) =>
  html`<div class="driver card">
    ${tabs("View", tabsOf(page.state), tabOf(page.state), (name) => page.act(chooseView, name), "switch")}
    <div class="controls">${view.driver(page)}</div>
  </div>`;

/**
 * The first screen holds the board with all that drives it, and the details follow. In a challenge
 * its card drives the board, and the views join the details once it is over.
 * @type {(page: Page, board: ReturnType<typeof createBoard>) => Markup}
 */
function layOut(page, board) {
  const { state } = page;
  const view = shownView(page);
  const hidden = Boolean(view?.hidesAnswer?.(page));
  const flood = floodOf(state) && late?.flood;
  const answers =
    shows(state, "count") && !inChallenge(state)
      ? [(flood?.answer ?? count)(page, hidden), late?.cases(page, hidden)]
      : nothing;
  const driver = view && driverOf(page, view);
  const card = late?.challengeCard(page);
  const commands = commandsOf(page);
  const top = state.moment.presenting
    ? html`<div class="bar row">
        <div class="unseen"><slot name="brand"></slot></div>
        ${button("Stop presenting", () => present(page, false))}
      </div>`
    : commands.length > 0
      ? bar(page, commands)
      : nothing;
  const lesson = late?.lessonCard(page);
  const toolbar = shows(state, "tools") ? tools(page) : nothing;
  // A player has only Undo and Redo, which need no row of their own.
  const desk = [
    card ? nothing : toolbar,
    board({
      over: late?.offer(page),
      ...(card ? { buttons: toolbar } : { offer: late?.walkOffer(page) }),
      player: late?.playerInput(page),
    }),
  ];
  const looks = classMap({
    teaching: Boolean(lesson),
    paired: Boolean(page.display.sides),
    challenged: Boolean(card),
    "in-set": Boolean(state.doc.set),
    guessing: Boolean(card) && !state.doc.drafting && !isOnBoard(state),
  });
  return html`<div class="playground ${looks}" data-view=${view ? tabOf(state) : nothing}>
    <div class="screen">
      ${top}
      <div class="above">
        <div class="asking">${lesson}${late?.cardsAbove(page)}${question(page, late?.moreRules, flood?.question(page))}</div>
        <div class="answers ${chosenJudgeOf(state.doc) ? "judged" : ""}">${answers}</div>
      </div>
      <div class="desk">${desk}</div>
      ${card ?? driver}
    </div>
    ${view && html`<div class="more">${card && driver}<div class="details card">${view.details(page)}</div></div>`}
  </div>`;
}

/**
 * @param {Page} page
 * @param {HTMLElement} parent It is drawn in here.
 * @param {Loading} loading How the loading of the late features stands.
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {() => void} Draws it.
 */
export function createPlayground(page, parent, loading, signal) {
  // The puzzle room has its own board, since the editor keeps its elements while it is away.
  const [board, roomBoard] = [createBoard(page, signal), createBoard(page, signal)];
  const showDialog = createDialog(page, parent, (name) => dialogNamed(name, loading));
  /** @type {(() => void) | undefined} */
  let keepSteady;
  watchKeys(
    page,
    () => late?.withLesson(page, shownView(page)) ?? shownView(page),
    () => present(page, false),
    signal,
  );
  /** @param {string | File} pasted */
  function take(pasted) {
    // The Paste dialog may be open before it has loaded, and then the text is meant for its box.
    if (!late && page.state.moment.dialog?.name === "paste" && typeof pasted === "string")
      page.act(setDraft, { text: pasted });
    else whenLoaded(page, ({ takePasted }) => takePasted(page, pasted, shownView(page)));
  }
  watchPastes(page, take, signal);
  watchFullScreen(page, signal);
  const watchLate = whenChanged((/** @type {LateFeatures | undefined} */ it) =>
    it?.watch(page, signal),
  );
  return () => {
    watchLate(late);
    if (page.awake) late?.follow(page);
    if (page.awake) viewOf(page)?.follow?.(page);
    page.display = viewOf(page)?.display(page) ?? late?.displayOfAttempt(page) ?? {};
    const notice = page.state.moment.dialog ? nothing : unsavedNotice(page);
    const other = exerciseOf(page.state.doc)
      ? (late?.exercise(page) ?? nothing)
      : late?.room(page, roomBoard);
    // The playground's elements are kept while another screen is shown, since steady.js holds some of them.
    render([notice, cache(other ?? layOut(page, board))], parent);
    if (!other) keepSteady ??= steadyBoard(page, parent, signal);
    if (!other) keepSteady?.();
    showDialog();
  };
}
