/** @import { Panel, Playground } from "../playground.js" */
/** @import { Entry } from "../solver/path-book.js" */
import { walksOf } from "../board/route.js";
import { find, html, setText, setUsable, whenChanged } from "../dom.js";
import { createCopyButton } from "./copy-button.js";
import { icon, iconButton } from "./icons.js";
import { grouped, readWhole } from "./numbers.js";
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
      const moves = `${grouped(BigInt(walk.length - 1))} ${walk.length === 2 ? "move" : "moves"}`;
      if (!otherWalk) return moves;
      const [row, column] = walk[walk.length - 1];
      return `${moves} each, meeting at row ${row + 1}, column ${column + 1}`;
    }
  }
}

/**
 * The chosen path, the ways to choose another, and the list.
 * @type {(playground: Playground) => Panel}
 */
export function createPaths(playground) {
  const element = html(`
    <div class="paths" role="group" aria-label="Paths">
      <div class="pager">
        <label>Path <input aria-label="Path number" inputmode="numeric" autocomplete="off"></label>
        ${iconButton("previous", "Previous path")}
        ${iconButton("next", "Next path")}
        <button class="play">${icon("play")}${icon("stop")}<span></span></button>
      </div>
      <div class="chosen">
        <code class="moves" tabindex="0" role="group" aria-label="Moves of this path"></code>
        <p class="about"></p>
        <button class="halt">Stop finding</button>
      </div>
    </div>`);
  const number = find(element, "input", HTMLInputElement);
  const previous = find(element, ".previous", HTMLButtonElement);
  const next = find(element, ".next", HTMLButtonElement);
  const play = find(element, ".play", HTMLButtonElement);
  const playLabel = find(play, "span", HTMLElement);
  const chosen = find(element, ".chosen", HTMLElement);
  const moves = find(element, ".moves", HTMLElement);
  const about = find(element, ".about", HTMLElement);
  const halt = find(element, ".halt", HTMLButtonElement);
  const copy = createCopyButton("the moves", () => playground.path?.moves ?? "", moves);
  chosen.append(copy);
  const list = createPathList(playground);
  element.append(list.element);

  previous.addEventListener("click", () => playground.choose(playground.state.rank - 1n));
  next.addEventListener("click", () => playground.choose(playground.state.rank + 1n));
  play.addEventListener("click", () => playground.togglePlay());
  halt.addEventListener("click", () => playground.stopFinding());

  number.addEventListener("input", () => number.setCustomValidity(""));
  number.addEventListener("blur", () => showRank(playground.state.rank));
  number.addEventListener("change", () => {
    const rank = (readWhole(number.value) ?? 0n) - 1n;
    if (playground.mayHave(rank)) return playground.choose(rank);
    const { count } = playground;
    number.setCustomValidity(`Type a number from 1 ${count ? `to ${grouped(count)}` : "up"}.`);
    number.reportValidity();
  });

  /** @param {bigint} rank */
  function showRank(rank) {
    number.value = grouped(rank + 1n);
    number.setCustomValidity("");
    number.style.setProperty("--length", String(number.value.length));
  }
  const followRank = whenChanged(showRank);

  /** @type {(entry: Entry) => void} */
  const followEntry = whenChanged((entry) => {
    chosen.dataset.status = entry.status;
    // While the next path is found, the last one's moves fade rather than flicker.
    if (entry.status !== "finding") setText(moves, playground.path?.moves ?? "");
    setText(about, describe(playground, entry));
    halt.hidden = entry.status !== "finding";
    copy.hidden = entry.status !== "found";
    setUsable(play, entry.status === "found");
  });

  return {
    element,
    render() {
      const { rank } = playground.state;
      const playing = playground.walked !== undefined;
      // Mid-recount it stays as it was, so that a drag across a blocked maze does not flash it.
      if (playground.count !== undefined || playground.path)
        element.hidden = playground.count === 0n;
      followRank(rank);
      followEntry(playground.entryAt(rank));
      setUsable(previous, playground.mayHave(rank - 1n));
      setUsable(next, playground.mayHave(rank + 1n));
      play.classList.toggle("playing", playing);
      setText(playLabel, playing ? "Stop" : "Play");
      list.render();
    },
  };
}
