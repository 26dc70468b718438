import { find, html, setText } from "../dom.js";
import { asReason } from "../panels/count.js";
import { solverModule } from "../solver/module.js";

/** @type {(what: string, addition: string) => string} */
const blocked = (what, addition) =>
  `This page’s Content Security Policy blocks ${what}. Its owner can add ${addition}.`;

export const CANNOT_RUN = "Mazeways cannot run here";
const WASM_BLOCKED = blocked("WebAssembly", "'wasm-unsafe-eval' to script-src");
export const WORKER_BLOCKED = blocked("the solver’s worker", "the directive worker-src blob:");

/** @returns {string | undefined} Why the solver cannot be compiled here, if it cannot. */
export function whyNoSolver() {
  try {
    solverModule();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return /CSP|Content.Security.Policy/i.test(message) ? WASM_BLOCKED : message;
  }
}

/** @param {SecurityPolicyViolationEvent} event */
export const blocksWorker = ({ disposition, effectiveDirective, blockedURI }) =>
  disposition === "enforce" && effectiveDirective === "worker-src" && blockedURI.startsWith("blob");

/**
 * What shows in place of a playground that cannot be shown.
 * @param {string} heading
 * @param {string} reason
 * @param {() => void} [onLeave] Given if there is a maze to go on to.
 */
export function createNotice(heading, reason, onLeave) {
  const element = html(`
    <div class="playground notice" role="alert"><b></b><p></p><button>Go to the playground</button></div>`);
  setText(element.children[0], heading);
  setText(element.children[1], asReason(reason).replace(/:\.$/, ":"));
  const leave = find(element, "button", HTMLElement);
  if (onLeave) leave.addEventListener("click", onLeave);
  else leave.remove();
  return element;
}
