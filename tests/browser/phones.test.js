// On small screens, the board is large and stays still, and no text is cut off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { challenges, encodeLink, init } from "../../dist/mazeways.js";
import { fitView } from "../../www/board/view.js";
import { becomes, outOfSight } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

const phone = (height) => ({
  viewport: { width: 375, height },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});
const SCREENS = {
  "375x553": phone(553),
  "375x667": phone(667),
  "1280x720": { viewport: { width: 1280, height: 720 } },
};
const builtIn = (kind) => challenges().find(({ challenge }) => challenge.kind === kind);

async function visit(maze, { puzzle, title = "A maze", ...extras }) {
  await maze.page.goto(`${open.url}#${encodeLink(puzzle, { title, ...extras })}`);
  await maze.shows(".caption b", title);
  await maze.page.evaluate(() => scrollTo(0, 0));
}

/** The longer side of the maze itself, without the tray around it. */
async function sideOf(maze) {
  const [{ grid }, { width, height }] = [await maze.puzzle(), await maze.stage.boundingBox()];
  const { cell, rows, columns } = fitView(grid.length, grid[0].length, 2 * width, 2 * height, 2);
  return (cell * Math.max(rows, columns)) / 2;
}

test("at 375x667 the maze has 300 px in every view, and the tabs stay under the finger", async (t) => {
  const { page, maze } = await open(t, phone(667));
  async function look(where) {
    await page.evaluate(() => scrollTo(0, 0));
    assert.ok((await sideOf(maze)) >= 300, `${where}: ${await sideOf(maze)} px`);
    assert.deepEqual(await outOfSight(maze, ".stage"), [], where);
    return maze.stage.boundingBox();
  }
  for (const example of [undefined, "Two children and the sweets", "Up and left"]) {
    if (example) await maze.openExample(example);
    const first = await look(example);
    for (const view of ["Heat map", "Lengths", "Steps", "Check", "Paths"]) {
      await maze.press(view);
      assert.deepEqual(await look(`${example}, ${view}`), first, `${example}, ${view}`);
    }
  }
  await maze.openLesson("Dynamic programming");
  await look("a lesson");
  await visit(maze, { ...builtIn("trace"), set: { title: "Week 3", after: [builtIn("guess")] } });
  await look("a set");
  assert.deepEqual(await outOfSight(maze, ".set", ".standing", ".actions"), []);
});

/** Walls that solve each built-in Sculpt. */
const WALLS = {
  Eleven: [[1, 2]],
  "One way only": [
    [0, 1],
    [1, 1],
    [2, 1],
    [2, 2],
  ],
  "A round hundred": [
    [0, 2],
    [3, 3],
  ],
  "A dozen dozen": [
    [0, 2],
    [1, 2],
    [3, 2],
  ],
};

/** Plays the current challenge to its end, and returns what was out of sight on the way. */
async function faultsInPlay(maze, name, kind) {
  const { page, element } = maze;
  const faults = [];
  const words = () => element.locator(".challenge").textContent();
  const tap = async (cell) => page.touchscreen.tap(...(await maze.pointAt(cell)));
  await maze.shows(".standing", /^(?!Counting)./);
  const board = await maze.stage.boundingBox();
  if (page.viewportSize().height >= 667 && (await sideOf(maze)) < 300) faults.push("a small board");
  async function look(when) {
    const parts = [".caption", ".standing", ".actions"];
    if (await element.locator(".remark").textContent()) parts.push(".remark");
    faults.push(...(await outOfSight(maze, ...parts)).map((fault) => `${when}, ${fault}`));
    assert.deepEqual(await maze.stage.boundingBox(), board, `${name}, ${when}`);
  }
  await look("at first");
  if (kind !== "trace") {
    await (kind === "guess" ? maze.type("Your guess", "many") : tap([0, 0]));
    await maze.shows(".remark.refused", /./);
    await look("refused");
    if (kind === "guess") await maze.type("Your guess", "3");
    else for (const cell of WALLS[name]) await tap(cell);
    await maze.shows(".standing", /3 is too|Solved!/);
  }
  while (await element.locator(".challenge[data-under-way]").isVisible()) {
    const before = await words();
    await maze.button("Hint").dispatchEvent("click");
    await becomes(async () => (await words()) !== before, true);
    await look("after a hint");
  }
  await look("over");
  return faults.map((fault) => `${name}: ${fault}`);
}

for (const height of [553, 667]) {
  test(`at 375x${height}, each challenge's card is in sight from first to last`, async (t) => {
    const { maze } = await open(t, phone(height));
    const faults = [];
    for (const task of challenges()) {
      await visit(maze, task);
      faults.push(...(await faultsInPlay(maze, task.title, task.challenge.kind)));
    }
    assert.deepEqual(faults, []);
  });

  test(`at 375x${height}, a set leaves the card in sight too`, async (t) => {
    const { maze } = await open(t, phone(height));
    const faults = [];
    const after = [{ puzzle: { size: [2, 2] }, challenge: { kind: "guess" } }];
    for (const task of challenges()) {
      await visit(maze, { ...task, set: { title: "Week 3", after } });
      faults.push(...(await faultsInPlay(maze, task.title, task.challenge.kind)));
    }
    assert.deepEqual(faults, []);
  });
}

test("at 375x667 the tips take one line, and a path's number is whole", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [6, 6] }, ...phone(667) });
  const lines = () =>
    maze.element
      .locator(".hint")
      .evaluate((hint) =>
        Math.round(hint.clientHeight / Number.parseFloat(getComputedStyle(hint).lineHeight)),
      );
  await maze.type("Path number", "123456");
  await maze.shows(".narration", /123,456/);
  const isCut = (field) => field.scrollWidth > field.clientWidth;
  assert.equal(await maze.element.getByLabel("Path number").evaluate(isCut), false);
  for (const tool of ["Stars", "Checkpoints", "Fences", "Walls"]) {
    await maze.pick("Drawing tool", tool);
    assert.equal(await lines(), 1, tool);
  }
  await maze.setPuzzle({ size: [30, 30], moves: "right-down" });
  await maze.button("Zoom in").waitFor();
  assert.equal(await lines(), 1);
});

for (const [size, screen] of Object.entries(SCREENS)) {
  test(`at ${size}, no tap on the board moves or resizes it`, async (t) => {
    const { page, maze } = await open(t, screen);
    /** Taps each cell where it was at first, and then waits for what that leads to. */
    async function tap(cells, ...outcome) {
      const points = [];
      for (const cell of cells) points.push(await maze.pointAt(cell));
      const before = await maze.stage.boundingBox();
      for (const point of points) {
        await (screen.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
        assert.deepEqual(await maze.stage.boundingBox(), before, String(outcome));
      }
      await maze.shows(...outcome);
      assert.deepEqual(await maze.stage.boundingBox(), before, String(outcome));
      const scrolls = (head) => head.scrollHeight > head.clientHeight;
      assert.equal(await maze.element.locator(".above").evaluate(scrolls), false);
    }
    await maze.setPuzzle({ size: [5, 5] });
    await maze.pick("Drawing tool", "Stars");
    await tap(
      [
        [1, 1],
        [1, 3],
      ],
      ".sentence",
      /through 2 stars/,
    );
    await maze.pick("Drawing tool", "Checkpoints");
    await tap(
      [
        [2, 1],
        [2, 3],
      ],
      ".sentence",
      /checkpoints 1 to 2/,
    );
    await tap(
      [
        [2, 1],
        [2, 3],
      ],
      ".sentence",
      /stars\s*\?/,
    );
    await maze.pick("Drawing tool", "Walls");
    await tap(
      [
        [0, 1],
        [1, 0],
      ],
      ".note",
      /cut/,
    );

    await maze.openExample("Two children and the sweets");
    await maze.pick("Drawing tool", "Stars");
    await tap([[1, 1]], ".sentence", /through the star/);

    await visit(maze, { puzzle: { grid: ["S#.", "...", "..G"] }, challenge: { kind: "trace" } });
    await tap([[0, 1]], ".remark.refused", /wall/);
    await tap(
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [2, 2],
      ],
      ".standing",
      "Solved!",
    );
  });

  test(`at ${size}, no button appears where Hint or Check was`, async (t) => {
    const { page, maze } = await open(t, screen);
    async function finishWith(name, answer) {
      const was = await maze.button(name).boundingBox();
      await answer();
      await maze.button("Explore this maze").waitFor();
      for (const button of await maze.element.locator(".challenge button").all()) {
        const { y } = await button.boundingBox();
        assert.ok(y >= was.y + was.height, `${await button.textContent()} after ${name}`);
      }
    }
    await visit(maze, { puzzle: { grid: ["SG"] }, title: "Trace", challenge: { kind: "trace" } });
    await finishWith("Hint", () => maze.press("Hint"));
    await visit(maze, { puzzle: { size: [2, 2] }, title: "Length", challenge: { kind: "length" } });
    await finishWith("Check", () => maze.type("Your answer", "2"));
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  test(`at ${size}, the move picker, a reason for 0, a note and digits are in sight`, async (t) => {
    const { maze } = await open(t, screen);
    await maze.pick("Moves", "in ways you pick");
    await maze.element.locator(".move-diagram").waitFor();
    assert.deepEqual(await outOfSight(maze, ".move-diagram"), []);

    const note = "Count the paths by hand, and say how you did it. ".repeat(7);
    await visit(maze, { puzzle: { size: [3, 3] }, note });
    assert.deepEqual(await outOfSight(maze, ".caption"), []);

    const cutOff = { grid: ["..#", ".#.", "#.."], moves: "right-down" };
    await visit(maze, { puzzle: cutOff, title: "Cut off", judge: "leetcode-63" });
    await maze.shows(".note", /Walls cut the goal off/);
    assert.deepEqual(await outOfSight(maze, ".figure", ".note span", ".judge samp"), []);

    await maze.openExample("Two children and the sweets");
    await maze.drag([1, 1]);
    await maze.shows(".note", /only if the number is odd/);
    assert.deepEqual(await outOfSight(maze, ".note span"), []);

    // The central binomial coefficients, of 45 digits and of 59.
    const choose = (n) => (n ? (choose(n - 1n) * (4n * n - 2n)) / n : 1n);
    for (const side of [77, 101]) {
      await maze.setPuzzle({ size: [side, side], moves: "right-down" });
      await maze.counts(choose(BigInt(side - 1)));
      assert.deepEqual(await outOfSight(maze, ".note .digits"), []);
    }
  });
}

test("a line under the count that is too long for its box leads to the rest", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] }, ...phone(667) });
  const offered = async () => (await maze.element.locator(".read-on").boundingBox()).height > 0;
  await maze.shows(".note", /shortest/);
  assert.equal(await offered(), false);
  await maze.setPuzzle({ size: [6, 6], paths: "cover" });
  await becomes(offered, true);
  await maze.element.locator(".read-on").tap();
  await maze.shows("dialog .about", /cannot alternate from this start to this goal/);
});

test("the library's cards name their judges", async (t) => {
  const { maze } = await open(t, phone(667));
  await maze.command("Library");
  await maze.shows(".preview", /Up and left\s+Jutge P88921/);
  await maze.shows(".preview", /sweets\s+KöMaL/);
  await maze.shows(".preview", /Rat in a maze\s+GeeksforGeeks/);
});
