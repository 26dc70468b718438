// The state of one playground, and the functions that derive what is shown from it.
//
// The state is one plain value that is never changed in place. It has four main parts, which differ
// in how long they last: the document (`Doc`), where the user is looking (`Place`), passing input
// such as the tool and the pointer (`Moment`), and the user's stored work (see work/work.js).

/** @import { Challenge, Embed, JudgeInfo, ReadOptions, Reason, View } from "../../build/solver/solver.js" */
/** @import { MoveHistory } from "./work/moves.js" */
/** @import { Attempt, Work } from "./work/work.js" */
import {
  allowsWalkRules,
  hasEnds,
  hasWholePathRule,
  isLoop,
  isMonotone,
  isWalk,
  jumps,
  LETTERED,
  measuresMoves,
  paint,
  withKeys,
  without,
} from "./maze.js";
import { memo } from "./memo.js";
import { judgeById, outlineOf } from "./problems.js";
import { posed } from "./rules.js";
import { idOf, NO_WORK } from "./work/work.js";

/**
 * The document: what the user has made. Undo and links hold it.
 * @typedef {object} Doc
 * @property {Maze[]} cases One or more. Choosing a judge puts each under that judge's rules.
 * @property {(Pick<Maze, "keys" | "doors"> | undefined)[]} [unusedKeys] For each case, the keys and doors that are drawn but not counted, since its rules cannot have them. Links leave them out.
 * @property {string} [judge]
 * @property {string} [pausedJudge] The chosen judge, while the cases differ from its problem. Links leave it out.
 * @property {bigint} [mod] Counts are shown modulo this.
 * @property {string} [source] The text that the cases were read from, until a board is edited.
 * @property {Understood} [understood] How a pasted text was read. Links leave it out.
 * @property {string} [title]
 * @property {string} [note]
 * @property {boolean} [borrowed] The title and note are an example's, true only under its rules.
 * @property {Challenge} [challenge]
 * @property {boolean} [authored] The user made this challenge, and so may turn it back into a maze.
 * @property {boolean} [drafting] The author of a Sculpt is placing its walls.
 * @property {Attempt} [attempt] The author's own attempt at the challenge. Links leave it out.
 * @property {OpenSet} [set] The set that the challenge is part of.
 * @property {string} [room] In the puzzle room, the address of what is shown, such as `puzzles/2027-01-03`.
 * @property {boolean} [repeats] Another of the room's puzzles has the same board, so the title is added to this one's ID to keep their progress apart.
 * @property {{ at: number, id: string }} [replaces] The challenge of the set being built that this maze was opened to change.
 */

/** @typedef {{ title: string, tasks: Doc[] }} Collection Each task is one maze with a challenge. */
/** @typedef {Collection & { at: number }} OpenSet `at` is the task that is shown. */

/** @typedef {{ text: string, judge?: string } & Pick<ReadOptions, "symbols" | "layout" | "ends">} Pasted */
/** @typedef {{ pasted: Pasted, summary: string, fits: string[] }} Understood How a text was read, and the judges that it fits. */
/** @typedef {Exclude<View["name"], "paths" | "heat" | "lengths" | "check">} Algorithm */
/** @typedef {Omit<View, "name">} RunSettings An algorithm's current step and its options. */

/**
 * The place: where the user is looking. Links hold it, and undo leaves it alone.
 * @typedef {object} Place
 * @property {number} index The current case.
 * @property {"paths" | "heat" | "lengths" | "steps" | "check"} view
 * @property {bigint} rank The chosen path, from 0.
 * @property {number} [seed] If set, the chosen path is the random one with this seed instead. No link holds it.
 * @property {Cell[]} [path] The cells of a chosen path that has no number.
 * @property {Algorithm} [algorithm] Until one is chosen, it follows the rules.
 * @property {Partial<Record<Algorithm, RunSettings>>} runs
 * @property {"tree" | "settings"} [panel] The panel that Steps shows before its pseudocode.
 * @property {"answer" | "table" | "path" | "code"} [checking] What Check is asked to check.
 * @property {"what-if"} [map] What Heat map shows, if not the paths through each cell.
 * @property {string} [lesson] The ID of the lesson under way.
 * @property {number} [slide] That lesson's current slide, from 0.
 */

/** @typedef {"costs" | "heights"} Brush */
/** @typedef {typeof LETTERED[number]} LetteredKind */
/** @typedef {"visits" | "checkpoints" | "arrows" | "pairs" | LetteredKind} CellMark */
/** @typedef {"walls" | "fences" | "numbers" | "starts" | "goals" | "move" | Brush | CellMark} DrawingTool */
/** @typedef {DrawingTool | "trace" | "sculpt"} Tool */

/**
 * The moment: passing input, which neither undo nor links keep.
 * @typedef {object} Moment
 * @property {DrawingTool} tool
 * @property {boolean} [toolWaits] The tool was chosen without the rule that it needs.
 * @property {{ from: Scene, cases: Maze[] }} [ruleChanges] Where a series of changes to the rules began, and the cases that it has led to.
 * @property {Cell[]} [newPair] The first cell of a pair that is being placed, and during a drag its second.
 * @property {Cell} [cell] The cell pointed at.
 * @property {boolean} [stroking]
 * @property {symbol} [playing] Identifies the animation that is running, if any.
 * @property {boolean} [presenting]
 * @property {boolean} [unasked] The maze came from a link and is untouched, so the solver stops after a few seconds.
 * @property {{ text: string, refused?: boolean, reason?: Reason, wanted?: Maze[] }} [remark] The outcome of a player's last move, or why the `wanted` cases were refused.
 * @property {{ name: string, draft?: object, under?: Moment["dialog"] }} [dialog] The open dialog. `draft` is what the user has entered in it.
 * @property {Record<string, object>} settings Each feature's settings, under the feature's name.
 */

/** @typedef {{ doc: Doc, place: Place }} Scene */
/** @typedef {Scene & { embed: Embed, opening?: boolean }} UndoStep `opening` is set if the step opened another document. */

/**
 * @typedef {object} State
 * @property {Doc} doc
 * @property {Place} place
 * @property {Moment} moment
 * @property {Work} work
 * @property {Scene} [outside] In the puzzle room, the maze that the user left to come here.
 * @property {Record<string, MoveHistory | undefined>} moves What a player can undo, by the challenge's ID.
 * @property {boolean} [unsaved] The browser refused to store the last change to the work.
 * @property {string} embedId Keeps this playground's stored code apart from that of other embeds. It is empty on the site.
 * @property {Embed} embed What the author of an embed lets its readers see and do.
 * @property {UndoStep[]} past
 * @property {UndoStep[]} future
 * @property {{ id: symbol, future: UndoStep[] }} [stroke] The stroke of the last undo step, and the redo steps that cancelling it restores.
 * @property {number} opened How many documents have been opened.
 */

export const USUAL_MODULUS = 1_000_000_007n;
/** A step number that stands for the last step of any run. */
export const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** What an embed may show. Links hold these names, so none may change. */
export const CONTROLS = {
  rules: "Rules",
  count: "Count",
  views: "Paths and views",
  tools: "Board tools",
  library: "Library and paste",
  share: "Share",
};

/** @type {(doc: Doc, place?: Partial<Place>) => Scene} */
export function sceneOf(doc, place) {
  const maze = doc.cases[place?.index ?? 0];
  // A board too large to store can only be counted modulo something.
  const mod = doc.mod ?? (!maze.grid && isMonotone(maze) ? USUAL_MODULUS : undefined);
  return { doc: { ...doc, mod }, place: { index: 0, view: "paths", rank: 0n, runs: {}, ...place } };
}

/** @type {(scene: Scene) => State} */
export const initialState = ({ doc, place }) => ({
  doc,
  place,
  moment: { tool: "walls", settings: {} },
  work: NO_WORK,
  moves: {},
  embedId: "",
  embed: {},
  past: [],
  future: [],
  opened: 0,
});

/** @type {Attempt} */
export const UNTRIED = { cells: [] };

/** @type {(attempt?: Attempt) => boolean} */
export const isTried = ({ cells, lines = [], guess, passed = false } = UNTRIED) =>
  cells.length + lines.length > 0 || guess !== undefined || passed;

/** @type {(scene: Scene) => boolean} Whether someone else's challenge is shown. An author's own tries are not kept as work. */
export const isPlaying = ({ doc }) => Boolean(doc.challenge) && !doc.authored;

/** @type {(scene: Scene & { work?: Work }) => Attempt} The current attempt. In a set, a wrong guess is final, even if the challenge was tried again outside the set. */
export function attemptOf(scene) {
  const { doc, work = NO_WORK } = scene;
  if (!isPlaying(scene)) return doc.attempt ?? UNTRIED;
  const missed = doc.set && work.results[idOf(doc)]?.missed;
  return missed ? { ...UNTRIED, guess: missed } : (work.attempts[idOf(doc)] ?? UNTRIED);
}

/** @type {(doc: Doc) => string | undefined} If the challenge is to write a program, the ID of its problem. */
export const exerciseOf = ({ challenge }) =>
  challenge?.kind === "exercise" ? challenge.problem : undefined;

/** @type {(scene: Scene) => JudgeInfo | undefined} The problem in force: an exercise's, or else the judge. */
export const judgeOf = ({ doc }) => judgeById(exerciseOf(doc) ?? doc.judge);

/** @type {(scene: Scene) => JudgeInfo["flood"]} If the problem in force is a flood fill, what is filled. */
export const floodOf = (scene) =>
  inChallenge(scene) ? undefined : outlineOf(scene.doc.judge)?.flood;

/** @type {(doc: Doc) => string | undefined} */
export const ownTitleOf = (doc) => doc.title ?? judgeById(exerciseOf(doc))?.title;

/** @type {(doc: Doc) => string | undefined} What a tab, a frame or a file is named after. */
export const titleOf = (doc) => doc.set?.title || ownTitleOf(doc);

/** @type {(doc: Doc) => string | undefined} The chosen judge, whether it is in force or paused. */
export const chosenJudgeOf = (doc) => doc.judge ?? doc.pausedJudge;

/** @type {(scene: Scene) => boolean} Whether a challenge is being played or made. */
export const inChallenge = ({ doc }) => Boolean(doc.challenge || doc.drafting);

/** @type {(scene: Scene) => boolean} */
export const isSculpting = ({ doc }) => doc.drafting || doc.challenge?.kind === "sculpt";

/** @type {(scene: Scene) => boolean} Whether the challenge is played on the board, and not with a number. */
export const isOnBoard = (scene) => isSculpting(scene) || scene.doc.challenge?.kind === "trace";

/** @type {(scene: Scene) => Maze} The current case, without any walls that a player has added. */
export const caseOf = ({ doc, place }) => doc.cases[place.index];

const sculpted = memo((/** @type {Cell[]} */ walls, /** @type {Maze} */ maze) =>
  paint(maze, walls, true),
);

/** @type {(scene: Scene) => Maze} The current case, as its challenge poses it. */
export const posedOf = (scene) => posed(caseOf(scene), scene.doc.challenge);

/** @type {(scene: Scene) => Maze} The maze that the solver counts, with a player's walls. */
export const mazeOf = (scene) =>
  isSculpting(scene) ? sculpted(attemptOf(scene).cells, caseOf(scene)) : posedOf(scene);

const withUnused = memo(
  (/** @type {Pick<Maze, "keys" | "doors">} */ unused, /** @type {Maze} */ maze) =>
    withKeys(maze, unused),
);

/** @type {(doc: Doc) => Maze[]} The cases with their unused keys and doors. Edits apply to these, and the solver is not given them. */
export const drawnCases = ({ cases, unusedKeys }) =>
  cases.map((maze, at) => (unusedKeys?.[at] ? withUnused(unusedKeys[at], maze) : maze));

/** @type {(drawn: Maze[]) => Pick<Doc, "cases" | "unusedKeys">} The reverse of `drawnCases`. */
export function setKeysAside(drawn) {
  const unused = drawn.map(({ keys, doors }, at) =>
    (keys || doors) && !allowsWalkRules(drawn[at]) ? { keys, doors } : undefined,
  );
  return {
    cases: drawn.map((maze, at) => (unused[at] ? without(maze, ["keys", "doors"]) : maze)),
    unusedKeys: unused.some(Boolean) ? unused : undefined,
  };
}

/** @type {(scene: Scene) => Maze} The maze that the board shows. */
export const drawnOf = (scene) =>
  inChallenge(scene) ? mazeOf(scene) : drawnCases(scene.doc)[scene.place.index];

/** @type {(scene: Scene) => bigint | undefined} Challenges ignore the modulus. */
export const modulusOf = (scene) => (inChallenge(scene) ? undefined : scene.doc.mod);

/** @type {(maze: Maze) => Algorithm} The algorithm that is usually taught for these rules. */
function usualAlgorithm(maze) {
  const { paths, length } = maze;
  const fitsTable = isMonotone(maze) && !isWalk(maze);
  if (paths !== "shortest" && !isWalk(maze))
    return paths === "all" && fitsTable && !hasWholePathRule(maze) ? "table" : "backtracking";
  if (measuresMoves(maze)) return "bfs";
  return length === "cost" && fitsTable ? "cost-table" : "dijkstra";
}

/** @type {(scene: Scene) => Algorithm} */
export const algorithmOf = (scene) =>
  floodOf(scene) ? "flood" : (scene.place.algorithm ?? usualAlgorithm(posedOf(scene)));

/** @type {Place["runs"]} The page's defaults. They differ from a link's, where leaving out `ways` turns it on. */
const FRESH_RUNS = { bfs: { ways: false }, compare: { step: LAST_STEP } };

/** @type {(scene: Scene) => RunSettings} The settings of the current algorithm. */
export const runOf = (scene) => ({ ...FRESH_RUNS, ...scene.place.runs })[algorithmOf(scene)] ?? {};

/** @type {(state: State, control: keyof typeof CONTROLS) => boolean} Whether the embed's author has left this control in. */
export const shows = ({ embed }, control) => embed.controls?.includes(control) ?? true;

/** @type {(state: State) => boolean} */
export const mayEditBoard = (state) => !inChallenge(state) && state.embed.editBoard !== false;

/** @type {(state: State) => boolean} */
export const mayEditRules = (state) => !inChallenge(state) && state.embed.editRules !== false;

/** @type {(state: State) => boolean} Whether the user may put another maze in this one's place. */
export const mayOpen = (state) =>
  state.embed.editBoard !== false && state.embed.editRules !== false && shows(state, "library");

/** @type {(maze: Maze, tool: DrawingTool) => boolean} Whether the tool's drawing would have any effect under the maze's rules. */
export function toolWorksOn(maze, tool) {
  if (tool === "starts" || tool === "goals") return hasEnds(maze);
  if (tool === "walls" || tool === "fences" || tool === "move") return true;
  if (isLettered(tool) || tool === "pairs") return Boolean(maze.grid);
  const read = { numbers: jumps(maze), costs: maze.length === "cost", heights: maze.climb };
  const marks = { visits: true, checkpoints: hasEnds(maze), arrows: !isLoop(maze) };
  return Boolean(maze.grid && { ...read, ...marks }[tool]);
}

/** @type {(state: State) => DrawingTool | undefined} The chosen tool, if it is waiting for the rule that it needs. */
export function waitingTool(state) {
  const { tool, toolWaits } = state.moment;
  return toolWaits && mayEditBoard(state) && !toolWorksOn(caseOf(state), tool) ? tool : undefined;
}

/** @type {(state: State) => Tool} The tool that acts on the board, which may not be the chosen one. */
export function toolOf(state) {
  const { tool } = state.moment;
  if (isSculpting(state)) return "sculpt";
  if (state.doc.challenge?.kind === "trace") return "trace";
  if (!mayEditBoard(state) || waitingTool(state)) return "move";
  return toolWorksOn(caseOf(state), tool) ? tool : "walls";
}

/** @type {(state: State) => Moment["newPair"]} */
export const newPairOf = (state) => (toolOf(state) === "pairs" ? state.moment.newPair : undefined);

/** @type {<T extends object>(state: State, feature: string, defaults: T) => T} */
export const settingsOf = ({ moment }, feature, defaults) => ({
  ...defaults,
  ...moment.settings[feature],
});

/** @type {(tool: Tool) => tool is Brush} */
export const isBrush = (tool) => tool === "costs" || tool === "heights";

/** @type {(tool: Tool) => tool is LetteredKind} */
export const isLettered = (tool) => LETTERED.some((kind) => kind === tool);

/** @type {(state: State, brush: Brush) => number} The number that the brush paints. */
export const brushValue = (state, brush) =>
  settingsOf(state, "brush", { costs: 5, heights: 2 })[brush];
