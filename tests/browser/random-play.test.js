// Random play in two tabs, against a model in which no result or progress goes backwards unasked.
import { test } from "node:test";
import { encodeLink, init, setToLink } from "../../dist/mazeways.js";
import { chooser, SEED } from "./random.js";
import { becomes } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

const ACTIONS = 70;
const ROUTE = ["00", "01", "02", "12", "22"].map((cell) => Array.from(cell, Number));
const TASKS = {
  ring: { kind: "guess", grid: ["...", ".#.", "..."], answer: 2 },
  square: { kind: "guess", grid: ["...", "...", "..."], answer: 12 },
  length: { kind: "length", grid: ["....", "...."], answer: 4, paths: "shortest" },
  trace: { kind: "trace", grid: ["...", "##.", "##."] },
};
/** A set, the same set with one challenge mended, and two of their challenges alone. */
const LINKS = [["ring", "trace", "length"], ["square", "trace", "length"], ["ring"], ["trace"]];
const SIGNS = { solved: " ✓", missed: " ✗" };

function linkOf(names) {
  const challenges = names.map((name) => {
    const { kind, grid, paths } = TASKS[name];
    return { kind, puzzle: { grid, paths } };
  });
  const [{ kind, puzzle }] = challenges;
  if (names.length === 1) return encodeLink(puzzle, { challenge: { kind } });
  return setToLink(JSON.stringify({ format: "mazeways-set-1", challenges }));
}

/** What the browser should hold, and what each tab should show. */
class Model {
  /** For each task, its `moves` or its `guess`, and its first `result` with the guess that `missed`. */
  work = Object.fromEntries(Object.keys(TASKS).map((name) => [name, { moves: 0 }]));
  bookmarks = new Map();
  /** A tab's `past` holds the numbers of moves that its Undo goes back to. */
  tabs = [0, 1].map(() => ({ names: LINKS[0], at: 0, past: [] }));
  tab = this.tabs[0];

  get task() {
    return TASKS[this.tab.names[this.tab.at]];
  }

  get record() {
    return this.work[this.tab.names[this.tab.at]];
  }

  get inSet() {
    return this.tab.names.length > 1;
  }

  guessIn({ names, at }) {
    const { guess, missed } = this.work[names[at]];
    return (names.length > 1 && missed) || guess;
  }

  open(names) {
    const firstOpen = names.findIndex((name) => !this.work[name].result);
    Object.assign(this.tab, { names, at: this.bookmarks.get(names) ?? Math.max(0, firstOpen) });
  }

  turn(at) {
    this.tab.at = at;
    this.bookmarks.set(this.tab.names, at);
  }

  end(result) {
    this.record.result = result;
    if (this.inSet) this.turn(this.tab.at);
  }

  trace(moves, past) {
    if (moves === ROUTE.length - 1 && !this.record.result) this.end("solved");
    this.record.moves = moves;
    for (const tab of this.tabs) tab.past = tab === this.tab ? past : [];
  }

  expectedIn(tab) {
    const { names, at } = tab;
    const [{ kind, grid, answer }, { moves, missed }] = [TASKS[names[at]], this.work[names[at]]];
    const guess = this.guessIn(tab);
    const traced = ["Draw", "1", "2", "3", "Solved!"][moves];
    const right = missed ? "Right:" : "Solved!";
    const asked = kind === "guess" ? "How" : "What";
    const places = names.map((name, to) => `${to + 1} of 3${SIGNS[this.work[name].result] ?? ""}`);
    return {
      grid,
      says: kind === "trace" ? traced : guess === answer ? right : String(guess ?? asked),
      places: names.length > 1 ? places : [],
    };
  }
}

/** Each action changes the model, and returns its name and how to do it on the page, if it is possible. */
const KINDS = {
  tab(model) {
    model.tab = model.tabs.find((tab) => tab !== model.tab);
    return ["the other tab", () => {}];
  },
  open(model, oneOf) {
    const names = oneOf(LINKS.filter((names) => names !== model.tab.names));
    model.open(names);
    return [`open ${names}`, (maze) => maze.paste(linkOf(names))];
  },
  reload(model) {
    model.tab.past = [];
    return ["reload", (maze) => maze.page.reload()];
  },
  turn(model, oneOf) {
    const by = oneOf([1, -1].filter((by) => model.tab.names[model.tab.at + by]));
    if (!by) return undefined;
    model.turn(model.tab.at + by);
    const key = by > 0 ? "ArrowDown" : "ArrowUp";
    return [key, (maze) => maze.element.locator(".set select").press(key)];
  },
  guess(model, oneOf) {
    const { task, record } = model;
    if (!task.answer || model.guessIn(model.tab)) return undefined;
    const guess = oneOf([task.answer, task.answer + 1]);
    if (!record.result && guess !== task.answer) record.missed = guess;
    if (!record.result) model.end(record.missed ? "missed" : "solved");
    record.guess = guess;
    const field = task.kind === "guess" ? "Your guess" : "Your answer";
    return [`guess ${guess}`, (maze) => maze.type(field, String(guess))];
  },
  move(model, oneOf) {
    const { moves } = model.record;
    if (model.task.kind !== "trace" || !ROUTE[moves + 1]) return undefined;
    model.trace(moves + 1, [...model.tab.past, moves]);
    return oneOf([["move", (maze) => maze.drag(ROUTE[moves + 1])], pressing("Hint")]);
  },
  undo(model) {
    const { past } = model.tab;
    const before = past.at(-1) ?? model.record.moves - 1;
    if (model.task.kind === "trace" && before >= 0) model.trace(before, past.slice(0, -1));
    return ["Ctrl+Z", (maze) => maze.stage.press("Control+z")];
  },
  startOver(model) {
    const { task, record, tab } = model;
    if (task.kind === "trace" && record.moves > 0) model.trace(0, [...tab.past, record.moves]);
    else if (record.guess && !model.inSet) record.guess = undefined;
    else return undefined;
    return pressing("Start over");
  },
  restart(model, oneOf) {
    const { work, tab } = model;
    const cleared = tab.names.filter(
      (name) => !work[name].missed && (work[name].result || work[name].moves),
    );
    if (!model.inSet || cleared.length === 0) return undefined;
    const reply = oneOf(["Keep my answers", "Clear my answers"]);
    if (reply === "Clear my answers") {
      for (const name of cleared) work[name] = { moves: 0 };
      for (const each of model.tabs) if (each === tab || cleared.includes("trace")) each.past = [];
      model.turn(tab.names.indexOf(cleared[0]));
    }
    return [reply, (maze) => maze.press("Start the set again").then(() => maze.press(reply))];
  },
};
/** Actions that are often impossible are listed more than once. */
const CHANCES = [...Object.keys(KINDS), ..."turn turn guess move move move startOver".split(" ")];

const pressing = (name) => [name, (maze) => maze.press(name)];

const shownBy = async (maze) => ({
  grid: await maze.grid(),
  says: (await maze.element.locator(".challenge .standing").textContent()).trim().split(" ")[0],
  places: await maze.element.locator(".set option").allTextContents(),
});

test("whatever a player does in two tabs, no result or progress goes backwards unasked", async (t) => {
  const [model, oneOf, done] = [new Model(), chooser(SEED), []];
  const url = `${open.url}#${linkOf(LINKS[0])}`;
  const first = await open(t, { url });
  const mazes = [first.maze, (await open(t, { url, beside: first.page })).maze];
  for (const maze of mazes) await maze.ready();
  while (done.length < ACTIONS) {
    const [name, act] = KINDS[oneOf(CHANCES)](model, oneOf) ?? [];
    if (!name) continue;
    done.push(name);
    try {
      await act(mazes[model.tabs.indexOf(model.tab)]);
      for (const [at, tab] of model.tabs.entries())
        await becomes(() => shownBy(mazes[at]), model.expectedIn(tab));
    } catch (cause) {
      throw new Error(`SEED=${SEED}:\n${done.join("\n")}\n${cause.message}`);
    }
  }
});
