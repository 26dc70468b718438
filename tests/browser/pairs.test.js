// Pairs in the editor, through the real controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./site.js";

const open = useSite();

test("pairs are drawn by mouse and keyboard, counted, and removed again", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.pick("Drawing tool", "Pairs");
  await maze.shows(".hint", /Pairs replace S and G/);
  await maze.drag([0, 0], [0, 2]);
  await maze.drag([2, 0]);
  await maze.keys("End", "Space");
  await maze.shows(".sentence", /ways.*to join\s+the 2 pairs/s);
  // Each pair has 4 paths within its own row and the middle one, and only one of them may leave its row.
  await maze.counts(7);
  await maze.shows(".note", /shortest solution takes 4 moves in all/);
  await maze.type("Path number", "4");
  await maze.showsMoves("RR / RR");
  await maze.shows(".narration", /Solution 4 takes 4 moves in all/);

  await maze.pick("Which paths count", "loops");
  await maze.shows(".rule-offer", /pairs cannot go with loops/);
  assert.equal((await maze.puzzle()).pairs.length, 2);
  await maze.press("Hide this message");
  await maze.press("Remove the rule: the 2 pairs");
  await maze.counts(12);
});

test("a pasted Numberlink can be played unspoiled, or solved and counted", async (t) => {
  const { maze } = await open(t);
  async function paste(name) {
    await maze.paste("https://puzz.link/p?numlin/3/3/1g2i1g2");
    await maze.dialog.getByRole("button", { name }).click();
  }
  await paste("Play it");
  await maze.shows(".standing", /^0 of 2 pairs/);
  await maze.paints([1, 0], "surface");
  await maze.command("Back to my maze");
  await maze.counts(7);
  await maze.press("Remove a row");
  await maze.shows(".rule-offer p", "The smaller board has lost 2 pairs.");
  await maze.press("Hide this message");
  await maze.element.locator(".rule-offer").waitFor({ state: "detached" });
  await paste("Solve and count");
  await maze.counts(7);
});
