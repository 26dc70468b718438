// The element's text and attributes as a scene, and back.

/** @import { LinkExtras } from "../../build/solver/solver.js" */
/** @import { Visit } from "./link.js" */
import {
  __readDecimal,
  decodeLink,
  encodeLink,
  isProblem,
  parse,
  problemFile,
} from "../../build/solver/solver.js";
import { SETTINGS } from "./attributes.js";
import { orNothing } from "./errors.js";
import { extrasOf, visitOfLink } from "./link.js";
import { ENDS, MARKS } from "./maze.js";
import { readInteger } from "./numbers.js";
import { GARDEN, OPENING } from "./opening.js";
import { NO_MAZE } from "./problems.js";
import { RULES } from "./rules.js";
import { CONTROLS, posedOf } from "./state.js";

/** @typedef {Record<string, string | undefined>} Attributes */

/** @type {Record<string, string | undefined>} The attributes that can only be lists, with an example. */
const LISTS = {
  within: "[10, null]",
  climb: "[-1, 1]",
  arrows: '[[0, 1, "R"]]',
  visits: "[[0, 1], [2, 2]]",
  checkpoints: "[[0, 1], [2, 2]]",
  keys: '[[0, 1, "a"]]',
  doors: '[[2, 2, "a"]]',
  portals: '[[0, 1, "a"], [2, 2, "a"]]',
  pairs: "[[[0, 0], [2, 2]], [[0, 1], [1, 2]]]",
  straight: "[1, 3]",
  path: "[[0, 0], [0, 1], [1, 1]]",
};

/**
 * @template {object} T
 * @param {T} object
 * @returns {T} Without the keys that have no value.
 */
const defined = (object) =>
  /** @type {T} */ (
    Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined))
  );

/** @param {Attributes} attributes */
function readersOf(attributes) {
  /**
   * @template T
   * @param {string} wanted
   * @param {(text: string) => T | undefined} read
   * @returns {(name: string) => T | undefined}
   */
  const reader = (wanted, read) => (name) => {
    const text = attributes[name];
    if (text === undefined) return undefined;
    const value = read(text.trim());
    if (value === undefined) throw new Error(`${name}="${text}" must be ${wanted}`);
    return value;
  };
  /** @type {(name: string, least?: number) => bigint | undefined} */
  function whole(name, least) {
    const text = attributes[name];
    if (text === undefined) return undefined;
    const { value, fault } = readInteger(text, { least });
    if (fault) throw new Error(`${name}="${text}" must be a whole number. ${fault}`);
    return value;
  }
  /** @param {string} text */
  function settingIn(text) {
    if (flags.includes(text)) return text !== "false";
    return orNothing(() => __readDecimal(text)) ?? nameOrList(text);
  }
  /** @param {string} text */
  const nameOrList = (text) =>
    text.startsWith("[") ? orNothing(() => JSON.parse(text)) : text.toLowerCase();
  const flags = ["false", "true", ""];
  return {
    word: reader("a name, or a list such as [[0, 1], [1, 0]]", nameOrList),
    setting: reader("a name, a number, true or false", settingIn),
    /** @param {string} name */
    list: (name) =>
      reader(`a list such as ${LISTS[name]}`, (text) =>
        text.startsWith("[") ? nameOrList(text) : undefined,
      )(name),
    controls: reader(`some of ${Object.keys(CONTROLS).join(", ")}`, (text) => {
      const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
      return names.every((name) => Object.hasOwn(CONTROLS, name)) ? [...names] : undefined;
    }),
    whole,
    flag: reader("true or false", (text) => {
      const at = flags.indexOf(text.toLowerCase());
      return at < 0 ? undefined : at > 0;
    }),
  };
}

/** @type {(attributes: Attributes, text: string) => LinkExtras & { puzzle: Puzzle }} */
function readMaze(attributes, text) {
  const { link, judge, wall, length, climb } = attributes;
  if (link) return decodeLink(link);
  if (isProblem(text))
    return { puzzle: NO_MAZE, challenge: { kind: "exercise", problem: problemFile(text) } };
  if (!text.trim()) return { puzzle: GARDEN, rank: OPENING.place.rank };
  const { whole } = readersOf(attributes);
  const number = wall === undefined || wall === "none" ? wall : Number(whole("wall", -Infinity));
  const hasAmounts = length?.trim().toLowerCase() === "cost" || climb !== undefined;
  // A page's visitors cannot answer questions about its markup, and its author sees the result.
  const [puzzle, ...after] = parse(text, { judge, wall: number, hasAmounts, lenient: true });
  return { puzzle, cases: { before: [], after } };
}

/**
 * An attribute overrides what the text or the link says. Anything wrong throws, and names the cause.
 * @type {(attributes: Attributes, text: string) => Visit}
 */
export function visitOfMarkup(attributes, text) {
  const { puzzle, ...linked } = readMaze(attributes, text);
  const { word, setting, list, whole, flag, controls } = readersOf(attributes);
  /** @param {string} name */
  const small = (name) => (name in attributes ? Number(whole(name)) : undefined);
  /** @param {string} key */
  function rule(key) {
    if (key === "breaks" || key === "turn") return small(key);
    if (key === "facing") return attributes.facing?.trim().toUpperCase();
    return LISTS[key] ? list(key) : word(key);
  }
  const rules = Object.fromEntries([...RULES, ...MARKS, ...ENDS].map((key) => [key, rule(key)]));
  const kind = word("challenge");
  if (kind === "sculpt" && !(attributes["max-walls"] && attributes.target))
    throw new Error('challenge="sculpt" needs max-walls and target');
  const own = linked.challenge?.kind === "exercise" ? linked.challenge.problem : undefined;
  const problem = kind === "exercise" ? (attributes.judge ?? own ?? linked.judge) : undefined;
  if (kind === "exercise" && !problem)
    throw new Error('challenge="exercise" needs a judge, or a problem as the element’s text');
  // This throws for a judge that is not known.
  if (problem) problemFile(problem);
  const settings = Object.fromEntries([...SETTINGS].map(([name, key]) => [key, setting(name)]));
  const view = {
    ...linked.view,
    ...defined({ name: word("view"), step: small("step"), ...settings }),
  };
  const embed = defined({
    controls: controls("controls"),
    editBoard: flag("edit-board"),
    editRules: flag("edit-rules"),
  });
  /** @type {LinkExtras} */
  const extras = {
    title: attributes.heading,
    note: attributes.note,
    judge: attributes.judge,
    mod: whole("mod"),
    rank: whole("rank"),
    path: list("path"),
    view: view.name && view,
    panel: word("panel"),
    challenge:
      kind &&
      defined({
        kind,
        asks: word("asks"),
        walls: small("max-walls"),
        paths: whole("target"),
        problem,
      }),
    embed: { ...linked.embed, ...embed },
  };
  /** @param {Puzzle} each */
  const ruled = (each) => ({ ...each, ...defined(rules) });
  const { before = [], after = [] } = linked.cases ?? {};
  const cases = { before: before.map(ruled), after: after.map(ruled) };
  const path = extras.rank === undefined ? linked.path : undefined;
  // Going through a link has the solver check all of it.
  const link = encodeLink(ruled(puzzle), { ...linked, path, ...defined(extras), cases });
  return { ...visitOfLink(decodeLink(link)), unasked: Boolean(attributes.link) };
}

/** @type {(visit: Visit) => Record<string, string>} */
export function attributesOf(visit) {
  const maze = posedOf(visit);
  const { title, note, judge, mod, rank, path, view, panel, challenge, embed } = extrasOf(visit);
  const sculpt = challenge?.kind === "sculpt" ? challenge : undefined;
  const values = {
    ...Object.fromEntries(
      [...RULES, ...MARKS].map((key) => [key, maze[key] === GARDEN[key] ? undefined : maze[key]]),
    ),
    ...Object.fromEntries(ENDS.map((key) => [key, maze[key] === "any" ? "any" : undefined])),
    heading: title,
    note,
    judge: challenge?.kind === "exercise" ? challenge.problem : judge,
    mod,
    view: view?.name,
    panel,
    step: view?.step,
    ...Object.fromEntries([...SETTINGS].map(([name, key]) => [name, Reflect.get(view ?? {}, key)])),
    rank,
    path,
    challenge: challenge?.kind,
    asks: challenge?.kind === "hand-in" ? challenge.asks : undefined,
    "max-walls": sculpt?.walls,
    target: sculpt?.paths,
    controls: embed?.controls?.join(" "),
    "edit-board": embed?.editBoard,
    "edit-rules": embed?.editRules,
  };
  /** @param {unknown} value */
  const written = (value) => (Array.isArray(value) ? JSON.stringify(value) : String(value));
  return Object.fromEntries(
    Object.entries(defined(values)).map(([name, value]) => [name, written(value)]),
  );
}
