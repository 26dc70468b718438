// The features that the site loads after its first screen, in the form that playground.js uses them.

/** @import { Dialog, View } from "./ui/page.js" */
import { html } from "lit-html";
import { lateParts } from "./board/late-parts.js";
import { caseOf } from "./core/state.js";
import { bookletDialog } from "./features/booklet/booklet.js";
import { cases, outputDialog } from "./features/cases/cases.js";
import { playerInput } from "./features/challenges/gestures.js";
import { drafting, kindMenu } from "./features/challenges/making.js";
import { displayOfAttempt, playing, recordOutcome } from "./features/challenges/playing.js";
import { changingCard, openSetBuilder, setDialog } from "./features/challenges/set-builder.js";
import { nextInSet, restartDialog, setCard } from "./features/challenges/set-card.js";
import { tracing } from "./features/challenges/trace.js";
import { checkView } from "./features/check/check.js";
import { myCode } from "./features/code/code.js";
import { downloads } from "./features/code/downloads.js";
import { exercise } from "./features/code/exercise.js";
import { watchStressTests } from "./features/code/running.js";
import { floodAnswer, floodQuestion, floodView } from "./features/flood/flood.js";
import { heatOrWhatIf } from "./features/heat/maps.js";
import { helpDialog } from "./features/help/help.js";
import { forClass, homeworkDialog } from "./features/homework/homework.js";
import { lengthsView } from "./features/lengths/lengths.js";
import { lessonCard, withLesson } from "./features/library/lesson-card.js";
import { libraryDialog } from "./features/library/library.js";
import { generateDialog, openGenerate } from "./features/open/generate.js";
import { pasteDialog, takePasted } from "./features/open/paste.js";
import { pictureDialog } from "./features/open/picture/dialog.js";
import { understood } from "./features/open/understood.js";
import { chosenPath } from "./features/paths/book.js";
import { paths } from "./features/paths/paths.js";
import { savePng, saveSvg } from "./features/picture/slide.js";
import { present } from "./features/present/present.js";
import { editProblem, problemDialog } from "./features/problem/problem.js";
import { watchClock } from "./features/room/clock.js";
import { enterRoom } from "./features/room/navigation.js";
import { puzzleMenu } from "./features/room/puzzle.js";
import { puzzleLinkDialog, resultDialog } from "./features/room/result.js";
import { followRoom, room } from "./features/room/room.js";
import { clashOffer } from "./features/rules/clashes.js";
import { moreRules } from "./features/rules/more-rules.js";
import { movement, questionInWords } from "./features/rules/question.js";
import { shareDialog } from "./features/share/share.js";
import { textDialog } from "./features/share/text.js";
import { steps } from "./features/steps/steps.js";
import { lostPairsOffer } from "./features/tools/lost-pairs.js";
import { ruleOffer, walkOffer } from "./features/tools/rule-offer.js";
import { solutions } from "./features/unique/unique.js";
import { noPath } from "./features/why/no-path.js";
import { reasonsForCount, shownPart } from "./features/why/parts.js";
import { isUnderWay } from "./play/outcome.js";
import { judgeRule, judgesDialog } from "./ui/judges.js";

export const lateFeatures = {
  /** @type {Record<string, View>} */
  views: { heat: heatOrWhatIf, lengths: lengthsView(paths), steps, check: checkView(myCode) },
  /** @type {(page: Page) => View | undefined} What explains the count on the board, in place of the paths. */
  reasonsView: (page) => [noPath, shownPart].find((pane) => pane.isInUse(page)),
  reasonsForCount,
  /** @type {Record<string, Dialog>} */
  dialogs: {
    booklet: bookletDialog(questionInWords),
    generate: generateDialog,
    help: helpDialog,
    homework: homeworkDialog(questionInWords),
    judges: judgesDialog,
    library: libraryDialog,
    output: outputDialog,
    paste: pasteDialog,
    picture: pictureDialog,
    problem: problemDialog(downloads),
    puzzle: puzzleMenu,
    "puzzle-link": puzzleLinkDialog,
    restart: restartDialog,
    result: resultDialog,
    set: setDialog,
    share: shareDialog(kindMenu, [forClass(openSetBuilder), solutions(chosenPath)]),
    text: textDialog,
  },
  /** What the commands of the top bar do. */
  commands: {
    ...{ enterRoom, openGenerate, savePng, saveSvg },
    present: (/** @type {Page} */ page) => present(page, true),
  },
  takePasted,

  /** @type {(page: Page) => Markup} The cards above the question, apart from a lesson's. */
  cardsAbove: (page) => html`${setCard(page)}${changingCard(page)}${understood(page)}`,
  moreRules: (/** @type {Page} */ page) => moreRules(page, judgeRule(page)),
  /** @type {(page: Page) => Markup} What lies over the board. */
  offer: (page) => clashOffer(page) ?? ruleOffer(page) ?? lostPairsOffer(page),
  walkOffer,
  board: lateParts,
  cases,
  lessonCard,
  withLesson,

  /** What takes the place of the question, the count and the paths in a problem about flood fill. */
  flood: {
    question: (/** @type {Page} */ page) => floodQuestion(page, movement(page, caseOf(page.state))),
    answer: floodAnswer,
    view: floodView,
  },
  exercise: exercise({
    ...{ setCard, movement, editProblem },
    nextInSet: (page) => page.state.doc.set && nextInSet(page, page.state.doc.set),
  }),

  /** @type {(page: Page) => Markup} The card of a challenge that is being made or played. */
  challengeCard: (page) => (page.state.doc.drafting ? drafting(page) : playing(page)),
  playerInput,
  displayOfAttempt,
  isUnderWay,
  room: room({ tracing, playerInput }),

  /** @type {(page: Page) => void} Runs before each draw, to record in the state anything that has become known. */
  follow(page) {
    followRoom(page);
    recordOutcome(page);
  },

  /** @type {(page: Page, signal: AbortSignal) => void} Starts the listeners that these features need. */
  watch(page, signal) {
    watchStressTests(page, signal);
    watchClock(page, signal);
  },
};
