import assert from "node:assert/strict";
import { test } from "node:test";
import { challenges, encodeLink, init } from "../../dist/mazeways.js";
import { becomes, outOfSight } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

/** A phone both ways, a tablet, and a laptop at 200%. */
const SMALL = ["375x667", "667x375", "768x1024", "640x400"];
const LEAST_BOARD_PX = 160;
/** For each view, a selector that shows that it is ready, and then the selectors of its controls. */
const DRIVERS = {
  Paths: [".chosen[data-status=found]", ".pager > *", ".narration"],
  "Heat map": [".share:not(:empty)", ".legend", ".narration"],
  Steps: [".steps[data-status=shown]", ".transport > *", ".narration"],
  Check: [".check", ".check > *"],
};

function screenOf(size) {
  const [width, height] = size.split("x").map(Number);
  return { viewport: { width, height }, hasTouch: width < 1000 };
}

/** Returns what is wrong with the first screen, which must hold the board and all of these selectors. */
async function faultsOf(maze, ...selectors) {
  await maze.page.evaluate(() => scrollTo(0, 0));
  const { width, height } = await maze.stage.boundingBox();
  const tiny = Math.min(width, height) < LEAST_BOARD_PX ? [`the board is ${width}x${height}`] : [];
  return [...tiny, ...(await outOfSight(maze, ".stage", ...selectors))];
}

for (const size of SMALL) {
  test(`at ${size}, the board and its driver share the screen in every view`, async (t) => {
    const { maze } = await open(t, screenOf(size));
    const faults = [];
    for (const example of [undefined, "Up and left", "Waves"]) {
      if (example) await maze.openExample(example);
      for (const [view, [come, ...selectors]] of Object.entries(DRIVERS)) {
        await maze.press(view);
        await maze.element.locator(come).waitFor();
        // On a phone, a note or a judge may take the driver's room until the question is scrolled away.
        const scrolls = example && size === "375x667";
        const found = await faultsOf(maze, ".switch", ...(scrolls ? [] : selectors));
        if (scrolls) {
          await maze.element.locator(".count").evaluate((count) => count.scrollIntoView());
          found.push(...(await outOfSight(maze, ".figure", ".stage", ...selectors)));
        }
        for (const fault of found) faults.push(`${example ?? "At first"}, ${view}: ${fault}`);
      }
    }
    assert.deepEqual(faults, []);
  });

  test(`at ${size}, every puzzle opens with its board, task and answer in sight`, async (t) => {
    const { page, maze } = await open(t, screenOf(size));
    const faults = [];
    for (const { puzzle, ...extras } of challenges()) {
      await page.goto(`${open.url}#${encodeLink(puzzle, extras)}`);
      await maze.shows(".caption b", extras.title);
      await maze.shows(".standing", /^(?!Counting)./);
      const parts = [".sentence", ".caption", ".kind", ".standing", ".actions > *"];
      for (const fault of await faultsOf(maze, ...parts)) faults.push(`${extras.title}: ${fault}`);
    }
    assert.deepEqual(faults, []);
  });
}

for (const size of ["375x667", "667x375", "1366x768"]) {
  test(`at ${size}, no control moves and no count overflows when the answer changes`, async (t) => {
    const { maze } = await open(t, { puzzle: { size: [3, 3] }, ...screenOf(size) });
    const places = () =>
      maze.element.locator(".screen :is(button, select), .stage").evaluateAll((controls) =>
        controls
          .filter((control) => !control.closest(".zoom, .progress"))
          .map((control) => {
            const { x, y, width } = control.getBoundingClientRect();
            const name = control.matches(".stage") ? "board" : control.ariaLabel;
            const place = width ? [x + scrollX, y + scrollY].map(Math.round) : "hidden";
            return `${name ?? control.textContent.trim()} at ${place}`;
          }),
      );
    await maze.counts(12);
    const first = await places();
    for (const [puzzle, figure] of [
      [{ grid: [".#.", "#..", "..."] }, "0"],
      [{ size: [8, 8] }, "789,360,053,252"],
      [{ size: [11, 11] }, /^≈/],
      [{ size: [40, 40] }, "Too large"],
    ]) {
      await maze.setPuzzle(puzzle);
      await maze.shows(".count:not([data-status=asked]) .figure", figure);
      await maze.shows(".note", /\w/);
      // With no path, the buttons that choose one give way to those that mend the maze.
      const end =
        figure === "0" ? first.findIndex((it) => it.startsWith("Random path")) : undefined;
      assert.deepEqual((await places()).slice(0, end), first.slice(0, end), String(figure));
      assert.deepEqual(await outOfSight(maze, ".figure"), []);
      const overflows = (line) => line.scrollWidth > line.clientWidth;
      assert.equal(await maze.element.locator(".headline").evaluate(overflows), false);
    }
  });
}

test("at 1366x768, Steps shows its queue or stack without scrolling", async (t) => {
  const { maze } = await open(t, screenOf("1366x768"));
  for (const [example, list] of [
    ["Waves", "Queue"],
    ["Dead ends", "Stack"],
  ]) {
    await maze.openExample(example);
    await maze.shows("[data-status=shown] dt", list);
    await maze.element.getByRole("slider").fill("12");
    await maze.shows(".cells", /\(\d,\d\) \(/);
    assert.deepEqual(await faultsOf(maze, ".transport", ".narration", ".readout", ".cells"), []);
  }
});

test("paper gets the maze and its question, in light colours and with no button", async (t) => {
  const puzzle = { grid: ["...", ".#.", "..."] };
  const { page, maze } = await open(t, { puzzle, colorScheme: "dark" });
  await maze.counts(2);
  await maze.element.locator(".frame.dark").evaluate((frame) => {
    addEventListener("beforeprint", () => Object.assign(window, { printed: frame.className }));
  });
  await page.pdf();
  assert.doesNotMatch(await page.evaluate(() => window.printed), /dark/);
  await page.emulateMedia({ media: "print" });
  await maze.paints([1, 1], "wall");
  await maze.shows(".sentence", /How many/);
  await becomes(() => maze.element.getByRole("button").allTextContents(), []);
  assert.deepEqual(await outOfSight(maze, ".stage", ".sentence"), []);
});
