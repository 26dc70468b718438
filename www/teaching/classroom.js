/** @import { Panel, Playground } from "../playground.js" */
import { createPalette } from "../board/palette.js";
import { createDialog } from "../dialogs/dialog.js";
import { find, html, isTyping, saveFile } from "../dom.js";
import { slideAsPng, slideAsSvg } from "../export/slide.js";
import { lessonOf } from "./lesson.js";
import { STEP_KEYS } from "./transport.js";

const SHORTCUTS = {
  "On the board": [
    ["← ↑ → ↓", "Move the cursor; with Shift, flip a fence"],
    ["Space", "Flip a wall"],
    ["S G", "Place the start or goal; with Shift, add one"],
    ["0–9", "Set a jump"],
    ["+ −", "Zoom"],
  ],
  "In Steps": [
    ["P", "Play or pause"],
    [", .", "Back, forward; off the board also ← → or a clicker"],
    ["&lt; >", "First, last; off the board also Home, End"],
    ["[ ]", "Slower, faster"],
  ],
  Anywhere: [
    ["Ctrl+Z", "Undo; with Shift, redo"],
    ["Esc", "Stop presenting"],
    ["?", "This list"],
  ],
};

const shortcutList = Object.entries(SHORTCUTS).map(([where, rows]) => {
  const items = rows.map(
    ([keys, does]) => `<dt>${keys.replace(/\S+/g, "<kbd>$&</kbd>")}</dt><dd>${does}</dd>`,
  );
  return `<h3>${where}</h3><dl class="readout">${items.join("")}</dl>`;
});

/**
 * Presenting, pictures for slides, and the keys that work anywhere in the playground.
 * @type {(playground: Playground) => Panel}
 */
export function createClassroom(playground) {
  const lesson = lessonOf(playground);
  const { element, dialog, open } = createDialog("Classroom", "For the classroom", () => {});
  const body = html(`
    <div class="classroom">
      <p><button>Present</button> Fill the window, in large text.</p>
      <p><button>Save PNG</button><button>Save SVG</button> The board as it is now, for slides.</p>
      ${shortcutList.join("")}
    </div>`);
  const palette = createPalette(() => {});
  dialog.append(body, palette.element);
  const [present, png, svg] = body.querySelectorAll("button");
  const leave = html(`<button class="leave">Stop presenting</button>`);
  /** @type {HTMLElement | null} The whole playground, once this is in it. */
  let root = null;

  // A popover covers the host page even from inside a frame or a container, and Esc closes it.
  present.addEventListener("click", () => {
    dialog.close();
    if (!root) return;
    root.popover = "auto";
    root.showPopover();
    find(element, "button", HTMLElement).focus();
  });
  leave.addEventListener("click", () => {
    root?.hidePopover();
    find(element, "button", HTMLElement).focus();
  });

  const look = () => ({ palette: palette.read(), font: getComputedStyle(dialog).fontFamily });
  png.addEventListener("click", async () =>
    saveFile(await slideAsPng(playground, look()), "maze.png"),
  );
  svg.addEventListener("click", () => saveFile(slideAsSvg(playground, look()), "maze.svg"));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const taken = target.matches("[type=range]")
      ? event.key.length > 1
      : isTyping(event) || target.closest("dialog, select, pre");
    // Many keyboards type brackets with AltGr or Option.
    if (taken || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    // A challenge or an embed may hide the views.
    if (!element.checkVisibility()) return;
    if (event.altKey && event.key.length > 1) return;
    const act = lesson.open === "steps" && STEP_KEYS.find(([keys]) => keys.includes(event.key));
    if (act) act[1](lesson.stepper);
    else if (event.key === "?") open();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    element,
    render() {
      if (root) return;
      root = element.closest(".playground");
      root?.append(leave);
      root?.addEventListener("keydown", onKey);
      root?.addEventListener("toggle", () => {
        if (root && !root.matches(":popover-open")) root.popover = null;
      });
    },
  };
}
