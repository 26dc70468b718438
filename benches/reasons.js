// What if, and reading large pictures.
import assert from "node:assert/strict";
import { count, generate, readPicture } from "../dist/mazeways.js";
import { launchChromium } from "../tests/browser/chromium.js";
import { bordered, draw, toPng } from "../tests/pictures.js";
import { GARDEN } from "../www/core/opening.js";
import { openPicture } from "./everyday/page.js";
import { checked, line, median, middle, round, time, timed } from "./report.js";
import { launch, MAZEWAYS, wasm } from "./runners.js";
import { serveGzipped } from "./server.js";

/** @import { Puzzle } from "../dist/mazeways.js" */

export function whatIf() {
  /** @param {number} side */
  const scattered = (side) =>
    generate({ kind: "scatter", size: [side, side], density: 0.2, seed: 1 });
  /** @type {[string, Puzzle][]} */
  const boards = [
    ["the opening maze", GARDEN],
    ["14x14 with a fifth walls", scattered(14)],
    ["a 41x41 maze with 40 loops", generate({ kind: "loops", size: [41, 41], loops: 40, seed: 1 })],
    ["the shortest paths of 300x300", { ...scattered(300), paths: "shortest" }],
    ["500x500 `right-down`", { ...scattered(500), moves: "right-down" }],
  ];
  for (const [name, puzzle] of boards) {
    const grid = puzzle.grid ?? [];
    const row = grid.findIndex((line) => line.includes("#"));
    const opened = grid.map((line, at) => (at === row ? line.replace("#", ".") : line));
    const job = { ask: /** @type {const} */ ("firstWallOpened"), puzzle };
    timed(
      `What if, for ${name}`,
      checked(
        median(() => wasm([job])[0]),
        count({ ...puzzle, grid: opened }),
      ),
    );
  }
}

export async function pictures() {
  const [server, browser] = [await serveGzipped(), await launchChromium()];
  /** @param {number} side */
  const perfect = (side) =>
    bordered(generate({ kind: "perfect", size: [side - 2, side - 2], seed: 1 }).grid ?? []);
  for (const [name, side, wall, passage] of /** @type {const} */ ([
    ["633x633 pixels, one for each cell", 633, 1, 1],
    ["2001x2001 pixels, one for each cell", 2001, 1, 1],
    ["2001x2001 pixels, 200x200 cells with thin walls", 401, 1, 9],
    ["3962x3962 pixels, 110x110 cells with thin walls", 221, 2, 34],
  ])) {
    const grid = perfect(side);
    const picture = draw(grid, { wall, passage });
    const file = toPng(picture);
    const inWasm = median(() => {
      const began = performance.now();
      const { puzzle } = readPicture(picture);
      const ms = performance.now() - began;
      if (wall === passage) assert.deepEqual(puzzle.grid, grid);
      else assert.equal(count(puzzle), 1n);
      return { ms, answer: "" };
    });
    const native = median(() => launch(MAZEWAYS, ["convert", "--to", "json"], file));
    const visits = [];
    for (let visit = 0; visit < 3; visit++) {
      const page = await browser.newPage();
      await page.goto(server.url, { waitUntil: "networkidle" });
      visits.push({ ...(await openPicture(page, picture)), answer: "" });
      await page.close();
    }
    const [shown, opening] = [
      middle(visits),
      middle(visits.map((it) => ({ ...it, ms: it.opening }))),
    ];
    const perPixel = round((1e6 * inWasm.ms) / (picture.width * picture.height));
    line(
      name,
      `wasm ${time(inWasm)} (${perPixel} ns a pixel); native ${time(native)}; in a tab ${time(shown)}, and ${time(opening)} to open`,
    );
  }
  await browser.close();
  server.close();
}
