import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { bordered, draw, toPng } from "../pictures.js";
import { ENDLESS, stubEndlessCount } from "./endless.js";
import { Maze, PHONE, useSite } from "./site.js";

const open = useSite({ painted: true });

async function tourViews(maze, audit) {
  await maze.showsMoves(/./);
  await maze.unfold("More rules");
  await audit("Paths");
  await maze.press("More rules");
  if (await maze.button("Size").isVisible()) {
    await maze.press("Size");
    await audit("Size");
    await maze.press("Done");
  }
  await maze.press("Heat map");
  await maze.shows(".share", /^Point at a cell/);
  await audit("Heat map");
  await maze.press("What if");
  await maze.shows(".narration", /framed wall/);
  await audit("What if");
  await maze.press("What if");
  await maze.press("Lengths");
  await maze.element.locator(".histogram:not(.outdated)").click();
  await maze.pick("Drawing tool", "Costs");
  await maze.press("Count the cheapest paths");
  await maze.shows(".axis b", /path/);
  await maze.shows(".count .note", /cheapest/);
  await audit("Lengths, with rules in the question and a brush");
  for (const example of ["Filling the table", "Waves", "Dead ends"]) {
    await maze.openExample(example);
    await maze.press("Step forward");
    await maze.shows(".scrubber span", /^Step 1 of \d/);
    await audit(example);
  }
  await maze.command("Present");
  await audit("Presenting");
  await maze.press("Stop presenting");
  await maze.press("Table");
  await maze.shows(".remedy", /right and down/);
  await audit("A refusal");

  await maze.openLesson("Dijkstra and A*");
  await maze.shows(".narration", /Only Dijkstra/);
  await audit("A lesson that compares");
  await maze.pick("Algorithm", "A*");
  await maze.shows(".upshot", /overestimates/);
  await audit("A*");
  await maze.openExample("Dead ends");
  await maze.press("Tree");
  await maze.keys(">");
  await maze.shows(".narration", /10 paths/);
  await audit("The recursion tree");

  await maze.press("Check");
  for (const [kind, text] of [
    ["An answer", "0"],
    ["A table", "1"],
    ["A path", "DDRRRD"],
  ]) {
    await maze.press(kind);
    await maze.element.locator(".check").getByRole("textbox").fill(text);
    await maze.press("Check my answer");
    await maze.shows(".verdict p:first-of-type", /./);
    await audit(kind);
  }

  await maze.setPuzzle({ grid: ["S#G"] });
  await maze.press("Paths");
  await maze.button("Remove 1 wall").waitFor();
  await audit("No path");

  await maze.setPuzzle(ENDLESS);
  await maze.element.getByRole("progressbar", { name: "Counting" }).waitFor();
  await audit("A slow count");
  await maze.press("Stop counting");
  await audit("A stopped count");
  await maze.page.goto(`${open.url}#cut`);
  await maze.shows(".notice", /cannot be opened/);
  await audit("A notice");
}

async function tourDialogs(maze, audit) {
  async function auditAndClose(where) {
    await maze.dialog.waitFor();
    await audit(where);
    await maze.press("Close");
  }
  await maze.openExample("Up and left");
  await maze.shows(".judge samp", "!!!");
  await audit("A judge's cases");
  await maze.element.getByRole("button", { name: "Output for: " }).click();
  await auditAndClose("The judges");
  for (const name of ["More", "Why this count?", "All cases"]) {
    await maze.press(name);
    await auditAndClose(name);
  }
  for (const name of ["Library", "Paste", "Help"]) {
    await maze.command(name);
    await auditAndClose(name);
  }
  await maze.command("Copy as text");
  await maze.output("the maze");
  await auditAndClose("Copy as text");
  await maze.command("Generate");
  await maze.shows("dialog .previews:not([inert])", /Open this maze/);
  await auditAndClose("Generate");
  await maze.paste("S..#\n.#\n...G");
  await maze.shows("dialog .refusal", /./);
  await auditAndClose("A bad paste");
  await maze.setPuzzle({ size: [3, 3] });
  await maze.press("Why this count?");
  await maze.shows("dialog .count-parts", /go down/);
  await auditAndClose("The parts of a count");
  await maze.openPicture(toPng(draw(bordered(["...", ".#.", "..."]), { wall: 10 })));
  await maze.shows("dialog .message", /Found walls/);
  await audit("A picture");
  await maze.press("Crop");
  await auditAndClose("Cropping");
  await maze.paste("[[1,0,1],[1,1,0]]");
  await maze.shows("dialog .message", /more than one way/);
  await auditAndClose("Two readings");

  await maze.command("Share");
  await maze.unfold("QR code");
  await audit("Share");
  await maze.unfold("Embed in a page");
  const preview = new Maze(maze.element.locator("maze-ways"));
  await preview.element.scrollIntoViewIfNeeded();
  await preview.showsMoves("DDRR");
  await preview.counts(12);
  await audit("Embed");
}

async function tourChallenges(maze, audit) {
  await maze.command("Share");
  await maze.press("Show two, and keep one");
  await audit("Two solutions");
  await maze.pick("Challenge", "Sculpt: add walls to hit a count");
  await maze.press("Place the walls");
  await audit("Making a Sculpt");
  await maze.openChallenge("The short way");
  await maze.press("Hint");
  await maze.shows(".remark", /^The hint/);
  await audit("Trace");
  await maze.openChallenge("Eleven");
  await maze.shows(".standing", /too many/);
  await audit("Sculpt");
  await maze.openChallenge("City blocks");
  await maze.type("Your guess", "some");
  await maze.shows(".refused", /not a number/);
  await audit("Guess");
  await maze.type("Your guess", "6");
  await maze.showsMoves(/./);
  await audit("Solved");
  await maze.command("Library");
  await maze.dialog.getByText("Solved").waitFor();
  await audit("Challenges");
}

async function tourRoom(maze, audit) {
  await maze.openPuzzle("Flow");
  await maze.press("Hint");
  await maze.shows(".remark", /^Line \d/);
  await audit("A puzzle");
  await maze.press("How to play");
  await audit("How to play");
  await maze.enterRoom();
  await audit("The puzzle room");
}

async function tourHomework(maze, audit) {
  await maze.setPuzzle({ size: [4, 4] });
  await maze.command("Share");
  await maze.press("A maze for each student");
  await maze.type("Class list", "Name\nAda\nBob");
  await maze.press("Key (CSV)");
  await audit("Variants");
  await maze.press("Mark answers");
  await maze.type("Answers", "Name,Time,Answer\nAda,9:00,1\nBob Cy,9:10,2");
  await maze.button("Marks (CSV)").waitFor();
  await audit("Marks");
  await maze.press("Close");
  await maze.command("Share");
  await maze.press("Build a set");
  await maze.press("Add this maze");
  await audit("Building a set");
  await maze.press("Play and share");
  await maze.press("Close");
  await audit("A set");
}

const TOURS = {
  view: tourViews,
  dialog: tourDialogs,
  challenge: tourChallenges,
  "part of the puzzle room": tourRoom,
  homework: tourHomework,
};
const SCREENS = [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE, deviceScaleFactor: 1 }],
];

for (const [name, options] of SCREENS)
  for (const [what, tour] of Object.entries(TOURS)) {
    test(`axe finds no violation in any ${what}: ${name}`, async (t) => {
      const { page, maze } = await open(t, { initScript: stubEndlessCount, ...options });
      await page.evaluate(axe.source);
      const faults = [];
      async function audit(where) {
        // What is out of date is dimmed on purpose.
        await maze.element
          .locator("[data-status=asked]:visible")
          .first()
          .waitFor({ state: "hidden" });
        const { violations } = await maze.element.first().evaluate(async (element) => {
          const fades = element.shadowRoot.getAnimations();
          await Promise.allSettled(fades.map((fade) => fade.finished));
          return window.axe.run({ resultTypes: ["violations"] });
        });
        for (const { id, nodes } of violations)
          faults.push(
            ...nodes.map((node) => `${where}: ${id}: ${node.target} ${node.any[0]?.message}`),
          );
      }

      await tour(maze, audit);
      assert.deepEqual(faults, []);
    });
  }
