// What the page around a playground is told.

import { askCount, isSolved, isUnderWay } from "../core/answers.js";
import { fragmentOf } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { standingsOf } from "../core/set.js";
import { modulusOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";

/** The board that a frame asks to have room for, unless it is narrower. */
const WANTED_BOARD_PX = 480;
const SETTLE_MS = 150;

/** @param {object} message It holds no secret, so it goes to a parent of any origin. */
const tellParent = (message) => parent.postMessage(message, "*");

/** @type {(page: Page) => () => void} Tells of each exact count, each challenge solved, and how a set stands. */
export function announceResults(page) {
  /** @type {(type: string, detail: object) => boolean} */
  const fire = (type, detail) =>
    page.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  /** @type {(name: string, detail: object) => void} As an event, and out of a frame as a message. */
  function tell(name, detail) {
    fire(`mazeways-${name}`, detail);
    if (isFramed(page)) tellParent({ subject: `mazeways.${name}`, ...detail });
  }

  /** @type {(answer: { count: bigint } | undefined) => void} */
  const onCount = whenChanged(
    (answer) => answer && fire("mazeways-result", { count: answer.count }),
  );
  /** @type {(solved: boolean, opened: number) => void} */
  const onSolved = whenChanged((solved, _opened) => {
    if (!solved) return;
    const { challenge, title } = page.state.doc;
    tell("solved", { kind: challenge?.kind, title, link: fragmentOf(page.state) });
  });
  /** @type {(link: string, title: string, ...standings: string[]) => void} */
  const onProgress = whenChanged((link, title, ...standings) => {
    const solved = standings.filter((standing) => standing === "solved").length;
    tell("progress", { title, link, solved, total: standings.length, standings });
  });
  return () => {
    onCount(isUnderWay(page) || modulusOf(page.state) ? undefined : askCount(page).value);
    onSolved(isSolved(page), page.state.opened);
    const { set } = page.state.doc;
    const { standings = [], settled } = set ? standingsOf(page, set) : {};
    if (set && settled) onProgress(fragmentOf(page.state), set.title, ...standings);
  };
}

/**
 * Asks the page around an iframe for the height at which nothing is squeezed.
 * @type {(frame: HTMLElement, signal: AbortSignal) => () => void}
 */
export function announceHeight(frame, signal) {
  let asked = 0;
  let waiting = false;
  function ask() {
    waiting = false;
    const stage = frame.querySelector(".stage");
    if (!stage?.clientWidth) return;
    const squeezed = Math.min(stage.clientWidth, WANTED_BOARD_PX) - stage.clientHeight;
    const height = frame.scrollHeight + Math.max(0, squeezed);
    if (height !== asked) tellParent({ subject: "lti.frameResize", height });
    asked = height;
  }
  function askSoon() {
    if (!waiting) setTimeout(ask, SETTLE_MS);
    waiting = true;
  }
  addEventListener("resize", askSoon, { signal });
  return askSoon;
}
