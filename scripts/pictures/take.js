// Takes the manual's pictures of the built site in Chromium, and writes them into docs/pictures/.
// Arguments name the scenes to take; with none, it takes them all.

/** @import { Browser, Locator, Page } from "playwright-core" */
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import sirv from "sirv";
import { launchChromium } from "../../tests/browser/chromium.js";
import { SCENES } from "./scenes.js";

/** The address in the pictures' links, in place of a local one whose port differs on each run. */
const SHOWN_ADDRESS = "https://example.org/mazeways/";

/** The page's first choice of font. It is loaded here so that no machine needs it installed. */
const INTER = await readFile(
  "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  "base64",
);

const PATIENCE_MS = 90_000;
const STILL_MS = 700;

/** @type {(browser: Browser, url: string) => Promise<Page>} */
async function openSite(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 960, height: 600 },
    // Two pixels for each CSS pixel stay sharp on a dense screen. The help page halves the size again.
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
    locale: "en-GB",
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript((font) => {
    const bytes = Uint8Array.from(atob(font), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace("Inter", bytes, { weight: "100 900" }));
  }, INTER);
  await page.goto(url);
  await page
    .locator("maze-ways")
    .evaluate((element, site) => element.setAttribute("site", site), SHOWN_ADDRESS);
  return page;
}

/**
 * Photographs the subject once it has stopped changing.
 * @param {Page | Locator} subject
 */
async function photograph(subject) {
  // A dialog's round corners would show the dimmed page behind it.
  const style = "dialog { border-radius: 0 !important }";
  const shoot = () => subject.screenshot({ type: "webp", quality: 70, style });
  let last = await shoot();
  for (let waited = 0; waited < PATIENCE_MS; waited += STILL_MS) {
    await setTimeout(STILL_MS);
    const next = await shoot();
    if (next.equals(last)) return next;
    last = next;
  }
  throw new Error("The page keeps changing, so no picture of it can be taken.");
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.find((name) => !(name in SCENES));
if (unknown) throw new Error(`There is no scene "${unknown}" in scripts/pictures/scenes.js.`);

const server = createServer(sirv("dist", { dev: true })).unref();
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const browser = await launchChromium();
await mkdir("docs/pictures", { recursive: true });
for (const name of names) {
  const page = await openSite(browser, `http://127.0.0.1:${port}/`);
  const subject = await SCENES[name](page);
  // Show the top of the page, with no control hovered over or focused.
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    /** @type {HTMLElement} */ (document.activeElement).blur();
    scrollTo(0, 0);
  });
  const picture = await photograph(subject);
  await writeFile(`docs/pictures/${name}.webp`, picture);
  console.log(`docs/pictures/${name}.webp: ${Math.round(picture.length / 1000)} KB`);
  await page.close();
}
await browser.close();
