// What the site does when it is inside someone else's iframe.

/** The board that a frame asks to have room for, unless it is narrower. */
const WANTED_BOARD_PX = 480;
const SETTLE_MS = 150;

/** @param {HTMLElement} host */
export const isFramed = (host) => host.hasAttribute("standalone") && parent !== window;

/** @param {object} message It holds no secret, so it goes to a parent of any origin. */
export const tellParent = (message) => parent.postMessage(message, "*");

/**
 * Fits the playground to the frame, and asks for the height at which nothing is squeezed.
 * @param {HTMLElement} element The playground's.
 * @param {AbortSignal} signal
 * @returns {() => void} To call when the playground has changed.
 */
export function fitFrame(element, signal) {
  document.documentElement.classList.add("framed");
  element.classList.add("framed");
  let asked = 0;
  let waiting = false;

  function ask() {
    waiting = false;
    const stage = element.querySelector(".stage");
    if (!stage?.clientWidth) return;
    const squeezed = Math.min(stage.clientWidth, WANTED_BOARD_PX) - stage.clientHeight;
    const height = element.scrollHeight + Math.max(0, squeezed);
    if (height !== asked) tellParent({ subject: "lti.frameResize", height });
    asked = height;
  }
  function askSoon() {
    if (!waiting) setTimeout(ask, SETTLE_MS);
    waiting = true;
  }
  const observer = new ResizeObserver(askSoon);
  for (const part of [element, ...element.children]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
  return askSoon;
}
