import assert from "node:assert/strict";
import { test } from "node:test";
import { init, stepAt } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { becomes, cutText, outOfSight, smallPrint } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

const STEP = [".stage", ".sentence", ".answers", ".transport", ".narration", ".code li"];
const LECTURES = [
  ["Filling the table", "table", STEP],
  ["The million trap", "table", STEP],
  ["Waves", "bfs", [...STEP, ".readout", ".cells"]],
  ["Dead ends", "backtracking", [...STEP, ".readout", ".cells"]],
  ["Round the swamp", "dijkstra", [...STEP, ".readout", ".cells"]],
  [
    "Two searches race",
    "compare",
    [".stage", ".score", ".transport", ".narration", ".rival", ".upshot"],
  ],
];

/** The first step, the one with the longest sentence, and the last. */
function tellingSteps(puzzle, name) {
  const at = (step) => stepAt(puzzle, { name, step, ways: false });
  const last = at(Number.MAX_SAFE_INTEGER);
  const others = Array.from({ length: last.step }, (_, step) => at(step));
  const longest = others.reduce((a, b) => (b.sentence.length > a.sentence.length ? b : a));
  return [others[0], longest, last];
}

for (const [width, height] of [
  [1920, 1080],
  [1280, 720],
]) {
  test(`at ${width}x${height}, all of a step fits the full screen in large type`, async (t) => {
    const { page, maze } = await open(t, { viewport: { width, height } });
    const faults = new Set();
    for (const [example, name, parts] of LECTURES) {
      await maze.openExample(example);
      await maze.press("Steps");
      await maze.command("Present");
      await page.waitForFunction(() => document.fullscreenElement);
      for (const { step, sentence } of tellingSteps(await maze.puzzle(), name)) {
        await maze.shows(".scrubber span", / of \d/);
        await maze.element.getByRole("slider").fill(String(step));
        await becomes(() => maze.element.locator(".narration").textContent(), sentence);
        for (const fault of [...(await outOfSight(maze, ...parts)), ...(await smallPrint(maze))])
          faults.add(`${example}: ${fault}`);
      }
      await maze.press("Stop presenting");
      await page.waitForFunction(() => !document.fullscreenElement);
    }
    assert.deepEqual([...faults], []);
  });
}

test("at 1280x720, no view, algorithm or refusal has its text cut off", async (t) => {
  const { maze } = await open(t, { viewport: { width: 1280, height: 720 } });
  await maze.openExample("Up and left");
  await maze.command("Present");
  await maze.press("Lengths");
  await maze.shows(".axis b", /24 moves/);
  await becomes(async () => (await maze.element.locator(".frame").boundingBox()).width, 1280);
  assert.deepEqual(await cutText(maze), []);
  await maze.press("Steps");
  for (const [algorithm, step] of [
    ["Backtracking", 30],
    ["A*", 60],
  ]) {
    await maze.pick("Algorithm", algorithm);
    await maze.keys(...Array(step).fill("PageDown"));
    await maze.shows(".scrubber span", new RegExp(`^Step ${step} of`));
    assert.deepEqual(await cutText(maze), []);
  }
  await maze.setPuzzle({ size: [11, 11] });
  await maze.press("Steps");
  await maze.pick("Algorithm", "Table");
  await maze.shows(".narration", /never lead back/);
  assert.deepEqual(await cutText(maze), []);
});

test("a clicker steps after the mouse has used any control, and does nothing else", async (t) => {
  const { page, maze } = await open(t);
  await maze.openExample("Dead ends");
  await maze.command("Present");
  await maze.press("Settings");
  const pruning = maze.element.getByLabel("Pruning");
  for (const use of [
    () => page.evaluate(() => document.activeElement.blur()),
    () => maze.stage.click(),
    () => maze.element.getByRole("slider").click(),
    () => maze.press("Step forward"),
    () => pruning.click(),
  ]) {
    await use();
    await maze.shows(".scrubber span", / of \d/);
    const step = Number(await maze.element.getByRole("slider").inputValue());
    const before = [await maze.grid(), await pruning.isChecked()];
    await maze.keys("PageDown", "Space", "ArrowRight", "ArrowDown", "PageUp", "ArrowLeft");
    await maze.shows(
      ".presenting .scrubber span",
      new RegExp(`^Step ${(step + 2).toLocaleString("en")} of`),
    );
    assert.deepEqual([await maze.grid(), await pruning.isChecked()], before);
  }
});

test("a control that Tab has reached keeps its own keys, and the page keys still step", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.press("Steps");
  await maze.command("Present");
  await maze.press("Settings");
  const onStep = (step) => maze.shows(".scrubber span", new RegExp(`^Step ${step} of`));
  async function tabTo(control, key) {
    do await maze.keys(key);
    while (!(await control.evaluate((element) => element.matches(":focus"))));
  }
  const pruning = maze.element.getByLabel("Pruning");
  await tabTo(pruning, "Tab");
  await maze.keys("Space");
  assert.ok(await pruning.isChecked());
  // A checkbox does not use the arrow keys, so they still step.
  await maze.keys("ArrowRight", "PageDown");
  await onStep(2);
  await tabTo(maze.button("Step forward"), "Shift+Tab");
  await tabTo(maze.button("Step back"), "Shift+Tab");
  await maze.keys("Space");
  await onStep(1);
  await tabTo(maze.stage, "Shift+Tab");
  await maze.keys("ArrowRight", "ArrowDown", "Space", "PageDown");
  await onStep(2);
  assert.deepEqual(await maze.grid(), ["...", ".#.", "..."]);
});

test("an embed that presents takes the clicker from the page around it", async (t) => {
  const body = `<script src="${open.url}maze-ways.js"></script><maze-ways view="backtracking">S.\n.G</maze-ways>`;
  const { page, maze } = await open(t, { url: await host(t, body) });
  await maze.command("Present");
  await page.evaluate(() => document.activeElement.blur());
  await maze.keys("PageDown", "Space");
  await maze.shows(".scrubber span", /^Step 2 of/);
});

test("on the site, keys work before anything has been clicked", async (t) => {
  const { maze } = await open(t);
  await maze.shows(".narration", /^Path 7 /);
  await maze.keys("ArrowRight");
  await maze.shows(".narration", /^Path 8 /);
});

test("a note that fits under the count offers no Read on while presenting", async (t) => {
  const { maze } = await open(t);
  await maze.command("Present");
  await maze.shows(".presenting .note", /The shortest way/);
  assert.equal((await maze.element.locator(".read-on").boundingBox()).height, 0);
});
