// What a visitor downloads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { verdict } from "./report.js";

const TARGET_KB = 750;

/** @type {(work: string, files: string[]) => void} */
function weigh(work, files) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  const kb = bytes / 1000;
  verdict(`${work}, gzipped`, `${Math.round(kb)} KB`, `under ${TARGET_KB} KB`, kb < TARGET_KB);
}

export function sizes() {
  weigh("The site's first load", ["index.html", "maze-ways.js"]);
  weigh("`mazeways.html`", ["mazeways.html"]);
}
