import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink } from "../../dist/mazeways.js";
import { lessons } from "../../www/features/library/lessons.js";
import { becomes, cutText, outOfSight, smallPrint } from "./sight.js";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const onSlide = (maze, number) => maze.shows(".lesson .place", new RegExp(`^${number}/`));
const onStep = (maze, step) => maze.shows(".scrubber span", new RegExp(`^Step ${step} of \\d`));

/** Calls `look` on each slide of each lesson, once its step is shown. */
async function throughLessons(maze, look, begin = () => {}, end = () => {}) {
  for (const { title, slides } of lessons) {
    await maze.openLesson(title);
    await begin();
    for (const [at, slide] of slides.entries()) {
      if (at) await maze.press("Next");
      await maze.shows(".lesson .place", `${at + 1}/${slides.length}`);
      await maze.element.locator(".steps[data-status=shown]").waitFor();
      await look(`${title}, slide ${at + 1}`, slide);
    }
    await end();
  }
}

test("on a short phone, every slide has its caption, board and driver in sight, and Next stays put", async (t) => {
  const { page, maze } = await open(t, { ...PHONE, viewport: { width: 375, height: 553 } });
  const [faults, places] = [[], new Set()];
  await throughLessons(maze, async (where) => {
    await page.evaluate(() => scrollTo(0, 0));
    const unseen = await outOfSight(
      maze,
      ".slide",
      ".lesson button",
      ".stage",
      ".transport > *",
      ".narration",
    );
    faults.push(...unseen.map((fault) => `${where}: ${fault}`));
    places.add(JSON.stringify(await maze.button("Next").boundingBox()));
  });
  assert.deepEqual([faults, places.size], [[], 1]);
});

test("on a projector, all of every slide fits in large type, at every click", async (t) => {
  const { page, maze } = await open(t, { viewport: { width: 1280, height: 720 } });
  const faults = [];
  async function look(where, { view, panel, clicks = 0 }) {
    for (let click = 0; click <= clicks; click++) {
      if (click) await maze.keys("PageDown");
      if (click) await onStep(maze, (view.step ?? 0) + click);
      const seen = [await outOfSight(maze, ".stage"), await cutText(maze), await smallPrint(maze)];
      if (panel === "tree") seen.push(await outOfSight(maze, ".tree g"));
      faults.push(...seen.flat().map((fault) => `${where}: ${fault}`));
    }
  }
  async function stop() {
    await maze.press("Stop presenting");
    await page.waitForFunction(() => !document.fullscreenElement);
  }
  await throughLessons(maze, look, () => maze.command("Present"), stop);
  assert.deepEqual(faults, []);
});

test("a clicker alone gives the lesson: it takes a slide's steps, and then turns it", async (t) => {
  const { maze } = await open(t);
  await maze.openLesson("Dijkstra and A*");
  await maze.command("Present");
  await maze.keys("PageDown", "ArrowRight", "Space");
  await onSlide(maze, 2);
  await maze.shows(".scrubber span", /^Step 2 of/);
  await maze.keys("PageUp", "ArrowLeft", "PageUp");
  await onSlide(maze, 1);
  await maze.shows(".scrubber span", "Step 45 of 45");
  await maze.keys("Shift+ArrowLeft");
  await maze.shows(".scrubber span", "Step 44 of 45");
  await maze.keys(...Array(40).fill("PageDown"));
  await onSlide(maze, 10);
  await maze.shows(".presenting .narration", /Neither found/);
});

test("Back undoes each click, and brings a slide back as it was left", async (t) => {
  const { page, maze } = await open(t);
  await maze.openLesson("Breadth-first search");
  await maze.drag([0, 0]);
  const seen = async () => [
    await maze.element.locator(".lesson .place, .scrubber span").allTextContents(),
    await maze.grid(),
  ];
  const trail = [];
  for (const [first, last] of [
    [0, 9],
    [36, 40],
  ]) {
    for (let step = first; step <= last; step++) {
      await onStep(maze, step);
      trail.unshift(await seen());
      await maze.keys("PageDown");
    }
  }
  await onSlide(maze, 3);
  for (const before of trail) {
    await maze.keys("PageUp");
    await becomes(seen, before);
  }
  // With no history to go by, the slide before opens at its last click.
  await maze.press("Next");
  await becomes(() => decodeLink(page.url()).slide, 1);
  await page.reload();
  await maze.press("Back");
  await onStep(maze, 9);
});

test("no click is lost where a wall has cut the run short", async (t) => {
  const { maze } = await open(t);
  await maze.openLesson("Breadth-first search");
  for (const cell of [
    [2, 0],
    [2, 2],
    [3, 1],
  ])
    await maze.drag(cell);
  await maze.shows(".scrubber span", "Step 0 of 2");
  await maze.keys("PageDown", "PageDown");
  await maze.shows(".code [aria-current]", "answer = no path");
  await maze.keys("PageDown");
  await onSlide(maze, 2);
  await maze.keys("PageUp");
  await maze.shows(".scrubber span", "Step 2 of 2");
  await maze.keys("PageUp");
  await onStep(maze, 1);

  // Here the run now ends before the slide's first step.
  await maze.press("Next");
  await maze.press("Next");
  for (const cell of [
    [1, 3],
    [4, 3],
  ])
    await maze.drag(cell);
  await maze.shows(".scrubber span", "Step 32 of 32");
  await maze.keys("PageDown");
  await onSlide(maze, 4);
});

test("a teacher may draw and step on a slide, reload, reset it, undo a turn, and leave", async (t) => {
  const { page, maze } = await open(t);
  await maze.openLesson("Dijkstra and A*");
  await maze.press("Next");
  const clean = await maze.grid();
  await maze.drag([0, 0]);
  await maze.pick("Algorithm", "A*");
  await maze.button("Play").focus();
  await maze.keys("ArrowRight", "ArrowRight");
  await maze.shows(".narration", /^Put in .* f = /);
  const drawn = await maze.grid();
  assert.notDeepEqual(drawn, clean);
  await page.reload();
  await onSlide(maze, 2);
  await maze.shows(".narration", /^Put in .* f = /);

  await maze.press("Next");
  await maze.press("Undo");
  await onSlide(maze, 2);
  assert.deepEqual(await maze.grid(), drawn);
  await maze.press("Reset this slide");
  await maze.shows(".narration", /The frontier begins/);
  assert.deepEqual(await maze.grid(), clean);

  await maze.press("Leave the lesson");
  await maze.element.locator(".lesson").waitFor({ state: "detached" });
  await becomes(() => decodeLink(page.url()).lesson, undefined);
  assert.deepEqual(await maze.grid(), clean);
});

test("a link opens on its slide, and on the bare maze if this version has no such slide", async (t) => {
  const linkTo = (slide) => `${open.url}#${encodeLink({ size: [3, 3] }, { lesson: "bfs", slide })}`;
  const { page, maze } = await open(t, { url: linkTo(2) });
  await onSlide(maze, 3);
  await page.goto(linkTo(99));
  await maze.element.locator(".lesson").waitFor({ state: "detached" });
  await maze.counts(12);
});
