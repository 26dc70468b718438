/** @import { Panel, Playground } from "../playground.js" */
import { createChallengesMenu } from "../challenges/built-in.js";
import { group, html } from "../dom.js";
import { createExamplesMenu } from "../panels/examples-menu.js";
import { createCopyOut } from "./copy-out.js";
import { createGenerate } from "./generate.js";
import { createPaste } from "./paste.js";

/**
 * The ways that whole mazes come in and go out.
 * @type {(playground: Playground, host: HTMLElement, signal: AbortSignal, share: Panel) => Panel}
 */
export const createLibrary = (playground, host, signal, share) =>
  group(html(`<div class="library" role="group" aria-label="Mazes in and out"></div>`), [
    createExamplesMenu(playground),
    createChallengesMenu(playground),
    createPaste(playground, host, signal),
    createGenerate(playground),
    createCopyOut(playground),
    share,
  ]);
