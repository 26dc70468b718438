/** @import { Playground } from "../playground.js" */
import { whenChanged } from "../dom.js";
import { fragmentOf } from "../sharing/link.js";
import { isFramed, tellParent } from "./frame.js";

/**
 * Tells the page around of each exact count, and of each challenge solved.
 * @param {HTMLElement} host
 * @param {Playground} playground
 * @returns {() => void} To call when the playground has changed.
 */
export function createAnnouncer(host, playground) {
  /** @type {(type: string, detail: object) => boolean} */
  const fire = (type, detail) =>
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

  /** @type {(count: bigint | undefined) => void} */
  const onCount = whenChanged((count) => {
    if (count !== undefined) fire("mazeways-result", { count });
  });
  /** @type {(solved: boolean | undefined) => void} */
  const onSolved = whenChanged((solved) => {
    if (!solved) return;
    const { state } = playground;
    const detail = { kind: state.challenge?.kind, title: state.title, link: fragmentOf(state) };
    fire("mazeways-solved", detail);
    if (isFramed(host)) tellParent({ subject: "mazeways.solved", ...detail });
  });
  return () => {
    onCount(playground.count);
    onSolved(playground.state.attempt?.solved);
  };
}
