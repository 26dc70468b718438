/** @import { Reading } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
import { drawPreview } from "../board/preview.js";
import { find, html, setText } from "../dom.js";
import { stateOfCase } from "../panels/cases.js";
import { counted, grouped } from "../panels/numbers.js";
import { sizeOf } from "../state/board.js";

/**
 * Mazes on offer in a dialog, each a picture that opens it with one click, under a message.
 * @param {Playground} playground
 * @param {HTMLDialogElement} dialog
 */
export function createChoices(playground, dialog) {
  const element = html(`
    <div class="choices"><p class="message" role="status"></p><div class="previews"></div></div>`);
  const message = find(element, ".message", HTMLElement);
  const previews = find(element, ".previews", HTMLElement);

  /** @type {(choice: Reading, judge: string | undefined) => () => void} Returns how to draw it. */
  function addPreview({ label, puzzles }, judge) {
    const state = stateOfCase(playground.state, { puzzles, index: 0 }, judge);
    const button = html(`
      <button class="preview"><span class="frame"></span><b></b> <span></span></button>`);
    const cases = puzzles.length > 1 ? `, first of ${counted(puzzles.length, "case")}` : "";
    setText(button.children[1], label);
    setText(button.children[2], sizeOf(state.maze).map(grouped).join(" × ") + cases);
    button.addEventListener("click", () => {
      dialog.close();
      playground.open(state);
    });
    previews.append(button);
    return () => drawPreview(find(button, ".frame", HTMLElement), state.maze);
  }

  return {
    element,
    /** @type {(text: string, choices?: Reading[], judge?: string) => void} */
    offer(text, choices = [], judge = undefined) {
      message.classList.remove("refusal");
      setText(message, text);
      previews.replaceChildren();
      previews.inert = false;
      // Their size is known only once all are in place.
      for (const draw of choices.map((choice) => addPreview(choice, judge))) draw();
    },
    /** What is on offer is out of date, and can no longer be chosen. */
    withdraw() {
      previews.inert = true;
    },
    /** @param {string} why */
    refuse(why) {
      message.classList.add("refusal");
      setText(message, why);
      previews.replaceChildren();
    },
  };
}
