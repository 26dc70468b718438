/** @import { Cell } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Heat } from "../solver/heat.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { isWall, sizeOf, within } from "../state/board.js";
import { lessonOf } from "../teaching/lesson.js";
import { asReason } from "./count.js";
import { counted, grouped, percent } from "./numbers.js";
import { createProgress } from "./progress.js";

/** @type {(heat: Heat, cell: Cell) => string} */
export function describeShare({ counts, total }, [row, column]) {
  const count = counts[row][column];
  if (count === 0n) return "no path lands here";
  return count === total ? "every path lands here" : `${percent(count, total)} of paths land here`;
}

/** @type {(playground: Playground) => [Heat, Cell] | undefined} */
function pointedHeat(playground) {
  const [{ heat }, { cell }] = [lessonOf(playground).scene, playground.hand];
  return cell && heat?.counts[cell[0]]?.[cell[1]] !== undefined ? [heat, cell] : undefined;
}

/**
 * Where the pointed cell is and what the view knows of it. It says nothing that is plain to see.
 * @type {(playground: Playground) => string | undefined}
 */
export function describePointed(playground) {
  const [{ cell }, pointed] = [playground.hand, pointedHeat(playground)];
  if (!cell || !within(sizeOf(playground.state.maze), cell)) return undefined;
  const place = `Row ${grouped(cell[0] + 1)}, column ${grouped(cell[1] + 1)}`;
  if (pointed) return `${place}: ${describeShare(...pointed)}`;
  const known =
    !isWall(playground.state.maze, ...cell) && lessonOf(playground).overlay?.describe(cell);
  if (known) return `${place}: ${known}`;
  return playground.state.maze.grid ? undefined : place;
}

/**
 * The heat map's legend, and the exact share of the cell pointed at.
 * @type {(playground: Playground) => Panel}
 */
export function createHeat(playground) {
  const element = html(`
    <div class="heat">
      <p>The share of all paths that land on each cell</p>
      <div class="scale" aria-hidden="true"></div>
      <p class="ticks" aria-hidden="true"><span>0%</span><span>50%</span><span>100%</span></p>
      <p class="keys">
        <span><svg viewBox="0 0 24 24" class="crossed" aria-hidden="true"><circle cx="12" cy="12" r="5"/></svg> on every path</span>
        <span><svg viewBox="0 0 24 24" class="dead" aria-hidden="true"><path d="m8 8 8 8m0-8-8 8"/></svg> on no path</span>
      </p>
      <p class="share"><b></b><span></span></p>
    </div>`);
  const [place, exact] = find(element, ".share", HTMLElement).children;
  const progress = createProgress(playground.heat, { name: "Mapping", again: "Map again" });
  element.append(progress.element);

  /** @type {(result: Playground["heat"]["result"], cell: Cell | undefined) => void} */
  const show = whenChanged((result, _cell) => {
    const pointed = pointedHeat(playground);
    element.dataset.status = result.status;
    progress.render();
    setText(place, (pointed && describePointed(playground)) ?? "");
    if (pointed) {
      const [{ counts, total }, [row, column]] = pointed;
      setText(exact, `Exactly ${grouped(counts[row][column])} of ${counted(total, "path")}.`);
    } else if (result.status === "failed") {
      setText(exact, `There is no map. ${asReason(result.message)}`);
    } else {
      setText(exact, "Point at a cell for its exact share. On a touch screen, use the Look tool.");
    }
  });
  return { element, render: () => show(playground.heat.result, playground.hand.cell) };
}
