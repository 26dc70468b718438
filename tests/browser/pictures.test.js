// Opening a picture of a maze.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { bordered, draw, toPng } from "../pictures.js";
import { PHONE, useSite } from "./site.js";

const open = useSite();

const GRID = bordered([".....#.", ".###.#.", ".......", ".#.###.", ".#....."]);
const BLOCKS = toPng(draw(GRID, { wall: 12, margin: 20 }));

const isRead = (maze) => maze.shows("dialog .message", /Found walls/);

async function hasSize(maze, rows, columns) {
  await isRead(maze);
  const values = ["Rows", "Columns"].map((name) =>
    maze.dialog.getByLabel(name, { exact: true }).inputValue(),
  );
  assert.deepEqual(await Promise.all(values), [String(rows), String(columns)]);
}

async function accept(maze) {
  await isRead(maze);
  await maze.press("Open this maze");
  await maze.dialog.waitFor({ state: "hidden" });
  return maze.puzzle();
}

test("a pasted picture is shown before it opens, with its gaps as the ends", async (t) => {
  const { maze } = await open(t);
  const before = await maze.grid();
  await maze.element.evaluate(
    (_, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "maze.png", { type: "image/png" }));
      clipboardData.setData("text/plain", "maze.png");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...BLOCKS],
  );
  await hasSize(maze, 7, 9);
  assert.deepEqual(await maze.grid(), before);
  await maze.pick("Start", "the gap at the bottom, column 8");
  const { grid, starts, goals } = await accept(maze);
  assert.deepEqual([grid, starts, goals], [GRID, [[6, 7]], [[0, 1]]]);
  await maze.press("Undo");
  assert.deepEqual(await maze.grid(), before);
});

test("a spreadsheet's cell is pasted into a field as text, although it comes with a picture", async (t) => {
  const { maze } = await open(t);
  await maze.command("Share");
  const isLeftToField = await maze.dialog.getByLabel("Title").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([""], "image.png", { type: "image/png" }));
    clipboardData.setData("text/plain", "Week 3");
    const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
    return field.dispatchEvent(new ClipboardEvent("paste", options));
  });
  assert.ok(isLeftToField);
});

test("a wall is mended with a tap on a phone, and by keyboard", async (t) => {
  const { page, maze } = await open(t, PHONE);
  await maze.openPicture(BLOCKS);
  await isRead(maze);
  const stage = maze.dialog.getByRole("application");
  await stage.tap();
  await stage.focus();
  await maze.keys("PageUp", "Home", "ArrowDown", "ArrowRight", "ArrowRight", " ");
  await maze.shows("dialog [aria-live]", "row 2, column 3: wall");
  await page.keyboard.press("Shift+ArrowDown");
  const { grid, fences } = await accept(maze);
  assert.deepEqual(grid, GRID.with(1, "#.#...#.#").with(3, "#...#...#"));
  assert.deepEqual(fences, [[1, 2, "D"]]);
});

test("mends survive a crop that is left and a swap that is taken back, and can be undone", async (t) => {
  const { maze } = await open(t);
  await maze.openPicture(BLOCKS);
  await isRead(maze);
  await maze.dialog.getByRole("application").focus();
  await maze.keys(
    "ArrowDown",
    "ArrowRight",
    "g",
    "ArrowRight",
    " ",
    "ArrowRight",
    " ",
    "Control+z",
  );
  await maze.press("Crop");
  await maze.keys("Escape");
  for (const _ of [1, 2]) {
    await maze.press("Swap walls and floor");
    await isRead(maze);
  }
  const { grid, goals } = await accept(maze);
  assert.deepEqual([grid, goals], [GRID.with(1, "#.#...#.#"), [[1, 1]]]);
});

test("the start is dragged to another cell", async (t) => {
  const { page, maze } = await open(t);
  await maze.openPicture(BLOCKS);
  await isRead(maze);
  const stage = maze.dialog.getByRole("application");
  await stage.focus();
  await maze.keys(
    "PageUp",
    "Home",
    ...Array(3).fill("ArrowDown"),
    ...Array(4).fill("ArrowRight"),
    "s",
  );
  const { x, y, width, height } = await stage.boundingBox();
  await stage.hover();
  await page.mouse.down();
  await page.mouse.move(x + 2, y + height / 2, { steps: 3 });
  await page.mouse.move(x + width - 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
  const { grid, starts } = await accept(maze);
  assert.deepEqual([grid, starts], [GRID.with(3, "#........"), [[3, 8]]]);
});

test("a doubtful wall is marked, and can be flipped", async (t) => {
  const picture = draw(GRID, { wall: 2, passage: 28 });
  // The wall between the first two cells is drawn for a little over half its length.
  for (let y = 2; y < 18; y++)
    picture.data.fill(
      Buffer.of(0, 0, 0, 255),
      4 * (y * picture.width + 30),
      4 * (y * picture.width + 32),
    );
  const { maze } = await open(t);
  await maze.openPicture(toPng(picture));
  await maze.shows("dialog .message", /1 place could be wall or open/);
  await maze.press("Show the first doubt");
  await maze.shows("dialog [aria-live]", "Right of row 1, column 1: wall");
  await maze.press("Flip it");
  assert.ok((await accept(maze)).fences.every((fence) => String(fence) !== "0,0,R"));
});

test("a picture can be cropped, divided otherwise and swapped", async (t) => {
  const { maze } = await open(t);
  await maze.openPicture(BLOCKS);
  await isRead(maze);
  await maze.press("Crop");
  await maze.dialog.getByLabel("Right edge").fill("104");
  await maze.press("Done");
  await hasSize(maze, 7, 7);
  await maze.type("Rows", "14");
  await hasSize(maze, 14, 7);
  await maze.press("Reset the size and colours");
  await hasSize(maze, 7, 7);
  await maze.press("Swap walls and floor");
  await isRead(maze);
  // The row "#.###.#" is now the other way round.
  assert.ok((await accept(maze)).grid.some((row) => row.includes("#...#")));
});

test("a round maze, a huge picture and a damaged one are refused with the reason", async (t) => {
  const { maze } = await open(t);
  const rings = [1, 2, 3, 4, 5].map(
    (ring) => `<circle cx="60" cy="60" r="${10 * ring}" stroke-dasharray="40 8"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120" fill="none" stroke="#000">${rings.join("")}</svg>`;
  const huge = Buffer.from(BLOCKS);
  // A PNG's header has the width and the height, and then its checksum.
  for (const at of [16, 20]) huge.writeUInt32BE(5000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [file, type, reason] of [
    [Buffer.from(svg), "image/svg+xml", /round maze/],
    [huge, "image/png", /5,000 x 5,000 pixels is over the limit/],
    [Buffer.from("not a picture"), "image/jpeg", /cannot open the picture/],
  ]) {
    await maze.openPicture(file, type);
    await maze.shows("dialog .refusal", reason);
    await maze.press("Close");
  }
});

test("a picture that the page has saved opens again", async (t) => {
  const { page, maze } = await open(t);
  await maze.showsMoves(/./);
  // No path or wall joins the top row of the second to the rest.
  const apart = { grid: ["...#..", ".S....", "....#.", ".#....", "...#G.", ".#...."] };
  for (const puzzle of [await maze.puzzle(), apart]) {
    await maze.setPuzzle(puzzle);
    await maze.showsMoves(/./);
    const grid = await maze.grid();
    const [saved] = await Promise.all([page.waitForEvent("download"), maze.command("Save as PNG")]);
    await maze.setPuzzle({ size: [2, 2] });
    await maze.openPicture(Buffer.concat(await (await saved.createReadStream()).toArray()));
    assert.deepEqual((await accept(maze)).grid, grid);
  }
});
