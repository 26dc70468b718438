// States as links, and back.

/** @import { Link } from "../../build/solver/solver.js" */
/** @import { State } from "../state/state.js" */
import { mazeAsSet } from "../challenges/attempt.js";
import { quickSolver } from "../solver/module.js";
import { toState } from "../state/state.js";

/**
 * A link to a challenge is to its beginning, so it holds nothing of the answer.
 * @type {(state: State) => string}
 */
export function fragmentOf(state) {
  const { title, note, judge, mod, rank, view, steps, challenge, embed } = state;
  const plain = view === "paths" && !steps;
  const shown = { rank: rank || undefined, view: plain ? undefined : { name: view, ...steps } };
  const extras = { title, note, judge, mod, embed, ...(challenge ? { challenge } : shown) };
  return quickSolver().encodeLink(mazeAsSet(state), extras);
}

/** @type {(link: Link) => State} */
function toLinkedState({ view, embed, ...scene }) {
  const { name = "paths", ...steps } = view ?? {};
  const state = { ...toState(scene), embed, unasked: true };
  if (state.challenge) return { ...state, mod: undefined };
  return { ...state, view: name, ...(Object.keys(steps).length > 0 && { steps }) };
}

/** @param {string} urlOrFragment If it is cut or altered, this throws and says so. */
export const stateOfLink = (urlOrFragment) =>
  toLinkedState(quickSolver().decodeLink(urlOrFragment));

/** The script that is running, unless it is inline or a module. Only known while it first runs. */
const scriptUrl = document.currentScript instanceof HTMLScriptElement && document.currentScript.src;

/**
 * Where the site that opens this element's links is, and where its script is.
 * @param {HTMLElement} host
 */
export function addressesOf(host) {
  /** @type {(url: string, base: string) => string} */
  const resolve = (url, base) => (URL.canParse(url, base) ? new URL(url, base).href : url);
  const usual = host.hasAttribute("standalone")
    ? location.href
    : resolve("index.html", scriptUrl || document.baseURI);
  const site = resolve(host.getAttribute("site") ?? usual, document.baseURI).replace(/[?#].*/s, "");
  return { site, script: scriptUrl || resolve("maze-ways.js", site) };
}
