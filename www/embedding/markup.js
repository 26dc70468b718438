// The element's text and attributes as a state, and back.

/** @import { Link, LinkExtras, Puzzle, ReadOptions } from "../../build/solver/solver.js" */
/** @import { State } from "../state/state.js" */
import { readWhole } from "../panels/numbers.js";
import { stateOfLink } from "../sharing/link.js";
import { normalize, quickSolver } from "../solver/module.js";
import { opening } from "../state/examples.js";
import { CONTROLS } from "./controls.js";

/** @typedef {Record<string, string | undefined>} Attributes */

export const RULES = /** @type {const} */ (["moves", "stride", "corners", "paths", "length"]);
const ENDS = /** @type {const} */ (["starts", "goals"]);

export const ATTRIBUTES = [
  ...RULES,
  ...ENDS,
  ..."link wall judge mod heading note view step rank".split(" "),
  ..."challenge max-walls target controls edit-board edit-rules".split(" "),
];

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
  /** @param {string} text */
  function nameOrList(text) {
    try {
      return text.startsWith("[") ? JSON.parse(text) : text.toLowerCase();
    } catch {
      return undefined;
    }
  }
  const flags = ["false", "true", ""];
  return {
    word: reader("a name, or a list such as [[0, 1], [1, 0]]", nameOrList),
    controls: reader(`some of ${Object.keys(CONTROLS).join(", ")}`, (text) => {
      const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
      return names.every((name) => Object.hasOwn(CONTROLS, name)) ? [...names] : undefined;
    }),
    whole: reader("a whole number", readWhole),
    flag: reader("true or false", (text) => {
      const at = flags.indexOf(text.toLowerCase());
      return at < 0 ? undefined : at > 0;
    }),
  };
}

/** @type {(attributes: Attributes, text: string) => Omit<Link, "puzzle"> & { puzzle: Puzzle }} */
function readMaze({ link, judge, wall }, text) {
  const solver = quickSolver();
  if (link) return solver.decodeLink(link);
  if (!text.trim()) return { puzzle: opening.puzzle, rank: opening.rank };
  /** @type {ReadOptions} */
  const options = { judge, wall: wall === undefined || wall === "none" ? wall : Number(wall) };
  const puzzles = solver.parse(text, options);
  if (puzzles.length > 1) throw new Error(`the text holds ${puzzles.length} mazes, not one`);
  return { puzzle: puzzles[0] };
}

/**
 * An attribute overrides what the text or the link says. Anything wrong throws, and names the cause.
 * @type {(attributes: Attributes, text: string) => State}
 */
export function stateOfMarkup(attributes, text) {
  const { puzzle, ...linked } = readMaze(attributes, text);
  const { word, whole, flag, controls } = readersOf(attributes);
  /** @param {string} name */
  const small = (name) => (name in attributes ? Number(whole(name)) : undefined);
  const rules = Object.fromEntries([...RULES, ...ENDS].map((key) => [key, word(key)]));
  const kind = word("challenge");
  if (kind === "sculpt" && !(attributes["max-walls"] && attributes.target))
    throw new Error('challenge="sculpt" needs max-walls and target');
  const view = { ...linked.view, ...defined({ name: word("view"), step: small("step") }) };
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
    view: view.name && view,
    challenge: kind && defined({ kind, walls: small("max-walls"), paths: whole("target") }),
    embed: { ...linked.embed, ...embed },
  };
  // Going through a link has the solver check all of it.
  const everything = { ...linked, ...defined(extras) };
  const state = stateOfLink(quickSolver().encodeLink({ ...puzzle, ...defined(rules) }, everything));
  return { ...state, unasked: Boolean(attributes.link) };
}

/** @type {(state: State) => Record<string, string>} */
export function attributesOf({
  maze,
  title,
  note,
  judge,
  mod,
  rank,
  view,
  steps,
  challenge,
  embed,
}) {
  const usual = normalize({ size: [1, 1] });
  const sculpt = challenge?.kind === "sculpt" ? challenge : undefined;
  const values = {
    ...Object.fromEntries(
      RULES.map((key) => [key, maze[key] === usual[key] ? undefined : maze[key]]),
    ),
    ...Object.fromEntries(ENDS.map((key) => [key, maze[key] === "any" ? "any" : undefined])),
    heading: title,
    note,
    judge,
    mod,
    ...(!challenge && { view: view === "paths" ? undefined : view, step: steps?.step }),
    ...(!challenge && { rank: rank || undefined }),
    challenge: challenge?.kind,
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
