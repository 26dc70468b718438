import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

/** @param {Element} [element] It is not in the page yet. */
const reveal = (element) => queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/** @type {(part: Markup) => Markup} What a press brings up may lie below the foot of the screen. */
export const scrolledTo = (part) => html`<div class="outcome" ${ref(reveal)}>${part}</div>`;
