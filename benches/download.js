// What a new visitor downloads before the first count, and how long that takes on a slow connection.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeLink, generate } from "../dist/mazeways.js";
import { launchChromium } from "../tests/browser/chromium.js";
import { GARDEN } from "../www/core/opening.js";
import { checked, line, middle, time } from "./report.js";
import { native } from "./runners.js";
import { serveGzipped } from "./server.js";

/** 1.6 Mbit/s in each direction, with a round trip of 150 ms. */
const SLOW_LINE = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };

/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;

/** Runs in the page. It notes the first count, and what had been downloaded by then. */
function watchFirstCount() {
  /** @param {Event} event */
  function onCount(event) {
    const { count } = /** @type {CustomEvent<{ count: bigint }>} */ (event).detail;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const bytes = files.reduce((sum, file) => sum + Reflect.get(file, "encodedBodySize"), 0);
    Object.assign(window, { first: { answer: String(count), ms: performance.now(), bytes } });
  }
  addEventListener("mazeways-result", onCount, { once: true });
}

/**
 * Opens an address in a new browser.
 * @type {(url: string) => Promise<import("./runners.js").Timing & { bytes: number }>}
 */
async function firstVisit(url) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_LINE });
    await page.addInitScript(watchFirstCount);
    await page.goto(url, { waitUntil: "commit" });
    return await (await page.waitForFunction(() => Reflect.get(window, "first"))).jsonValue();
  } finally {
    await browser.close();
  }
}

export async function download() {
  const server = await serveGzipped();
  const shared = generate({ kind: "loops", size: [31, 31], loops: 40, seed: 1 });
  const open = { size: /** @type {[number, number]} */ ([16, 16]) };
  for (const [work, puzzle, url] of /** @type {const} */ ([
    ["The site's first count", GARDEN, server.url],
    ["A link to a 31x31 maze with 40 loops", shared, `${server.url}#${encodeLink(shared)}`],
    ["A link to an empty 16x16 board", open, `${server.url}#${encodeLink(open)}`],
    ["The first count of `mazeways.html`", GARDEN, server.url.replace("index", "mazeways")],
  ])) {
    const visits = [await firstVisit(url), await firstVisit(url), await firstVisit(url)];
    const timing = checked(middle(visits), native(["count"], JSON.stringify(puzzle)).answer);
    line(work, `${time(timing)}, after ${kilobytes(Math.max(...visits.map((it) => it.bytes)))}`);
  }
  server.close();
  line("`maze-ways.js`", kilobytes(gzipSync(readFileSync("dist/maze-ways.js")).length));
}
