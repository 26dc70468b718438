// What a visitor downloads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { line } from "./report.js";

/** @type {(work: string, files: string[]) => void} */
function weigh(work, files) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  line(`${work}, gzipped`, `${Math.round(bytes / 1000)} KB`);
}

export function sizes() {
  weigh("The site's first load", ["index.html", "maze-ways.js"]);
  weigh("`mazeways.html`", ["mazeways.html"]);
}
