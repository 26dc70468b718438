// The features that the site loads after its first screen, in the form that playground.js uses them.

/** @import { Dialog, View } from "./ui/page.js" */
import { html } from "lit-html";
import { cases, outputDialog } from "./features/cases/cases.js";
import { playerInput } from "./features/challenges/gestures.js";
import { drafting, kindMenu } from "./features/challenges/making.js";
import { displayOfAttempt, playing, recordOutcome } from "./features/challenges/playing.js";
import { resultDialog, watchClock } from "./features/challenges/result.js";
import { changingCard, openSetBuilder, setDialog } from "./features/challenges/set-builder.js";
import { restartDialog, setCard } from "./features/challenges/set-card.js";
import { checkView } from "./features/check/check.js";
import { myCode, watchStressTests } from "./features/code/code.js";
import { heat } from "./features/heat/heat.js";
import { helpDialog } from "./features/help/help.js";
import { forClass, homeworkDialog } from "./features/homework/homework.js";
import { lengthsView } from "./features/lengths/lengths.js";
import { lessonCard, withLesson } from "./features/library/lesson-card.js";
import { libraryDialog } from "./features/library/library.js";
import { generateDialog, openGenerate } from "./features/open/generate.js";
import { pasteDialog, takePasted } from "./features/open/paste.js";
import { understood } from "./features/open/understood.js";
import { chosenPath } from "./features/paths/book.js";
import { paths } from "./features/paths/paths.js";
import { savePng, saveSvg } from "./features/picture/slide.js";
import { questionInWords } from "./features/rules/question.js";
import { shareDialog } from "./features/share/share.js";
import { textDialog } from "./features/share/text.js";
import { steps } from "./features/steps/steps.js";
import { solutions } from "./features/unique/unique.js";
import { isUnderWay } from "./play/outcome.js";
import { noteGivesRules } from "./play/supply.js";
import { judgeRule, judgesDialog } from "./ui/judges.js";

export const lateFeatures = {
  /** @type {Record<string, View>} */
  views: { heat, lengths: lengthsView(paths), steps, check: checkView(myCode) },
  /** @type {Record<string, Dialog>} */
  dialogs: {
    generate: generateDialog,
    help: helpDialog,
    homework: homeworkDialog(questionInWords),
    judges: judgesDialog,
    library: libraryDialog,
    output: outputDialog,
    paste: pasteDialog,
    restart: restartDialog,
    result: resultDialog,
    set: setDialog,
    share: shareDialog(kindMenu, [forClass(openSetBuilder), solutions(chosenPath)]),
    text: textDialog,
  },
  /** What the commands of the top bar do. */
  commands: { openGenerate, savePng, saveSvg },
  takePasted,

  /** @type {(page: Page) => Markup} The cards above the question, apart from a lesson's. */
  cardsAbove: (page) => html`${setCard(page)}${changingCard(page)}${understood(page)}`,
  judgeRule,
  cases,
  lessonCard,
  withLesson,

  /** @type {(page: Page) => Markup} The card of a challenge that is being made or played. */
  challengeCard: (page) => (page.state.doc.drafting ? drafting(page) : playing(page)),
  playerInput,
  displayOfAttempt,
  isUnderWay,
  noteGivesRules,
  recordOutcome,

  /** @type {(page: Page, signal: AbortSignal) => void} Starts the listeners that these features need. */
  watch(page, signal) {
    watchStressTests(page, signal);
    watchClock(page, signal);
  },
};
