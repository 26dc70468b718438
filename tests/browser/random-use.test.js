// Random use of the real controls, against a model that knows the package and nothing of the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import {
  count,
  decodeLink,
  encodeLink,
  init,
  interpret,
  judgeOutput,
  judges,
  lengths,
  normalize,
  readings,
} from "../../dist/mazeways.js";
import { cornerOf, fitView } from "../../www/board/view.js";
import { chooser, SEED } from "./random.js";
import { becomes, chooseJudge } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

const [VISITS, ACTIONS] = [3, 30];
/** The page cuts a long output short. */
const OUTPUT_LENGTH = 150;

const JUDGES = ["jutge-p88921", "komal-is7", "gfg-rat-paths", "cses-1638"];
const TEXTS = [
  "2 3\n...\n...\n\n3 4\n..X.\n....\n.X..\n\n3 3\n...\n.X.\n...\n\n0 0\n",
  "4 4\n....\n.X..\n....\n..X.\n\n2 5\n.....\n.....\n\n0 0\n",
  "2\n3\n1 1 0 1 1 1 0 1 1\n4\n1 1 1 1 1 0 1 1 1 1 1 0 0 1 1 1\n",
  "2\n3 2\n3 3\n",
  "....\n.#..\n....\n",
  '{"size": [4, 3], "moves": "up-left", "paths": "shortest"}',
];
const MENUS = {
  moves: [
    "Moves",
    {
      four: "in four directions",
      "right-down": "only right and down",
      "up-left": "only up and left",
    },
  ],
  paths: [
    "Which paths count",
    { all: "paths that never revisit a cell", shortest: "shortest paths" },
  ],
};
const FOLDED_MENUS = ["Each move", "Diagonals", "Length", "Paths start", "Paths end"];
const VIEWS = ["Paths", "Heat map", "Lengths", "Steps", "Check"];

function gridOf(puzzle) {
  const { size, walls } = normalize(puzzle);
  const cells = Array.from({ length: size[0] }, () => Array(size[1]).fill("."));
  for (const [row, column] of walls) cells[row][column] = "#";
  return cells.map((row) => row.join(""));
}

function rulesOf(puzzle, judge) {
  const { moves, paths } = normalize(puzzle, { judge });
  return { moves, paths };
}

function readAs(text, judge) {
  try {
    return readings(text, { judge });
  } catch {
    return [];
  }
}

/**
 * What should be set. A document is its `grids`, `moves`, `paths`, `within`, `judge` and unedited
 * `text`. Its judge is in force only under that judge's own rules.
 */
class Model {
  doc = { grids: [["...", "...", "..."]], moves: "four", paths: "all" };
  index = 0;
  view = "Paths";
  past = [];
  future = [];
  /** What Back returns to. */
  earlier = [];

  get puzzle() {
    const { grids, moves, paths, within } = this.doc;
    return { grid: grids[this.index], moves, paths, within };
  }

  get judge() {
    const { judge, moves, paths } = this.doc;
    const fits = judge && isDeepStrictEqual(rulesOf({ size: [1, 1] }, judge), { moves, paths });
    return fits ? judge : undefined;
  }

  /** Arrowing through a menu adds steps to undo, which the model does not follow. */
  forgetSteps() {
    Object.assign(this, { past: [], future: [] });
  }

  change(change) {
    this.past.push({ doc: this.doc, index: this.index });
    this.doc = { ...this.doc, ...change };
    this.index = Math.min(this.index, this.doc.grids.length - 1);
    this.future = [];
  }

  open({ doc, index = 0, view = this.view }) {
    this.past.push({ doc: this.doc, index: this.index, opening: true });
    Object.assign(this, { doc, index, view, future: [] });
  }

  travel(toward, away) {
    const { doc, index, opening } = toward.pop();
    away.push({ doc: this.doc, index: opening ? this.index : index, opening });
    Object.assign(this, { doc, index });
  }

  get expected() {
    const { puzzle, doc, index, judge } = this;
    const { starts, goals, moves, paths, within } = normalize(puzzle);
    return {
      count: count(puzzle).toLocaleString("en"),
      output: judge && judgeOutput(judge, puzzle).trimEnd().slice(0, OUTPUT_LENGTH),
      judge: judges().find(({ id }) => id === doc.judge)?.title,
      label: doc.grids.length > 1 ? `Case ${index + 1} of ${doc.grids.length}` : undefined,
      puzzle: { grid: puzzle.grid, starts, goals, moves, paths, within },
      painted: puzzle.grid,
      view: this.view,
      entry: this.earlier.length,
    };
  }
}

/** Each action changes the model, and returns its name and how to do it on the page, if it is possible. */
const KINDS = {
  paste(model, oneOf) {
    const text = oneOf(TEXTS);
    // JSON keeps its own rules. A text that the judge cannot read is some other problem's, and one
    // in another judge's layout is asked about.
    const [before, plain] = [model.judge, readings(text)];
    const read = before && !text.startsWith("{") ? readAs(text, before) : [];
    const fitting = interpret(text).flatMap(({ reading }) => reading.judge ?? []);
    const doubtful = read.length > 0 && fitting.length > 0 && !fitting.includes(before);
    const asJudge = doubtful ? [] : read;
    const offered = asJudge.length > 0 ? asJudge : plain;
    const reading = oneOf(offered.filter(({ label }) => !/jump|^1 is/.test(label)));
    const judge = asJudge.length > 0 ? before : reading.judge;
    // Leaving a judge also drops its rules.
    const own = judge || reading.whole || before;
    const rules = rulesOf(own ? reading.puzzles[0] : model.puzzle, judge);
    const doc = { grids: reading.puzzles.map(gridOf), ...rules, judge };
    model.earlier.push({ doc: model.doc, index: model.index, view: model.view });
    model.open({ doc: reading.whole ? doc : { ...doc, text } });
    return [
      `paste ${JSON.stringify(text)} ${reading.label}`,
      async (maze) => {
        await maze.paste(text);
        if (doubtful || offered.length > 1)
          await maze.dialog
            .getByRole("button", { name: reading.label || "Open this maze" })
            .click();
      },
    ];
  },
  judge(model, oneOf) {
    const { text, grids } = model.doc;
    const judge = oneOf(JUDGES.filter((id) => id !== model.doc.judge));
    const read = text ? readAs(text, judge) : [];
    const reread = read.length === 1 ? read[0].puzzles.map(gridOf) : grids;
    model.change({ grids: reread, judge, within: undefined, ...rulesOf({ size: [1, 1] }, judge) });
    return [`judge ${judge}`, (maze) => chooseJudge(maze, judge)];
  },
  case(model, oneOf) {
    const by = oneOf([1, -1].filter((by) => model.doc.grids[model.index + by]));
    if (!by) return undefined;
    model.index += by;
    return pressing(by > 0 ? "Next case" : "Previous case");
  },
  edit(model, oneOf) {
    const { grid } = model.puzzle;
    const cells = grid.flatMap((line, row) => Array.from(line, (_, column) => [row, column]));
    // The first and last cells are the start and the goal.
    const [row, column] = oneOf(cells.slice(1, -1));
    const line = [...grid[row]].with(column, grid[row][column] === "#" ? "." : "#").join("");
    model.change({
      grids: model.doc.grids.with(model.index, grid.with(row, line)),
      text: undefined,
    });
    return [`flip ${row},${column}`, (maze) => maze.drag([row, column])];
  },
  rule(model, oneOf) {
    const rule = oneOf(Object.keys(MENUS));
    const [menu, words] = MENUS[rule];
    const value = oneOf(Object.keys(words).filter((each) => each !== model.doc[rule]));
    model.change({ [rule]: value });
    return [`${rule} ${value}`, (maze) => maze.pick(menu, words[value])];
  },
  bar(model, oneOf) {
    const { paths, ...puzzle } = { ...model.puzzle, within: undefined };
    const taken = lengths(paths === "shortest" ? puzzle : { ...puzzle, paths });
    const moves = oneOf([...taken.keys()].filter((each) => taken[each] > 0n));
    if (moves === undefined) return undefined;
    // A second tap on the selected bar removes the limit on the length.
    model.change({ within: model.doc.within?.[0] === moves ? undefined : [moves, moves] });
    model.view = "Lengths";
    return [
      `bar ${moves}`,
      async (maze) => {
        await maze.press("Lengths");
        const bars = maze.element.locator(".histogram:not(.outdated)");
        await bars.getByRole("option", { name: new RegExp(`^${moves} move`) }).click();
      },
    ];
  },
  tools() {
    return harmless("arrows through the tools", (maze) => arrowAround(maze, "Drawing tool"));
  },
  letter(model, oneOf) {
    const tool = oneOf(["Keys", "Doors", "Portals"]);
    model.forgetSteps();
    return [
      `one of the ${tool}, undone`,
      async (maze) => {
        await maze.pick("Drawing tool", tool);
        await maze.drag([0, 1]);
        await maze.shows(".sentence", /1 (key|door|portal)/);
        await maze.press("Undo");
        await maze.pick("Drawing tool", "Walls");
      },
    ];
  },
  pair(model) {
    model.forgetSteps();
    const { grid } = model.puzzle;
    return [
      "a pair, undone",
      async (maze) => {
        await maze.pick("Drawing tool", "Pairs");
        await maze.drag([0, 0], [grid.length - 1, grid[0].length - 1]);
        await maze.shows(".sentence", /join\s+the pair/);
        await maze.press("Undo");
        await maze.pick("Drawing tool", "Walls");
      },
    ];
  },
  ruleMenu(model, oneOf) {
    const name = oneOf(["Which paths count", "Moves", ...FOLDED_MENUS]);
    model.forgetSteps();
    return harmless(`arrows through ${name}`, async (maze) => {
      if (FOLDED_MENUS.includes(name)) await maze.unfold("More rules");
      await arrowAround(maze, name);
      // The last option of Moves also opens More rules.
      if (await maze.element.locator(".rules").isVisible()) await maze.press("More rules");
    });
  },
  challenges(model) {
    model.forgetSteps();
    return harmless("arrows through the challenges", async (maze) => {
      await maze.command("Share");
      await maze.dialog
        .locator("option:enabled", { hasText: "Guess" })
        .waitFor({ state: "attached" });
      await arrowAround(maze, "Challenge");
      await maze.press("Close");
    });
  },
  nextPath(model) {
    if (model.view !== "Paths" || count(model.puzzle) < 2n) return undefined;
    return [
      "the second path",
      async (maze) => {
        await maze.type("Path number", "2");
        // A field would take the next paste for itself.
        await maze.button("Paths").focus();
      },
    ];
  },
  undo(model) {
    if (model.past.length === 0) return undefined;
    model.travel(model.past, model.future);
    return pressing("Undo");
  },
  redo(model) {
    if (model.future.length === 0) return undefined;
    model.travel(model.future, model.past);
    return pressing("Redo");
  },
  view(model, oneOf) {
    model.view = oneOf(VIEWS.filter((view) => view !== model.view));
    return pressing(model.view);
  },
  reload(model) {
    model.forgetSteps();
    return ["reload", (maze) => maze.page.reload()];
  },
  back(model) {
    if (model.earlier.length === 0) return undefined;
    model.open(model.earlier.pop());
    return ["Back", (maze) => maze.page.goBack()];
  },
};
/** Actions that are often impossible are listed more than once. */
const CHANCES = [
  ...Object.keys(KINDS),
  ..."paste judge case case case undo undo redo redo nextPath".split(" "),
];

/** Takes a closed menu to its last option with the arrow keys, then to its first, and back. */
async function arrowAround(maze, name) {
  const menu = maze.element.getByRole("combobox", { name, exact: true });
  const place = () => menu.evaluate((select) => select.selectedIndex);
  const [home, options] = [await place(), await menu.locator("option").count()];
  await menu.focus();
  await maze.keys(...Array(options - 1 - home).fill("ArrowDown"));
  await maze.keys(...Array(options - 1).fill("ArrowUp"), ...Array(home).fill("ArrowDown"));
  assert.equal(await place(), home);
}

/** All that Share's link says: the cases, the rules, the judge, the view and the chosen path. */
async function sharedBy(maze) {
  await maze.command("Share");
  const link = await maze.output("the link");
  await maze.press("Close");
  return decodeLink(link);
}

const harmless = (name, act) => [
  name,
  async (maze) => {
    const before = await sharedBy(maze);
    await act(maze);
    assert.deepEqual(await sharedBy(maze), before);
  },
];

const pressing = (name) => [name, (maze) => maze.press(name)];

/** Reads the walls off the canvases, at a point of each cell that no path or badge covers. */
async function paintedWalls(maze, grid) {
  const canvas = maze.stage.locator("canvas").first();
  const [width, height] = await canvas.evaluate(({ width, height }) => [width, height]);
  const view = fitView(grid.length, grid[0].length, width, height, 1);
  const points = grid.map((line, row) =>
    Array.from(line, (_, column) => cornerOf(view, [row + 0.85, column + 0.15]).map(Math.round)),
  );
  return maze.stage.evaluate((stage, points) => {
    const canvases = stage.querySelectorAll("canvas:not(.stale, .hand)");
    const context = new OffscreenCanvas(2, 1).getContext("2d", { willReadFrequently: true });
    context.fillStyle = getComputedStyle(stage).getPropertyValue("--wall");
    function symbolAt([x, y]) {
      context.clearRect(0, 0, 1, 1);
      context.fillRect(1, 0, 1, 1);
      for (const canvas of canvases) context.drawImage(canvas, x, y, 1, 1, 0, 0, 1, 1);
      const [seen, wall] = new Uint32Array(context.getImageData(0, 0, 2, 1).data.buffer);
      return seen === wall ? "#" : ".";
    }
    return points.map((row) => row.map(symbolAt).join(""));
  }, points);
}

async function shownBy(maze, expected) {
  const { grid, starts, goals, moves, paths, within } = await maze.puzzle();
  const shown = await maze.element.evaluate(({ shadowRoot }) => {
    const text = (selector) => shadowRoot.querySelector(selector)?.textContent.trim();
    return {
      count: text(".count:is([data-status=answered], [data-status=hidden]) .figure"),
      output: text(".judge samp"),
      judge: text(".judged .cases .menu > span"),
      label: text(".case-pager [role=status]"),
      view: text(".switch [aria-pressed=true]"),
      entry: navigation.currentEntry.index,
    };
  });
  // Steps may hide the answer.
  const withheld = shown.view === "Steps" && shown.count === "?";
  return {
    ...shown,
    output: shown.output?.slice(0, OUTPUT_LENGTH),
    ...(withheld && { count: expected.count, output: shown.output && expected.output }),
    puzzle: { grid, starts, goals, moves, paths, within },
    painted: await paintedWalls(maze, grid),
  };
}

test("whatever a user does, what is shown is the package's answer for what is set", async (t) => {
  const oneOf = chooser(SEED);
  for (let visit = 0; visit < VISITS; visit++) {
    const [model, done] = [new Model(), []];
    const { page, maze } = await open(t, { url: `${open.url}#${encodeLink(model.puzzle)}` });
    await maze.ready();
    while (done.length < ACTIONS) {
      const [name, act] = KINDS[oneOf(CHANCES)](model, oneOf) ?? [];
      if (!name) continue;
      done.push(name);
      const { expected } = model;
      try {
        await act(maze);
        await becomes(() => shownBy(maze, expected), expected);
      } catch (cause) {
        throw new Error(`SEED=${SEED}, visit ${visit + 1}:\n${done.join("\n")}\n${cause.message}`);
      }
    }
    await page.close();
  }
});
