// The numbers that a search writes on the cells, as the canvas was told to draw them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { becomes } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite({ painted: true });

/** Has each canvas keep a list of the numbers on it, with the box of each and its colour. */
function recordNumbers() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(pixels) {
      this.numbers = [];
      width.set.call(this, pixels);
    },
  });
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
    const { width, actualBoundingBoxAscent: height } = this.measureText(text);
    const half = Math.min(width, most) / 2;
    const box = { left: x - half, right: x + half, top: y - height, bottom: y };
    if (/^\d/.test(text)) this.canvas.numbers?.push({ text, ink: this.fillStyle, ...box });
    fillText.call(this, text, x, y, Math.min(most, width));
  };
}

/** A swamp on a board of any size, with A* at this step. */
function linkTo(side, step) {
  const costs = (row) => Array.from({ length: side }, (_, column) => 1 + 8 * ((row * column) % 2));
  const numbers = Array.from({ length: side }, (_, row) => costs(row));
  const puzzle = { size: [side, side], numbers, paths: "shortest", length: "cost" };
  return `${open.url}#${encodeLink(puzzle, { view: { name: "astar", weight: 0.5, step } })}`;
}

async function openRecorded(t, options) {
  const { page, maze } = await open(t, options);
  await page.addInitScript(recordNumbers);
  await page.reload();
  async function show(side, step) {
    await page.goto(linkTo(side, step));
    await maze.shows(".scrubber span", new RegExp(`^Step ${step} of`));
  }
  return { page, maze, show };
}

async function numbersOn(maze) {
  // A screenshot waits for the frame that shows the step.
  await maze.page.screenshot();
  return maze.stage.locator("canvas").evaluateAll((all) => all.flatMap((it) => it.numbers ?? []));
}

const overlaps = (numbers) =>
  numbers.flatMap((a, at) =>
    numbers
      .slice(0, at)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.text} and ${b.text}`),
  );

test("numbers never overlap: a projector leaves out g and h, and then the costs", async (t) => {
  const { page, maze, show } = await openRecorded(t, { viewport: { width: 1280, height: 720 } });
  const counts = [];
  for (const side of [5, 8, 11, 20]) {
    await show(side, 40);
    assert.deepEqual(overlaps(await numbersOn(maze)), [], `${side} a side`);
    await maze.command("Present");
    await page.waitForFunction(() => document.fullscreenElement);
    const numbers = await numbersOn(maze);
    assert.deepEqual(overlaps(numbers), [], `${side} a side, presented`);
    counts.push(numbers.length);
    await maze.press("Stop presenting");
    await becomes(() => page.evaluate(() => Boolean(document.fullscreenElement)), false);
  }
  assert.ok(counts[0] > 3 * 5 * 5 && counts[3] < 40, String(counts));
});

/** The least contrast, as WCAG measures it, between a number and the pixels round its box. */
function leastContrast(stage) {
  const canvases = [...stage.querySelectorAll("canvas:not(.stale)")];
  const context = new OffscreenCanvas(canvases[0].width, canvases[0].height).getContext("2d");
  for (const canvas of canvases) context.drawImage(canvas, 0, 0);
  const linear = (it) => (it <= 10 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const contrasts = canvases
    .flatMap((canvas) => canvas.numbers)
    .flatMap(({ ink, left, right, top, bottom }) => {
      const own = light(ink.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16)));
      const corners = [left, right - 1].flatMap((x) => [
        [x, top - 1],
        [x, bottom + 1],
      ]);
      return corners.map(([x, y]) => {
        const around = light(context.getImageData(x, y, 1, 1).data);
        return Math.max(own / around, around / own);
      });
    });
  return Math.min(...contrasts);
}

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} colours, no shade, dash or arrow makes a number hard to read`, async (t) => {
    const { maze, show } = await openRecorded(t, { colorScheme, deviceScaleFactor: 2 });
    for (const step of [5, 6, 44, 45]) {
      await show(5, step);
      assert.ok((await numbersOn(maze)).length > 25);
      const contrast = await maze.stage.evaluate(leastContrast);
      assert.ok(contrast >= 4.5, `${contrast} at step ${step}`);
    }
  });
}
