import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes } from "./sight.js";
import { useSite } from "./site.js";

const open = useSite();
const OPEN = { size: [3, 3] };

test("a typed title and note survive a rule, undo and an edit, and Explore", async (t) => {
  const { maze } = await open(t, { puzzle: OPEN });
  const isTitled = () => maze.shows(".caption", "Mine Why\\?");
  await maze.drag([1, 1]);
  await maze.command("Share");
  await maze.type("Title", "Mine");
  await maze.type("Note", "Why?");
  await maze.press("Close");
  await maze.press("Undo");
  await maze.drag([0, 2]);
  await maze.pick("Moves", "only right and down");
  await maze.counts(5);
  await isTitled();

  await maze.command("Share");
  await maze.pick("Challenge", "Guess the count");
  await maze.press("Close");
  await maze.type("Your guess", "5");
  await maze.press("Explore this maze");
  await maze.counts(5);
  await isTitled();
});

test("trying a challenge keeps the modulus and the chosen path", async (t) => {
  const { maze } = await open(t, { puzzle: OPEN });
  await maze.unfold("More rules");
  await maze.type("Modulo", "10^9+7");
  await maze.type("Path number", "5");
  await maze.command("Share");
  await maze.pick("Challenge", "Guess the count");
  await maze.pick("Challenge", "None: show the answer");
  await maze.press("Close");
  await maze.shows(".unit", "paths, modulo 1,000,000,007");
  await maze.shows(".narration", /^Path 5 takes/);
});

test("Back returns from a challenge and an example to the drawn maze, and Forward to the attempt", async (t) => {
  const { page, maze } = await open(t, { puzzle: OPEN });
  await maze.drag([1, 1]);
  await maze.openExample("Waves");
  await maze.openChallenge("The short way");
  await maze.drag([0, 1], [0, 2]);
  await page.goBack();
  await maze.shows(".caption b", "Waves");
  await page.goBack();
  await becomes(() => maze.grid(), ["...", ".#.", "..."]);
  await page.goForward();
  await page.goForward();
  await maze.shows(".standing", "2 moves");
});

test("a reload in the very turn of an edit keeps it, however slow the network", async (t) => {
  for (const delay of [0, 1000]) {
    const { page, maze } = await open(t, { puzzle: OPEN });
    await page.route(open.url, (route) => setTimeout(() => route.continue(), delay));
    const reloaded = page.waitForEvent("load");
    await maze.button("Add a row").evaluate(async (button) => {
      // The second click comes during the pause after the first has changed the address.
      for (let clicks = 0; clicks < 2; clicks++) await button.click();
      location.reload();
    });
    await reloaded;
    assert.deepEqual(await maze.grid(), Array(5).fill("..."), `after ${delay} ms`);
  }
});

test("another view and Undo leave the step and the algorithm alone", async (t) => {
  const { maze } = await open(t, { puzzle: { ...OPEN, moves: "right-down" } });
  await maze.drag([0, 2]);
  await maze.press("Steps");
  await maze.press("Backtracking");
  await maze.shows(".scrubber span", /^Step 0 of/);
  await maze.keys("PageDown", "PageDown", "PageDown");
  await maze.press("Paths");
  await maze.showsMoves("DDRR");
  await maze.press("Steps");
  await maze.press("Undo");
  await maze.paints([0.2, 2.2], "surface");
  await maze.shows(".scrubber span", /^Step 3 of/);
  await maze.shows("[aria-pressed=true]", "Backtracking");
});

test("a solved challenge is marked in the library, through a reload", async (t) => {
  const { page, maze } = await open(t);
  await maze.openChallenge("City blocks");
  await maze.type("Your guess", "6");
  await maze.shows(".standing", /^Solved/);
  await page.reload();
  await maze.command("Library");
  const solved = maze.dialog.getByRole("button", { name: "Solved" }).locator("b");
  await becomes(() => solved.allTextContents(), ["City blocks"]);
});
