/** @import { Panel } from "../playground.js" */
/** @import { Stepper } from "./stepper.js" */
import { find, html, setText, setUsable } from "../dom.js";
import { icon, iconButton } from "../panels/icons.js";
import { createMenu } from "../panels/menu.js";
import { counted, grouped } from "../panels/numbers.js";
import { SPEEDS } from "./stepper.js";

/** @type {(stepper: Stepper, by: number) => void} */
const changeSpeed = (stepper, by) =>
  stepper.setSpeed(SPEEDS[SPEEDS.indexOf(stepper.speed) + by] ?? stepper.speed);

/**
 * The player's keys. Page Up and Page Down are what a presenter's clicker sends.
 * @type {[keys: string[], act: (stepper: Stepper) => void][]}
 */
export const STEP_KEYS = [
  [["p", "P"], (stepper) => stepper.togglePlay()],
  [[".", "ArrowRight", "PageDown"], (stepper) => stepper.seek(stepper.step + 1)],
  [[",", "ArrowLeft", "PageUp"], (stepper) => stepper.seek(stepper.step - 1)],
  [["<", "Home"], (stepper) => stepper.seek(0)],
  [[">", "End"], (stepper) => stepper.seek(stepper.reach)],
  [["["], (stepper) => changeSpeed(stepper, -1)],
  [["]"], (stepper) => changeSpeed(stepper, 1)],
];

/**
 * Play, back, forward, speed and the scrubber.
 * @type {(stepper: Stepper) => Panel}
 */
export function createTransport(stepper) {
  const element = html(`
    <div class="transport">
      <button class="play">${icon("play")}${icon("stop")}<span></span></button>
      ${iconButton("previous", "Step back")}${iconButton("next", "Step forward")}
      <label class="scrubber"><input type="range" aria-label="Step"><span aria-hidden="true"></span></label>
    </div>`);
  const [play, back, forward] = element.querySelectorAll("button");
  const scrubber = find(element, "input", HTMLInputElement);
  const position = find(element, ".scrubber span", HTMLElement);
  const speed = createMenu(
    "Speed",
    SPEEDS.map((speed) => [speed, `${counted(speed, "step")}/s`]),
    (speed) => stepper.setSpeed(speed),
  );
  forward.after(speed.element);
  play.addEventListener("click", () => stepper.togglePlay());
  back.addEventListener("click", () => stepper.seek(stepper.step - 1));
  forward.addEventListener("click", () => stepper.seek(stepper.step + 1));
  scrubber.addEventListener("input", () => stepper.seek(scrubber.valueAsNumber));

  /** Under a finger, the scrubber keeps its scale: one that grew would run away. */
  let gripped = false;
  scrubber.addEventListener("pointerdown", () => (gripped = true));
  for (const release of ["pointerup", "pointercancel"])
    scrubber.addEventListener(release, () => (gripped = false));

  return {
    element,
    render() {
      const { step, last, playing } = stepper;
      play.classList.toggle("playing", playing);
      setText(play.children[2], playing ? "Pause" : "Play");
      speed.show(stepper.speed);
      if (!stepper.picture && stepper.query.result.status === "asked") return;
      setUsable(back, step > 0);
      setUsable(forward, step !== last);
      if (!gripped) scrubber.max = String(stepper.reach);
      scrubber.valueAsNumber = step;
      scrubber.ariaValueText = `${grouped(step)} of ${last === undefined ? "many" : grouped(last)}`;
      setText(position, scrubber.ariaValueText);
    },
  };
}
