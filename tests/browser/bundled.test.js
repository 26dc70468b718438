// The package in someone's app, where a bundler has moved the code away from the other files of dist/.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import sirv from "sirv";
import { useSite } from "./site.js";

const open = useSite();
const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = await mkdtemp(join(tmpdir(), "mazeways-"));
// Like the server of a single-page app, it answers with index.html for any file that it lacks.
const server = createServer(sirv(folder, { dev: true, single: true, ignores: false }));

const APP = `
  import "mazeways/maze-ways.js";
  import * as sync from "mazeways";
  import * as promised from "mazeways/async";
  Object.assign(window, { sync, promised });`;
const pageWith = (script, attributes = "") =>
  `<!doctype html><meta charset="utf-8"><script src="${script}"></script><maze-ways ${attributes}>S..\n...\n..G</maze-ways>`;
const PAGES = {
  "index.html": pageWith("app.js"),
  "with-site.html": pageWith("app.js", 'site="/mazeways/index.html"'),
  "script-alone.html": pageWith("maze-ways.js"),
};

before(async () => {
  const stdin = { contents: APP, resolveDir: root };
  await build({ stdin, bundle: true, outfile: join(folder, "app.js") });
  await cp(join(root, "dist"), join(folder, "mazeways"), { recursive: true });
  await cp(join(root, "dist/maze-ways.js"), join(folder, "maze-ways.js"));
  for (const [name, html] of Object.entries(PAGES)) await writeFile(join(folder, name), html);
  await once(server.listen(0, "127.0.0.1"), "listening");
});
after(() => {
  server.close().closeAllConnections();
  return rm(folder, { recursive: true });
});

const visit = (t, name) => open(t, { url: `http://127.0.0.1:${server.address().port}/${name}` });
const manualLink = (maze) => maze.dialog.getByRole("link", { name: "The manual" });

test("an app that imports all three entries carries the solver once", async () => {
  const main = await readFile(join(root, "dist/mazeways.js"), "utf8");
  const [pieceOfSolver] = main.match(/[\w+/]{200}/);
  assert.equal((await readFile(join(folder, "app.js"), "utf8")).split(pieceOfSolver).length, 2);
});

test("mazeways/async counts, and an abort ends its worker", async (t) => {
  const { page, maze } = await visit(t, "index.html");
  await maze.element.evaluate((element) => element.remove());
  // OEIS A007764.
  assert.equal(await page.evaluate(() => promised.count({ size: [7, 7] })), 575780564n);
  const refused = () => promised.count({ size: [0, 0] }).catch(({ code }) => code);
  assert.equal(await page.evaluate(refused), "bad-input");

  const reason = await page.evaluate(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
    return promised.count({ size: [19, 19] }, options).catch((reason) => reason);
  });
  assert.equal(reason, "enough");
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
});

test("with no site, Share gives a code that Paste opens, and nothing links to the app's own page", async (t) => {
  const { maze } = await visit(t, "index.html");
  await maze.drag([1, 1]);
  await maze.command("Share");
  const code = await maze.output("the code");
  assert.equal(
    await maze.dialog.getByRole("button", { name: /link|QR|Embed|Download/ }).count(),
    0,
  );

  await maze.press("A maze for each student");
  await maze.element.getByLabel("Class list", { exact: true }).fill("2");
  await maze.button("Worksheets to print").waitFor();
  assert.equal(await maze.button("Links (CSV)").count(), 0);
  assert.equal(await maze.dialog.getByRole("link").count(), 0);
  await maze.press("Close");
  await maze.command("Help");
  await maze.shows("dialog dt", "Draw");
  assert.equal(await manualLink(maze).count(), 0);

  const site = await open(t);
  await site.maze.paste(code);
  await site.maze.counts(2);
});

test("the script copied alone does not take the index.html beside it for the site", async (t) => {
  const { maze } = await visit(t, "script-alone.html");
  await maze.command("Share");
  assert.match(await maze.output("the code"), /^mw1/);
  await maze.button("Download this puzzle").waitFor();
});

test("with a site, the link, the download, the manual and the editor all work", async (t) => {
  const { page, maze } = await visit(t, "with-site.html");
  await maze.drag([1, 1]);
  await maze.command("Share");
  await (await open(t, { url: await maze.output("the link") })).maze.counts(2);

  await page.route("**/maze-ways.js", (route) => route.abort(), { times: 1 });
  await maze.press("Download this puzzle");
  await maze.shows("dialog .refusal", /maze-ways\.js could not be fetched/);
  const saved = page.waitForEvent("download");
  await maze.press("Download this puzzle");
  const file = join(folder, "saved.html");
  await (await saved).saveAs(file);
  await (await open(t, { url: pathToFileURL(file).href, offline: true })).maze.counts(2);

  await maze.press("Close");
  await maze.command("Help");
  assert.match(await manualLink(maze).getAttribute("href"), /\/mazeways\/help\.html$/);
  await maze.press("Close");
  await maze.press("Check");
  await maze.press("My code");
  await maze.element.locator(".cm-content").waitFor();
});
