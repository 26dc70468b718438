// What a playground tells the page around it: DOM events from the element, and messages from an iframe.

/** @import { MazeWaysEventDetails as Details } from "../../js/element.js" */
/** @import { Standing } from "../core/answers.js" */
import { askCount, isSolved, isUnderWay } from "../core/answers.js";
import { fragmentOf } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { standingsOf } from "../core/set.js";
import { modulusOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";

/** An iframe asks for enough height to show a board of this size, or of its own width if less. */
const WANTED_BOARD_PX = 480;
const SETTLE_MS = 150;

/** @param {object} message No message holds a secret, so the parent may have any origin. */
const tellParent = (message) => parent.postMessage(message, "*");

/**
 * Announces each exact count, each solved challenge and the progress through a set.
 * @type {(page: Page) => () => void} Call the result whenever the state has changed.
 */
export function announceResults(page) {
  /** @type {<Name extends keyof Details>(name: Name, detail: Details[Name]) => void} */
  function announce(name, detail) {
    const options = { detail, bubbles: true, composed: true };
    page.host.dispatchEvent(new CustomEvent(`mazeways-${name}`, options));
    if (isFramed(page) && name !== "result") tellParent({ subject: `mazeways.${name}`, ...detail });
  }

  /** @type {(answer: { count: bigint } | undefined) => void} */
  const onCount = whenChanged((answer) => answer && announce("result", { count: answer.count }));
  /** @type {(solved: boolean, opened: number) => void} `opened` changes when another maze opens. */
  const onSolved = whenChanged((solved, _opened) => {
    const { challenge, title } = page.state.doc;
    if (solved && challenge)
      announce("solved", { kind: challenge.kind, title, link: fragmentOf(page.state) });
  });
  /** @type {(link: string, title: string, ...standings: Standing[]) => void} */
  const onProgress = whenChanged((link, title, ...standings) => {
    const solved = standings.filter((standing) => standing === "solved").length;
    announce("progress", { title, link, solved, total: standings.length, standings });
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
 * Asks the page around an iframe for the height at which the board need not shrink. The message is
 * the one that Canvas understands.
 * @type {(frame: HTMLElement, signal: AbortSignal) => () => void} Call the result after each draw.
 */
export function announceHeight(frame, signal) {
  let lastHeight = 0;
  let waiting = false;
  function ask() {
    waiting = false;
    const stage = frame.querySelector(".stage");
    if (!stage?.clientWidth) return;
    const shortfall = Math.min(stage.clientWidth, WANTED_BOARD_PX) - stage.clientHeight;
    const height = frame.scrollHeight + Math.max(0, shortfall);
    if (height !== lastHeight) tellParent({ subject: "lti.frameResize", height });
    lastHeight = height;
  }
  function askSoon() {
    if (!waiting) setTimeout(ask, SETTLE_MS);
    waiting = true;
  }
  addEventListener("resize", askSoon, { signal });
  return askSoon;
}
