// What a person can see of a playground, and the steps that several tests take.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { init, judges } from "../../dist/mazeways.js";
import { PATIENCE_MS } from "./site.js";

await init();

/** Waits until `read` gives what is expected, and otherwise shows how the two differ. */
export async function becomes(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  let seen = await read();
  while (!isDeepStrictEqual(seen, expected) && Date.now() < deadline) {
    await setTimeout(25);
    seen = await read();
  }
  assert.deepEqual(seen, expected);
}

/** Chooses a judge in the menu beside the cases, or under More rules if that menu is not shown. */
export async function chooseJudge(maze, id) {
  const { title } = judges().find((judge) => judge.id === id);
  await maze.ready();
  if (await maze.element.locator(".cases .judge-menu").isVisible())
    return maze.pick("Output for", title);
  await maze.unfold("More rules");
  await maze.pick("Judge", title);
  await maze.press("More rules");
}

/**
 * Returns a complaint for each selector that matches nothing, or matches an element that is not wholly
 * in the window, is cut off by a box around it, or has to be scrolled to be read.
 */
export const outOfSight = (maze, ...selectors) =>
  maze.element.evaluate(({ shadowRoot }, selectors) => {
    const inside = (a, b) =>
      a.top > b.top - 1 && a.left > b.left - 1 && a.bottom < b.bottom + 1 && a.right < b.right + 1;
    const clips = (element) => getComputedStyle(element).overflowY !== "visible";
    function faultOf(element) {
      const box = element.getBoundingClientRect();
      if (!box.width || !box.height) return "hidden";
      if (!inside(box, new DOMRect(0, 0, innerWidth, innerHeight)))
        return `off screen, down to ${Math.round(box.bottom)} and across to ${Math.round(box.right)}`;
      for (let around = element.parentElement; around; around = around.parentElement)
        if (clips(around) && !inside(box, around.getBoundingClientRect())) return "cut off";
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
      if (clips(element) && (scrollHeight > clientHeight + 2 || scrollWidth > clientWidth + 1))
        return `too small for “${element.textContent.trim()}”`;
    }
    return selectors.flatMap((selector) => {
      const found = [...shadowRoot.querySelectorAll(selector)];
      const fault = found.length > 0 ? found.map(faultOf).find(Boolean) : "missing";
      return fault ? `${selector} is ${fault}` : [];
    });
  }, selectors);

/** Returns a complaint for each visible text whose font is smaller than 1/36 of the window's height. */
export const smallPrint = (maze) =>
  maze.element.locator(".playground *").evaluateAll((elements) =>
    elements
      .filter(({ childNodes }) =>
        [...childNodes].some((it) => it instanceof Text && it.data.trim()),
      )
      .filter((element) => element.checkVisibility() && !element.closest(".unseen"))
      .filter((element) => {
        // In an SVG, the font size is in the drawing's own units.
        const scale = element.getScreenCTM?.().a ?? 1;
        return scale * Number.parseFloat(getComputedStyle(element).fontSize) < innerHeight / 36;
      })
      .map((element) => `“${element.textContent.trim()}” is too small`),
  );

/** Returns a complaint for each text that is cut off, except in the recursion tree, which scrolls. */
export const cutText = (maze) =>
  maze.element.locator(".playground *").evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility() && !element.closest(".unseen, .tree, select"))
      .flatMap(({ childNodes }) =>
        [...childNodes].filter((it) => it instanceof Text && it.data.trim()),
      )
      .filter((text) => {
        const range = new Range();
        range.selectNode(text);
        const { top, right, bottom, left } = range.getBoundingClientRect();
        const boxes = [new DOMRect(0, 0, innerWidth, innerHeight)];
        for (let around = text.parentElement; around; around = around.parentElement)
          if (getComputedStyle(around).overflowY !== "visible")
            boxes.push(around.getBoundingClientRect());
        // A line's box is a little taller than its letters.
        return boxes.some(
          (it) =>
            top < it.top - 3 ||
            bottom > it.bottom + 3 ||
            left < it.left - 1 ||
            right > it.right + 1,
        );
      })
      .map(({ data }) => `“${data.trim()}” is cut off`),
  );
