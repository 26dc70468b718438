// Writes dist/index.html and dist/maze-ways.js. The script carries its styles, its worker and the
// solver, because sandboxed frames and file:// pages cannot fetch the files beside them.
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { bundleElement } from "./bundle.js";

await mkdir("dist", { recursive: true });
await writeFile("dist/maze-ways.js", await bundleElement());
await copyFile("index.html", "dist/index.html");
