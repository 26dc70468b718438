// What shows in place of a playground that cannot be shown.

import { html } from "lit-html";
import { BROWSER_ADVICE } from "../core/browsers.js";
import { button } from "../ui/controls.js";
import { asSentence } from "../ui/results.js";

/** @typedef {{ heading: string, reason: string, onLeave?: () => void }} Notice */

export const TOO_OLD = `This browser is too old for Mazeways. ${BROWSER_ADVICE}`;

/** Of all that the playground needs, each browser got one of these last. */
export const isSupported = () =>
  "adoptedStyleSheets" in document &&
  "inert" in HTMLElement.prototype &&
  "OffscreenCanvas" in window &&
  CSS.supports("height: 1svh") &&
  CSS.supports("container-type: inline-size");

/** @type {(reason: string) => Notice} */
const cannotRun = (reason) => ({ heading: "Mazeways cannot run here", reason });

/** @type {(what: string, addition: string) => Notice} */
const blocked = (what, addition) =>
  cannotRun(`This page’s Content Security Policy blocks ${what}. Its owner can add ${addition}.`);

/** @type {(error: Error) => Notice} */
export const noSolver = ({ message }) =>
  /CSP|Content.Security.Policy/i.test(message)
    ? blocked("WebAssembly", "'wasm-unsafe-eval' to script-src")
    : cannotRun(`This browser could not load its solver: ${message}`);

export const NO_WORKER = blocked("the solver’s worker", "`worker-src blob:` to it");

/** @param {SecurityPolicyViolationEvent} event */
export const blocksWorker = ({ disposition, effectiveDirective, blockedURI }) =>
  disposition === "enforce" && effectiveDirective === "worker-src" && blockedURI.startsWith("blob");

/** @type {(notice: Notice) => Markup} */
export const noticeOf = ({ heading, reason, onLeave }) =>
  html`<div class="notice card" role="alert">
    <h1>${heading}</h1><p>${asSentence(reason)}</p>${onLeave && button("Go to the playground", onLeave)}
  </div>`;
