// The Steps view, which plays any of the algorithms with a sentence for each step, its pseudocode
// and its data.

/** @import { Step } from "../../../build/solver/solver.js" */
/** @import { Place } from "../../core/state.js" */
/** @import { Display, View } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { goTo, setSettings } from "../../core/actions.js";
import { isWalk } from "../../core/maze.js";
import { counted, grouped } from "../../core/numbers.js";
import { algorithmOf, floodOf, mazeOf, modulusOf, runOf, settingsOf } from "../../core/state.js";
import { button, iconButton, menu, playButton, tabs } from "../../ui/controls.js";
import { asSentence, progress } from "../../ui/results.js";
import { displayOfComparison } from "./compare.js";
import { displayWithLayers } from "./layer-strip.js";
import { ALGORITHMS, SEARCHES } from "./names.js";
import { displayOfStep } from "./overlays.js";
import * as player from "./player.js";
import { remedies } from "./remedies.js";
import { settingsFor } from "./settings.js";
import { recursionTree } from "./tree.js";
import { workingsOf } from "./workings.js";

/** @type {(page: Page) => Markup} */
function transport(page) {
  const [{ step, last, reach }, usable] = [player.positionOf(page), !player.askStep(page).error];
  // While the slider is held, its maximum is frozen. Otherwise it would grow as the user drags
  // towards it.
  const { gripped } = settingsOf(page.state, "steps", { gripped: 0 });
  /** @param {number} scale */
  const grip = (scale) => () => page.act(setSettings, "steps", { gripped: scale });
  const beyond = player.totalsOf(page) && step < player.COMPARED_STEPS ? " of over a million" : "";
  const position = player.currentStep(page)
    ? grouped(step) + (last === undefined ? beyond : ` of ${grouped(last)}`)
    : "";
  return html`<div class="transport row">
    ${playButton(Boolean(page.state.moment.playing), "Pause", () => player.togglePlay(page), usable)}
    ${iconButton("previous", "Step back", () => player.stepBy(page, -1), { usable: usable && step > 0 })}
    ${iconButton("next", "Step forward", () => player.stepBy(page, 1), { usable: usable && step !== last })}
    <label class="scrubber aside">
      <input type="range" aria-label="Step" aria-valuetext=${position || nothing} ?disabled=${!usable}
        max=${gripped || reach} .value=${live(String(step))}
        @input=${(/** @type {FieldEvent} */ { target }) => player.seek(page, target.valueAsNumber)}
        @pointerdown=${grip(reach)} @pointerup=${grip(0)} @pointercancel=${grip(0)}>
      <span class="line" aria-hidden="true">${position && `Step ${position}`}</span>
    </label>
  </div>`;
}

/** @type {(page: Page) => Markup} */
function driver(page) {
  const query = player.askStep(page);
  const stopped = query.halted ? "Stopped before this step." : "";
  const words = query.error
    ? asSentence(query.error.message)
    : (player.currentStep(page)?.sentence ?? stopped);
  // During playback the sentences are not announced, since a screen reader would queue them for
  // minutes.
  return html`${transport(page)}
    <div class="top-row">
      <p class="narration ${query.error ? "" : "step"}" tabindex="0" aria-live=${page.state.moment.playing ? "off" : "polite"}>${words}</p>
      ${progress(query, "Searching")}
    </div>`;
}

/** @type {(step: Step) => Markup} */
const pseudocode = ({ code, line }) =>
  html`<ol class="code" aria-label="Pseudocode">${code.map(
    (text, at) =>
      html`<li aria-current=${at === line ? "step" : nothing} .style=${`--indent: ${text.search(/\S/)}`}>${text.trim()}</li>`,
  )}</ol>`;

/** @type {(page: Page) => Markup} When presenting, only one panel fits: the workings, the tree or the settings. */
function details(page) {
  const { state } = page;
  const [algorithm, mod, current] = [
    algorithmOf(state),
    modulusOf(state),
    player.currentStep(page),
  ];
  const picture = current ?? player.staleStep(page);
  const [{ presenting }, { panel }] = [state.moment, state.place];
  const hasCode = algorithm !== "compare";
  const showsTree = panel === "tree" && algorithm === "backtracking";
  const showsSettings = !presenting || panel === "settings" || !hasCode;
  const showsWorkings = hasCode && !(presenting && (showsTree || showsSettings));
  /** @type {(label: string, name: Place["panel"]) => Markup} */
  function toggle(label, name) {
    const pressed = panel === name;
    return button(label, () => page.act(goTo, { panel: pressed ? undefined : name }), { pressed });
  }
  // A lesson has chosen its algorithm, and needs the room.
  const choose = presenting || state.place.lesson ? menu : tabs;
  /** @type {Choice<number>[]} */
  const speeds = player.SPEEDS.map((speed) => [speed, `${counted(speed, "step")} a second`]);
  // The other algorithms look for a goal, which a problem about flood fill does not have.
  const offered = ALGORITHMS.filter(([name]) => !floodOf(state) || name === algorithm);
  const faded = current ? "" : "outdated";
  const panels = picture && [
    showsWorkings
      ? html`<div class="workings ${faded}">${workingsOf(picture, presenting)}${pseudocode(picture)}</div>`
      : nothing,
    showsSettings ? settingsFor(page, picture) : nothing,
  ];
  return html`<div class="steps" data-status=${current ? "shown" : player.askStep(page).status}>
    <div class="algorithms row">
      ${choose("Algorithm", offered, algorithm, (chosen) => page.act(goTo, { algorithm: chosen }))}
      <div class="extras row">
        ${showsSettings ? menu("Speed", speeds, player.speedOf(page), (speed) => player.setSpeed(page, speed)) : nothing}
        ${algorithm === "backtracking" ? toggle("Tree", "tree") : nothing}
        ${presenting && hasCode ? toggle("Settings", "settings") : nothing}
      </div>
    </div>
    ${remedies(page)}
    ${mod && html`<p>Steps shows whole numbers, not remainders modulo ${grouped(mod)}.</p>`}
    ${showsTree && picture?.name === "backtracking" ? recursionTree(picture, faded) : nothing}
    ${panel === "settings" ? panels?.reverse() : panels}
    ${picture && !showsWorkings && "frontier" in picture ? workingsOf(picture, presenting) : nothing}
  </div>`;
}

/** @type {(state: State) => boolean} Whether a search marks a walk's states. If it marks only cells, one board holds all its marks. */
const hasLayers = (state) =>
  isWalk(mazeOf(state)) &&
  SEARCHES.some(([name]) => name === algorithmOf(state)) &&
  !(algorithmOf(state) === "bfs" && runOf(state).marks === "cells");

/** @type {(page: Page) => Display} */
function display(page) {
  const [picture, { cell }] = [player.currentStep(page), page.state.moment];
  if (algorithmOf(page.state) === "compare") return displayOfComparison(page);
  if (hasLayers(page.state)) return displayWithLayers(page);
  if (!picture || picture.name === "compare") return {};
  const { name } = picture;
  const numbers = name === "table" ? picture.ways : name === "cost-table" ? picture.least : [];
  const table = { puzzle: mazeOf(page.state), name, direction: runOf(page.state).direction };
  const filled = cell && numbers[cell[0]]?.[cell[1]] !== undefined;
  const terms = filled ? page.ask("tableTerms", { ...table, cell }).value : undefined;
  return displayOfStep(picture, terms && cell, terms);
}

/** @type {View} */
export const steps = {
  display,
  driver,
  details,
  step: player.stepBy,
  position: (page) => (player.askStep(page).error ? undefined : player.positionOf(page)),
  keys: player.KEYS,
  hidesAnswer: (page) => !player.isOver(page),
};
