// Writes dist/mazeways.html, the whole playground in one file.
import { readFile, writeFile } from "node:fs/promises";
import { withScriptInside } from "../www/features/share/one-file.js";

const [page, script] = await Promise.all(
  ["dist/index.html", "dist/maze-ways.js"].map((path) => readFile(path, "utf8")),
);
await writeFile("dist/mazeways.html", withScriptInside(page, script));
