/** @import { Path } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Entry } from "../solver/path-book.js" */
/** @import { Maze } from "../state/maze.js" */
import { walksOf } from "../board/route.js";
import { find, html, setText, setUsable, whenChanged } from "../dom.js";
import { sizeOf } from "../state/board.js";
import { createCopyButton } from "./copy-button.js";
import { icon, iconButton } from "./icons.js";
import { counted, grouped, readWhole } from "./numbers.js";
import { createPathList } from "./path-list.js";

/** @type {(playground: Playground, entry: Entry) => string} */
function describe({ state }, entry) {
  switch (entry.status) {
    case "finding":
      return "Finding this path…";
    case "stopped":
      return "Stopped before this path was found.";
    case "missing":
      return "There are not that many paths.";
    case "failed":
      return entry.message;
    case "found": {
      const [walk, otherWalk] = walksOf(state.maze, entry.path);
      const moves = counted(walk.length - 1, "move");
      if (!otherWalk) return moves;
      const [row, column] = walk[walk.length - 1];
      return `${moves} each, meeting at row ${row + 1}, column ${column + 1}`;
    }
  }
}

/**
 * Rows of 0 and 1, with a 1 on each cell that the path lands on.
 * @type {(maze: Maze, path: Pick<Path, "cells">) => string}
 */
export function matrixOf(maze, { cells }) {
  const [rows, columns] = sizeOf(maze);
  const matrix = Array.from({ length: rows }, () => new Uint8Array(columns));
  for (const [row, column] of cells) matrix[row][column] = 1;
  return matrix.map((row) => row.join(" ")).join("\n");
}

/**
 * The chosen path, the ways to choose another, and the list.
 * @type {(playground: Playground) => Panel}
 */
export function createPaths(playground) {
  const element = html(`
    <div class="paths" role="group" aria-label="Paths">
      <div class="pager">
        <label>Path <input aria-label="Path number" inputmode="numeric" autocomplete="off" placeholder="random"></label>
        ${iconButton("random", "Random path")}
        ${iconButton("previous", "Previous path")}
        ${iconButton("next", "Next path")}
        <button class="play">${icon("play")}${icon("stop")}<span></span></button>
      </div>
      <div class="chosen">
        <code class="moves" tabindex="0" role="group" aria-label="Moves of this path"></code>
        <p class="about"></p>
        <button class="halt">Stop finding</button>
        <button class="as-matrix" aria-pressed="false">0/1 matrix</button>
      </div>
    </div>`);
  const { browsing } = playground;
  const number = find(element, "input", HTMLInputElement);
  const previous = find(element, ".previous", HTMLButtonElement);
  const next = find(element, ".next", HTMLButtonElement);
  const play = find(element, ".play", HTMLButtonElement);
  const playLabel = find(play, "span", HTMLElement);
  const chosen = find(element, ".chosen", HTMLElement);
  const moves = find(element, ".moves", HTMLElement);
  const about = find(element, ".about", HTMLElement);
  const halt = find(element, ".halt", HTMLButtonElement);
  const asMatrix = find(element, ".as-matrix", HTMLButtonElement);
  const copy = createCopyButton("the path", () => moves.textContent ?? "", moves);
  chosen.append(copy);
  const list = createPathList(playground);
  element.append(list.element);

  previous.addEventListener("click", () => browsing.choose(playground.state.rank - 1n));
  next.addEventListener("click", () => browsing.choose(playground.state.rank + 1n));
  find(element, ".random", HTMLElement).addEventListener("click", () => browsing.chooseRandom());
  asMatrix.addEventListener("click", () => {
    asMatrix.ariaPressed = String(moves.classList.toggle("matrix"));
    playground.update();
  });
  play.addEventListener("click", () => browsing.togglePlay());
  halt.addEventListener("click", () => browsing.stopFinding());

  number.addEventListener("input", () => number.setCustomValidity(""));
  number.addEventListener("blur", () => showRank(playground.state.rank, playground.state.seed));
  number.addEventListener("change", () => {
    const rank = (readWhole(number.value) ?? 0n) - 1n;
    if (browsing.mayHave(rank)) return browsing.choose(rank);
    const { count } = playground;
    number.setCustomValidity(`Type a number from 1 ${count ? `to ${grouped(count)}` : "up"}.`);
    number.reportValidity();
  });

  /** @type {(rank: bigint, seed: number | undefined) => void} */
  function showRank(rank, seed) {
    number.value = seed === undefined ? grouped(rank + 1n) : "";
    number.setCustomValidity("");
    number.style.setProperty("--length", String((number.value || number.placeholder).length));
  }
  const followRank = whenChanged(showRank);

  /** @type {(path: Path | undefined, matrix: boolean) => void} */
  const showPath = whenChanged((path, matrix) => {
    setText(moves, (matrix && path ? matrixOf(playground.state.maze, path) : path?.moves) ?? "");
  });

  return {
    element,
    render() {
      const { rank, seed } = playground.state;
      const { status } = browsing.chosen;
      const playing = browsing.walked !== undefined;
      followRank(rank, seed);
      chosen.dataset.status = status;
      // While the next path is found, the last one's moves fade rather than flicker.
      if (status !== "finding") showPath(browsing.path, moves.classList.contains("matrix"));
      setText(about, describe(playground, browsing.chosen));
      halt.hidden = status !== "finding";
      copy.hidden = asMatrix.hidden = status !== "found";
      setUsable(play, status === "found");
      setUsable(previous, browsing.mayHave(rank - 1n));
      setUsable(next, browsing.mayHave(rank + 1n));
      play.classList.toggle("playing", playing);
      setText(playLabel, playing ? "Stop" : "Play");
      list.render();
    },
  };
}
