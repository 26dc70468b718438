// Playing a Trace on a maze with pairs. The rules of each gesture are tested in tests/page/lines.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { hears, host } from "./host.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

const cells = (text) => text.split(" ").map((cell) => Array.from(cell, Number));
const link = encodeLink(
  { size: [3, 4], pairs: ["00 03", "10 13"].map(cells), paths: "cover" },
  { challenge: { kind: "trace" } },
);

test("a finger joins pairs, a reload keeps the lines, and a hint mends a wrong one", async (t) => {
  const { page, maze } = await open(t, { ...PHONE, url: `${open.url}#${link}` });
  await maze.shows(".standing", /^0 of 2 pairs/);
  await maze.shows(".sentence", /Join\s+the 2 pairs\s+and fill every cell, with no cell shared/);
  const touch = await maze.fingers();
  for (const [from, to] of ["13 10", "00 03"].map(cells)) {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
  }
  await maze.shows(".challenge .remark", "All the pairs are joined, but 4 cells are still empty.");
  await page.reload();
  await maze.shows(".standing", /^2 of 2 pairs\s+8 of 12 cells filled/);
  await maze.press("Hint");
  await maze.shows(".standing", /^1 of 2 pairs/);
  await maze.press("Start over");
  await maze.shows(".standing", /^0 of 2 pairs/);
});

test("the keyboard solves it, and the page around is told", async (t) => {
  const body = `<script src="${open.url}maze-ways.js"></script><maze-ways link="${link}"></maze-ways>`;
  const { page, maze } = await open(t, { url: await host(t, body) });
  await maze.shows(".standing", /^0 of 2 pairs/);
  await maze.element.locator(".stage").focus();
  await maze.keys("Space", "End", "Space", "Home", "ArrowDown", "Space", "ArrowDown", "Space");
  await maze.shows(".challenge .remark", "Take line 2 to the other 2.");
  for (const way of ["Right", "Up", "Right", "Down", "Right", "Up"])
    await maze.keys(`Arrow${way}`, "Space");
  assert.equal((await hears(page, "mazeways-solved")).kind, "trace");
});
