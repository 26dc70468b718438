// Writes the three forms of the playground into dist/:
//
//   maze-ways.js          one classic script with its styles, its worker and the solver inside, because
//                         sandboxed frames and file:// pages cannot fetch the files beside them
//   mazeways.html         the site's page with that script inside
//   index.html, site/     the site, which loads its first screen before the rest
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { withBrowserAdvice } from "../www/core/browsers.js";
import { GARDEN } from "../www/core/opening.js";
import { SCRIPT_TAG, withScriptInside } from "../www/features/share/one-file.js";
import { bundleElement, bundling, inline } from "./bundle.js";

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

/** Writes the site's modules, and returns the tag that loads the first screen. */
async function buildSite() {
  await rm("dist/site", { recursive: true, force: true });
  const { metafile } = await build({
    ...bundling,
    entryPoints: { stub: "www/site.js", rest: "www/site-rest.js" },
    // The hashes keep a cache from mixing the files of two builds.
    entryNames: "[name]-[hash]",
    chunkNames: "site-[hash]",
    outdir: "dist/site",
    format: "esm",
    splitting: true,
    minify: true,
    // This makes `#small-solver` the small solver; see `imports` in package.json.
    conditions: ["site"],
    define: {},
    plugins: [inline],
    metafile: true,
  });
  const names = Object.keys(metafile.outputs).map((path) => basename(path));
  const [stub, site, rest] = ["stub-", "site-", "rest-"].map(
    (prefix) => `site/${names.find((name) => name.startsWith(prefix))}`,
  );
  // The shared file is the whole first step, so the page loads it without the entry that imports it.
  await rm(`dist/${stub}`);
  // Modules do not load from file://, nor in a sandboxed frame without CORS. The whole script does.
  const fallback = `document.head.append(Object.assign(document.createElement('script'), { src: 'maze-ways.js' }))`;
  return `<script type="module" src="${site}" data-rest="${rest}" onerror="${fallback}"></script>`;
}

const page = (await readFile("index.html", "utf8")).replace("<!-- first board -->", firstBoard());
const script = await bundleElement();
const tag = await buildSite();
await mkdir("dist", { recursive: true });
await writeFile("dist/maze-ways.js", script);
await writeFile("dist/mazeways.html", withScriptInside(page, script));
await writeFile("dist/index.html", withBrowserAdvice(page).replace(SCRIPT_TAG, tag));
