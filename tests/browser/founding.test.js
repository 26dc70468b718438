// The three problems that Mazeways began with, from a pasted input to the judge's output.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, judges, readings } from "../../dist/mazeways.js";
import { becomes, chooseJudge } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

const JUTGE = "jutge-p88921";
const openBoard = (side) => `${side} ${side}\n${`${".".repeat(side)}\n`.repeat(side)}`;
/** An input, and the line that the judge wants for each case. */
const SAMPLES = {
  [JUTGE]: [`2 3\n...\n...\n\n${openBoard(13)}\n2 2\n.X\nX.\n\n0 0\n`, ["3", "!!!", "0"]],
  "komal-is7": ["4\n2 2\n2 3\n2 4\n2 1\n", ["4"]],
  "gfg-rat-paths": ["2\n3\n1 1 0 1 1 1 0 0 1\n2\n1 0 0 1\n", ["DRRD RDRD", "-1"]],
};
const SHARED = new URL("../../../shared/data/judges/", import.meta.url);

const outputs = (maze, line) =>
  becomes(
    () => maze.element.locator(".judge[data-status=answered] samp").allTextContents(),
    [line],
  );

/** Where the page asks how the text is meant, this takes the first reading, right or wrong. */
async function paste(maze, text, judge) {
  const entry = await maze.page.evaluate(() => navigation.currentEntry.key);
  await maze.paste(text);
  if (readings(text, { judge }).length > 1) await maze.dialog.locator(".preview").first().click();
  await maze.page.waitForFunction((entry) => navigation.currentEntry.key !== entry, entry);
}

/** Each order of actions leaves the judge chosen, and returns the index of the current case. */
const ORDERS = {
  async "paste, judge, case"(maze, judge, text) {
    await paste(maze, text);
    await chooseJudge(maze, judge);
    return 0;
  },
  async "paste, case, judge"(maze, judge, text, cases) {
    await paste(maze, text);
    if (cases > 1) await maze.press("Next case");
    await chooseJudge(maze, judge);
    return cases > 1 ? 1 : 0;
  },
  async "judge, paste, case"(maze, judge, text) {
    await chooseJudge(maze, judge);
    await paste(maze, text, judge);
    return 0;
  },
  async "Read as, paste, case"(maze, judge, text) {
    await maze.command("Paste");
    await maze.pick("Read as", judges().find(({ id }) => id === judge).title);
    await maze.dialog.getByLabel("Maze as text").fill(text);
    await maze.dialog.getByRole("button", { name: "Open this maze" }).click();
    return 0;
  },
};

async function assertEveryOrder(t, judge, text, lines) {
  const { maze } = await open(t);
  for (const [order, begin] of Object.entries(ORDERS)) {
    await t.test(order, async () => {
      await maze.setPuzzle({ size: [2, 2] });
      let index = await begin(maze, judge, text, lines.length);
      await outputs(maze, lines[index]);
      for (; index > 0; index--) await maze.press("Previous case");
      for (const [at, line] of lines.entries()) {
        if (at > 0) await maze.press("Next case");
        await outputs(maze, line);
      }
      await maze.press(lines.length > 1 ? "All cases" : "In full");
      assert.equal(await maze.output("the judge’s output"), `${lines.join("\n")}\n`);
      await maze.press("Close");
    });
  }
}

for (const [judge, [text, lines]] of Object.entries(SAMPLES)) {
  test(`${judge} is right in any order`, (t) => assertEveryOrder(t, judge, text, lines));

  const folder = new URL(`${judge}/`, SHARED);
  const skip = !existsSync(folder) && "../shared/data is absent";
  test(`${judge} is right on its published samples`, { skip }, async (t) => {
    const read = (name) => readFileSync(new URL(name, folder), "utf8");
    const [first, ...others] = readdirSync(folder)
      .filter((name) => name.endsWith(".in"))
      .map((name) => [read(name), read(name.replace(/in$/, "out")).trim().split("\n")]);
    await assertEveryOrder(t, judge, ...first);
    const { maze } = await open(t);
    for (const [text, lines] of others) {
      await maze.setPuzzle({ size: [2, 2] });
      await ORDERS["paste, judge, case"](maze, judge, text);
      await outputs(maze, lines[0]);
    }
  });
}

test("Check takes the judge's output for a later case", async (t) => {
  const { maze } = await open(t);
  await ORDERS["paste, case, judge"](maze, JUTGE, SAMPLES[JUTGE][0], 3);
  await maze.press("Check");
  await maze.type("What your program printed", "!!!");
  await maze.shows(".verdict .right", /./);
});

test("an edit to a case survives the other cases and a reload, and is in the whole output", async (t) => {
  const { page, maze } = await open(t);
  await ORDERS["paste, judge, case"](maze, JUTGE, SAMPLES[JUTGE][0]);
  await maze.drag([0, 1]);
  await maze.press("Next case");
  await page.reload();
  await maze.shows(".case-pager [role=status]", "Case 2 of 3");
  await maze.press("Previous case");
  await outputs(maze, "1");
  await maze.press("All cases");
  assert.equal(await maze.output("the judge’s output"), "1\n!!!\n0\n");
});

test("the Jutge example shows !!!, and Generate keeps its judge and finds a path", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Up and left");
  await outputs(maze, "!!!");
  await maze.command("Generate");
  await maze.dialog.getByRole("button", { name: "Open this maze" }).click();
  await maze.shows(".judge[data-status=answered] samp", /^[1-9]\d*$/);
  await maze.showsMoves(/^[LU]{24}$/);
});
