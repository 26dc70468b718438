// The main flow in a second browser. Playwright drives only its own Firefox, so Puppeteer does it.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { encodeLink, init } from "../../dist/mazeways.js";
import { findOnPath } from "./chromium.js";
import { host } from "./host.js";
import { PATIENCE_MS, serve } from "./site.js";

const executablePath = process.env.FIREFOX ?? findOnPath(["firefox-esr", "firefox"]);
const skip = !executablePath && "There is no Firefox on PATH, and FIREFOX is not set.";

test("Firefox draws, counts, shares, embeds and solves", { skip }, async (t) => {
  await init();
  const site = await serve();
  t.after(site.stop);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 1280, height: 800 });

  const part = (selector) => page.locator(`maze-ways >>> ${selector}`);
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) =>
        document
          .querySelector("maze-ways")
          .shadowRoot?.querySelector(selector)
          ?.textContent.includes(text),
      { polling: 100 },
      selector,
      text,
    );
  const counts = (count) => shows("[data-status=answered] [role=status]", `${count} paths`);

  await page.goto(`${site.url}#${encodeLink({ size: [5, 5] })}`);
  await counts("8,512");
  await part(".stage").click();
  await counts("1,456");
  await part(".sharing > button").click();
  const link = await part(".sharing pre")
    .map((pre) => pre.textContent)
    .wait();
  assert.equal(link, `${site.url}#${encodeLink({ size: [5, 5], walls: [[2, 2]] })}`);
  await page.waitForFunction((link) => location.href === link, {}, link);
  await page.reload();
  await counts("1,456");

  const element = `<script src="${site.url}maze-ways.js"></script><maze-ways>S..\n...\n..G</maze-ways>`;
  const policy = (more) => ({ "content-security-policy": `script-src 'self' ${site.url} ${more}` });
  await page.goto(await host(t, element, policy("")));
  await shows(".notice", "'wasm-unsafe-eval'");
  await page.goto(await host(t, element, policy("'wasm-unsafe-eval'")));
  await shows(".notice", "worker-src blob:");
  await page.goto(await host(t, element, policy("'wasm-unsafe-eval'; worker-src blob:")));
  await counts(12);

  const sculpt = encodeLink(
    { size: [3, 3] },
    { challenge: { kind: "sculpt", walls: 1, paths: 2n } },
  );
  const frame = `<iframe sandbox="allow-scripts" width="400" height="640" src="${site.url}#${sculpt}"></iframe>`;
  await page.goto(await host(t, frame));
  const hears = (subject) =>
    page.waitForFunction(
      (subject) => window.heard.some((each) => each.subject === subject),
      {},
      subject,
    );
  await hears("lti.frameResize");
  const { x, y, width, height } = await page
    .frames()[1]
    .evaluate(() =>
      document
        .querySelector("maze-ways")
        .shadowRoot.querySelector(".stage")
        .getBoundingClientRect()
        .toJSON(),
    );
  await (await page.$("iframe")).click({ offset: { x: x + width / 2, y: y + height / 2 } });
  await hears("mazeways.solved");
});
