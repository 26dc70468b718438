// Explains why a change was refused, and offers to make it along with whatever else it needs. The
// solver decides which rules contradict each other; this file only suggests ways out.

/** @import { Change } from "../../core/maze.js" */
import { changeQuestion, setMoment } from "../../core/actions.js";
import { sizeOf } from "../../core/board.js";
import { withCases } from "../../core/judges.js";
import {
  allowsWalkRules,
  isLoop,
  isWalk,
  measuresMoves,
  WALK_RULES,
  withKeys,
} from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { clashIn } from "../../core/rules.js";
import { drawnOf, mayEditRules, setKeysAside, settingsOf } from "../../core/state.js";
import { changeToWalk, limitsWalks } from "../../core/walks.js";
import { scrolledTo } from "../../ui/focus.js";
import { offer } from "../../ui/offer.js";
import { asSentence } from "../../ui/results.js";

/** @typedef {[label: string, change: Change]} Mend */

/** @type {Record<typeof WALK_RULES[number], string>} */
const NAMES = {
  breaks: "walls to break",
  turn: "a cost for turns",
  facing: "a way to face",
  straight: "a limit on straight runs",
};
const list = new Intl.ListFormat("en-GB");

/** @type {(maze: Maze, rules: readonly typeof WALK_RULES[number][]) => [names: string, removal: Change]} Of these rules, those that are in force. */
function inForce(maze, rules) {
  const present = rules.filter((rule) => maze[rule]);
  return [
    list.format(present.map((rule) => NAMES[rule])),
    Object.fromEntries(present.map((rule) => [rule, undefined])),
  ];
}

/** @type {(maze: Maze) => [what: string, mend: Mend] | undefined} The first rule in force that cannot go with pairs. */
function rivalOfPairs(maze) {
  if (maze.checkpoints)
    return ["checkpoints", ["Remove the checkpoints", { checkpoints: undefined }]];
  if (maze.paths === "meet")
    return ["paths that meet", ["Count paths that fill the board", { paths: "cover" }]];
  const [names, removal] = inForce(maze, WALK_RULES);
  if (isWalk(maze) || isLoop(maze))
    return [
      `${maze.shape}s`,
      [`Count paths${names && `, without ${names}`}`, { ...removal, shape: undefined }],
    ];
  if (names) return [names, [`Do without ${names}`, removal]];
}

/** @type {(maze: Maze, shortest?: number) => { why: string, mends: Mend[] } | undefined} The first clash that the page has words for. */
function explain(maze, shortest) {
  const rival = maze.pairs && rivalOfPairs(maze);
  if (rival)
    return {
      why: `Each pair is joined by a path of its own, so pairs cannot go with ${rival[0]}.`,
      mends: [rival[1], ["Remove the pairs", { pairs: undefined }]],
    };
  const [names, removal] = inForce(maze, WALK_RULES);
  if (names && !allowsWalkRules(maze))
    return {
      why: isWalk(maze)
        ? `To have ${names}, each move must be one step.`
        : `Only walks, which may come back to a cell, can have ${names}.${maze.stride === "step" ? "" : " Each move must be one step too."}`,
      mends: [changeToWalk(maze), [`Do without ${names}`, removal]],
    };
  if (maze.portals && (maze.turn || maze.straight)) {
    const [names, removal] = inForce(maze, ["turn", "facing", "straight"]);
    return {
      why: `A jump through a portal has no direction, so portals cannot go with ${names}.`,
      mends: [
        ["Remove the portals", { portals: undefined }],
        [`Do without ${names}`, removal],
      ],
    };
  }
  if (isWalk(maze) && !limitsWalks(maze)) {
    const [[rows, columns], least] = [sizeOf(maze), maze.within?.[0] ?? null];
    const most = Math.max(least ?? 0, (shortest ?? rows + columns) + 4);
    return {
      why: "A walk can go round for ever, so only the shortest can be counted, or all up to some number of moves.",
      mends: [
        [`Allow at most ${counted(most, "move")}`, { paths: "all", within: [least, most] }],
        ["Count the shortest walks", { paths: "shortest" }],
      ],
    };
  }
  if (isLoop(maze) && clashIn(setKeysAside([maze]).cases[0]))
    return {
      why: "A loop has no first cell and goes both ways. So loops cannot go with checkpoints, paths that meet, or one-way moves such as arrows.",
      mends: [],
    };
}

/**
 * Mends each clash in turn, without taking back any part of what the user asked for.
 * @param {Maze} before
 * @param {Maze} wanted
 * @param {number} [shortest] The fewest moves, which suggests a limit on them.
 * @returns {{ why?: string, label?: string, change?: Change }} There is no `change` if there is no way to mend them all.
 */
export function mendOf(before, wanted, shortest) {
  /** @type {(a: object, b: object, key: string) => boolean} */
  const differ = (a, b, key) => String(Reflect.get(a, key)) !== String(Reflect.get(b, key));
  /** @param {Mend} mend */
  const keepsWish = ([, change]) =>
    !Object.keys(change).some((key) => differ(before, wanted, key) && differ(change, wanted, key));
  const why = explain(wanted, shortest)?.why;
  /** @type {string[]} */
  const labels = [];
  /** @type {Change} */
  let change = {};
  for (
    let clash = explain(wanted, shortest);
    clash;
    clash = explain(withKeys(wanted, change), shortest)
  ) {
    const mend = clash.mends.find(keepsWish);
    if (!mend) return { why: clash.why };
    labels.push(labels[0] ? mend[0].toLowerCase() : mend[0]);
    change = { ...change, ...mend[1] };
  }
  return { why, label: labels.join(", and "), change };
}

/** @type {(page: Page) => Markup} */
export function clashOffer(page) {
  const { state } = page;
  const { text = "", wanted } = state.moment.remark ?? {};
  if (!wanted) return undefined;
  const before = drawnOf(state);
  const shortest = measuresMoves(before) ? page.latest("shortestLength")?.value : undefined;
  const {
    why = asSentence(text),
    label,
    change = {},
  } = mendOf(before, wanted[state.place.index], shortest);
  const mended = wanted.map((maze) => withKeys(maze, change));
  const mends = label && mayEditRules(state) && !setKeysAside(mended).cases.some(clashIn);
  const mend = () =>
    page.act(changeQuestion, { ...withCases(state.doc, mended), source: undefined });
  const card = offer(page, "alert", `${why} Nothing was changed.`, mends ? [[label, mend]] : [], [
    "Hide this message",
    () => page.act(setMoment, { remark: undefined }),
  ]);
  // The open panel of rules may have pushed the board out of sight.
  return settingsOf(state, "rules", { open: false }).open ? scrolledTo(card) : card;
}
