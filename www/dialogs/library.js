/** @import { Panel, Playground } from "../playground.js" */
import { group, html } from "../dom.js";
import { createExamplesMenu } from "../panels/examples-menu.js";
import { createCopyOut } from "./copy-out.js";
import { createGenerate } from "./generate.js";
import { createPaste } from "./paste.js";

/**
 * The ways that whole mazes come in and go out.
 * @type {(playground: Playground, host: HTMLElement, signal: AbortSignal) => Panel}
 */
export const createLibrary = (playground, host, signal) =>
  group(html(`<div class="library" role="group" aria-label="Mazes in and out"></div>`), [
    createExamplesMenu(playground),
    createPaste(playground, host, signal),
    createGenerate(playground),
    createCopyOut(playground),
  ]);
