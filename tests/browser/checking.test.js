import { test } from "node:test";
import { useSite } from "./site.js";

const open = useSite();

async function openCheck(t, puzzle, kind) {
  const { maze } = await open(t, { puzzle });
  await maze.press("Check");
  await maze.press(kind);
  async function check(text) {
    await maze.element.locator(".check").getByRole("textbox").fill(text);
    await maze.press("Check my answer");
  }
  return { maze, check };
}

test("a number is right, has a known mistake, or has none that fits", async (t) => {
  const { maze, check } = await openCheck(t, { size: [20, 20], moves: "right-down" }, "An answer");
  const count = 35345263800n; // 38 choose 19
  await check(String(BigInt.asIntN(32, count)));
  await maze.shows(".verdict:not(:has(.right)) li", /a signed 32-bit/);
  await check(String(count));
  await maze.shows(".verdict .right", /./);
  await check("12345");
  await maze.shows(".verdict:not(:has(.right, li)) .expected", "Expected: 35,345,263,800");
  await maze.pick("Asked for", "the shortest length");
  await check("39");
  await maze.shows(".verdict li", /cells/);
});

test("an answer may be what the function returns", async (t) => {
  const { maze, check } = await openCheck(t, { size: [2, 2] }, "An answer");
  await maze.unfold("More rules");
  await maze.pick("Judge", "GeeksforGeeks: Rat in a Maze, every path");
  await check("[]");
  await maze.shows(".verdict .expected", "Expected: DR RD");
  await check('["DR", "RD"]');
  await maze.shows(".verdict .right", /./);
});

test("a table's first wrong cell is marked on the board", async (t) => {
  const { maze, check } = await openCheck(t, { size: [3, 3], moves: "right-down" }, "A table");
  await check("1 1 1\n1 2 4\n1 3 7");
  await maze.shows(".verdict p", /row 2, column 3/i);
  await maze.paints([1, 2], "ink");
  await maze.hover([1, 2]);
  await maze.shows(".hint", /you have 4, not 3/);
  await check("1 1 1\n1 2 3\n1 3 6");
  await maze.shows(".verdict .right", /./);
  await maze.paints([0, 2], "surface");
});

test("a path is replayed to its first illegal move, or measured by the shortest", async (t) => {
  const puzzle = { grid: ["S...", ".#..", "...G"], paths: "shortest" };
  const { maze, check } = await openCheck(t, puzzle, "A path");
  await check("RDDRR");
  await maze.shows(".verdict p", /wall/);
  await maze.paints([1, 1], "ink");
  await check("DDRRURD");
  await maze.shows(".verdict p:not(.right)", /2 moves/);
  await maze.paints([1, 0], "accent");
  await check("(0, 0) (0, 1) (1, 1)");
  await maze.shows(".verdict p", /Move 2, from \(0, 1\)/);
  await check("['East', 'East', 'East', 'South', 'South']");
  await maze.shows(".verdict .right", /./);
  await maze.openExample("Waves");
  await maze.shows(".switch > [aria-pressed=true]", "Steps");
});

test("a challenge shows nothing of what was being checked", async (t) => {
  const { maze, check } = await openCheck(t, { size: [3, 3] }, "A path");
  await check("DD");
  await maze.paints([1, 0], "accent");
  await maze.press("Share");
  await maze.pick("Challenge", "Guess the count");
  await maze.element.locator(".verdict").waitFor({ state: "detached" });
  await maze.paints([1, 0], "surface");
});

test("a table that is pasted beside its field is checked, and is not opened as a maze", async (t) => {
  const { maze } = await openCheck(t, { size: [2, 3], moves: "right-down" }, "A table");
  await maze.paste("1 1 1\n1 2 3");
  await maze.press("Check my answer");
  await maze.shows(".verdict .right", /./);
});

test("a mistake in another case is drawn on that case's board alone", async (t) => {
  const { maze, check } = await openCheck(t, { size: [2, 2] }, "An answer");
  await maze.unfold("More rules");
  await maze.pick("Judge", "CSES 1638: Grid Paths I");
  await maze.paste("3\n...\n...\n...\n3\n*..\n...\n...\n");
  await maze.shows(".case-pager [role=status]", "Case 1 of 2");
  await maze.press("Check");
  await check("6\n6");
  await maze.shows(".verdict p", /Case 2: That is not the answer/);
  await maze.paints([1, 0], "surface");
  await maze.press("Show case 2");
  await maze.shows(".case-pager [role=status]", "Case 2 of 2");
  await maze.paints([1, 0], "accent");
});
