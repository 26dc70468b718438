// What the page around a playground is told.

import { askCount, isSolved, isUnderWay } from "../core/answers.js";
import { fragmentOf } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { modulusOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";

/** The board that a frame asks to have room for, unless it is narrower. */
const WANTED_BOARD_PX = 480;
const SETTLE_MS = 150;

/** @param {object} message It holds no secret, so it goes to a parent of any origin. */
const tellParent = (message) => parent.postMessage(message, "*");

/** @type {(page: Page) => () => void} Tells of each exact count, and of each challenge solved. */
export function announceResults(page) {
  /** @type {(type: string, detail: object) => boolean} */
  const fire = (type, detail) =>
    page.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

  /** @type {(answer: { count: bigint } | undefined) => void} */
  const onCount = whenChanged(
    (answer) => answer && fire("mazeways-result", { count: answer.count }),
  );
  /** @type {(solved: boolean, opened: number) => void} */
  const onSolved = whenChanged((solved, _opened) => {
    if (!solved) return;
    const { challenge, title } = page.state.doc;
    const detail = { kind: challenge?.kind, title, link: fragmentOf(page.state) };
    fire("mazeways-solved", detail);
    if (isFramed(page)) tellParent({ subject: "mazeways.solved", ...detail });
  });
  return () => {
    onCount(isUnderWay(page) || modulusOf(page.state) ? undefined : askCount(page).value);
    onSolved(isSolved(page), page.state.opened);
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
