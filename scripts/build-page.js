// Writes dist/index.html and dist/maze-ways.js. The script carries its styles, its worker and the
// solver, because sandboxed frames and file:// pages cannot fetch the files beside them.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { GARDEN } from "../www/core/opening.js";
import { bundleElement } from "./bundle.js";

/** A picture of the opening maze, which the page shows while the script is on its way. */
function firstBoard() {
  const { grid = [] } = GARDEN;
  const side = grid.length;
  const walls = grid.flatMap((line, row) =>
    Array.from(
      line.matchAll(/#+/g),
      (run) => `M${run.index} ${row}h${run[0].length}v1H${run.index}z`,
    ),
  );
  return `<svg slot="waiting" class="first-board" viewBox="-0.3 -0.3 ${side + 0.6} ${side + 0.6}" role="img" aria-label="Loading"><g>
    <rect width="${side}" height="${side}" rx="0.18" fill="var(--floor)" />
    <path d="${walls.join("")}" fill="var(--wall)" />
    <circle cx="0.5" cy="0.5" r="0.34" fill="#b9360e" />
    <rect x="${side - 0.84}" y="${side - 0.84}" width="0.68" height="0.68" rx="0.18" fill="#0b7078" />
  </g></svg>`;
}

const page = await readFile("index.html", "utf8");
await mkdir("dist", { recursive: true });
await writeFile("dist/maze-ways.js", await bundleElement());
await writeFile("dist/index.html", page.replace("<!-- first board -->", firstBoard()));
