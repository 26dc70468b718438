// Puts the features together. This is the one file that knows them all.

/** @import { Place } from "./core/state.js" */
/** @import { Command, Dialog, View } from "./ui/page.js" */
import { html, nothing, render } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { createBoard } from "./board/board.js";
import { chooseView, openDialog } from "./core/actions.js";
import { canLeaveChallenge, leaveChallenge } from "./core/history.js";
import { chosenJudgeOf, inChallenge, isOnBoard, mayOpen, shows } from "./core/state.js";
import { cases, outputDialog } from "./features/cases/cases.js";
import { playerInput } from "./features/challenges/gestures.js";
import { drafting, kindMenu } from "./features/challenges/making.js";
import { displayOfAttempt, playing, recordOutcome } from "./features/challenges/playing.js";
import { resultDialog, watchClock } from "./features/challenges/result.js";
import { changingCard, openSetBuilder, setDialog } from "./features/challenges/set-builder.js";
import { restartDialog, setCard } from "./features/challenges/set-card.js";
import { checkView } from "./features/check/check.js";
import { myCode, watchHunts } from "./features/code/code.js";
import { count, countDialog } from "./features/count/count.js";
import { heat } from "./features/heat/heat.js";
import { helpDialog } from "./features/help/help.js";
import { forClass, homeworkDialog } from "./features/homework/homework.js";
import { lengthsView } from "./features/lengths/lengths.js";
import { lessonCard, withLesson } from "./features/library/lesson-card.js";
import { libraryDialog } from "./features/library/library.js";
import { generateDialog, openGenerate } from "./features/open/generate.js";
import { openPaste, pasteDialog, watchPastes } from "./features/open/paste.js";
import { understood } from "./features/open/understood.js";
import { chosenPath } from "./features/paths/book.js";
import { paths } from "./features/paths/paths.js";
import { savePng, saveSvg } from "./features/picture/slide.js";
import { present, watchFullScreen } from "./features/present/present.js";
import { question, questionInWords } from "./features/rules/question.js";
import { shareDialog } from "./features/share/share.js";
import { textDialog } from "./features/share/text.js";
import { steps } from "./features/steps/steps.js";
import { ruleOffer } from "./features/tools/tool-menu.js";
import { tools } from "./features/tools/tools.js";
import { solutions } from "./features/unique/unique.js";
import { isUnderWay } from "./play/outcome.js";
import { noteGivesRules } from "./play/supply.js";
import { bar, moreDialog } from "./ui/bar.js";
import { button, tabs } from "./ui/controls.js";
import { createDialog } from "./ui/dialog.js";
import { judgeRule, judgesDialog } from "./ui/judges.js";
import { watchKeys } from "./ui/keys.js";
import { isStandalone } from "./ui/page.js";
import { steadyBoard } from "./ui/steady.js";
import { unsavedNotice } from "./ui/unsaved.js";

/** @type {Record<Place["view"], View>} */
const VIEWS = { paths, heat, lengths: lengthsView(paths), steps, check: checkView(myCode) };
const TABS = Object.entries(VIEWS).map(
  ([name, { label }]) => /** @type {[Place["view"], string]} */ ([name, label]),
);

/** @type {(name: string) => Command["run"]} */
const opens = (name) => (page) => page.act(openDialog, name);

/** @type {(page: Page) => Command[]} */
function commandsOf(page) {
  const [open, views] = [mayOpen(page.state), shows(page.state, "views")];
  /** @type {(Command | false)[]} */
  const commands = [
    open && { label: "Library", place: "always", run: opens("library") },
    open && { label: "Paste", place: "always", run: (page) => openPaste(page) },
    open && { label: "Generate", place: "roomy", run: openGenerate },
    open &&
      canLeaveChallenge(page.state) && {
        label: "Back to my maze",
        place: "rare",
        run: (page) => page.act(leaveChallenge),
      },
    open && { label: "Copy as text", place: "rare", run: opens("text") },
    views && { label: "Present", place: "roomy", run: (page) => present(page, true) },
    views && { label: "Save as PNG", place: "rare", run: savePng },
    views && { label: "Save as SVG", place: "rare", run: saveSvg },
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
  count: countDialog,
  generate: generateDialog,
  help: helpDialog,
  homework: homeworkDialog(questionInWords),
  judges: judgesDialog,
  library: libraryDialog,
  more: moreDialog(commandsOf),
  output: outputDialog,
  paste: pasteDialog,
  restart: restartDialog,
  result: resultDialog,
  set: setDialog,
  share: shareDialog(kindMenu, [forClass(openSetBuilder), solutions(chosenPath)]),
  text: textDialog,
};

/** @type {(page: Page) => View | undefined} None may give an answer away, or cover a player's path. */
function viewOf(page) {
  const { doc, place } = page.state;
  const busy = doc.drafting || doc.challenge?.kind === "trace" || isUnderWay(page);
  return busy ? undefined : VIEWS[place.view];
}

/** @type {(page: Page) => View | undefined} An embed may draw a view and leave out its controls. */
const shownView = (page) => (shows(page.state, "views") ? viewOf(page) : undefined);

/** @type {(page: Page, view: View) => Markup} */
const driverOf = (page, view) =>
  html`<div class="driver card">
    ${tabs("View", TABS, page.state.place.view, (name) => page.act(chooseView, name), "switch")}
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
  const answers =
    shows(state, "count") && !inChallenge(state)
      ? [count(page, hidden), cases(page, hidden)]
      : nothing;
  const driver = view && driverOf(page, view);
  const card = state.doc.drafting ? drafting(page) : playing(page);
  const commands = commandsOf(page);
  const top = state.moment.presenting
    ? html`<div class="bar row">${button("Stop presenting", () => present(page, false))}</div>`
    : commands.length > 0
      ? bar(page, commands)
      : nothing;
  const lesson = lessonCard(page);
  const toolbar = shows(state, "tools") ? tools(page) : nothing;
  // A player has only Undo and Redo, which need no row of their own.
  const desk = [
    card ? nothing : toolbar,
    board(ruleOffer(page), card && toolbar, playerInput(page)),
  ];
  const looks = classMap({
    teaching: Boolean(lesson),
    paired: Boolean(page.display.sides),
    challenged: Boolean(card),
    "in-set": Boolean(state.doc.set),
    guessing: Boolean(card) && !state.doc.drafting && !isOnBoard(state),
    supplied: noteGivesRules(state),
  });
  return html`<div class="playground ${looks}" data-view=${view ? state.place.view : nothing}>
    <div class="screen">
      ${top}
      <div class="above">
        <div class="asking">${lesson}${setCard(page)}${changingCard(page)}${understood(page)}${question(page, judgeRule)}</div>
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
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {() => void} Draws it.
 */
export function createPlayground(page, parent, signal) {
  const board = createBoard(page, signal);
  const showDialog = createDialog(page, parent, DIALOGS);
  /** @type {(() => void) | undefined} */
  let keepSteady;
  watchKeys(
    page,
    () => withLesson(page, shownView(page)),
    () => present(page, false),
    signal,
  );
  watchPastes(page, () => shownView(page), signal);
  watchHunts(page, signal);
  watchClock(page, signal);
  watchFullScreen(page, signal);
  return () => {
    if (page.awake) recordOutcome(page);
    if (page.awake) viewOf(page)?.follow?.(page);
    page.display = viewOf(page)?.display(page) ?? displayOfAttempt(page);
    const notice = page.state.moment.dialog ? nothing : unsavedNotice(page);
    render([notice, layOut(page, board)], parent);
    keepSteady ??= steadyBoard(page, parent, signal);
    keepSteady();
    showDialog();
  };
}
