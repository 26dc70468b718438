// The main uses of the page, in each browser. A missing one is skipped, unless REQUIRED_BROWSERS names it.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { encodeLink, init } from "../../dist/mazeways.js";
import { host, listener } from "./host.js";
import { PATIENCE_MS, serve } from "./site.js";
import { browsers } from "./webdriver.js";

/** The selectors, labels and colours that these tests rely on. */
const PAGE = {
  stage: ".stage",
  count: ".count[data-status=answered] .figure",
  notice: ".notice",
  shareButton: "Share",
  link: "dialog pre",
  code: ".cm-content",
  told: ".running .narration",
  // The light theme's colour, and then the dark theme's.
  floor: ["fffefb", "20252e"],
  wall: ["323a4b", "67738b"],
};

/** A browser's tab, or its current frame, with one `<maze-ways>` in it. */
class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs `script` in the page until it returns a truthy value. */
  until(what, script, ...inputs) {
    const attempt = () => this.driver.executeScript(script, ...inputs);
    return this.driver.wait(attempt, PATIENCE_MS, `Waiting for ${what}`);
  }

  /** Waits for a visible part of the element, holding this text if one is given. */
  part(selector, text = "") {
    const find = (selector, text) =>
      [...(document.querySelector("maze-ways")?.shadowRoot?.querySelectorAll(selector) ?? [])].find(
        (part) => part.getClientRects().length > 0 && part.textContent.includes(text),
      );
    return this.until(`${selector} ${text}`, find, selector, text);
  }

  /** A real press of the mouse, in the middle of a part. */
  async click(selector, text) {
    const origin = await this.part(selector, text);
    await this.driver.actions().move({ origin }).press().release().perform();
  }

  /** Waits until the stacked canvases show one of these colours on a hundredth of their area. */
  async paints(what) {
    const shows = (stage, colours) => {
      const side = 100;
      const context = new OffscreenCanvas(side, side).getContext("2d");
      for (const canvas of stage.querySelectorAll("canvas")) {
        if (canvas.width && canvas.height) context.drawImage(canvas, 0, 0, side, side);
      }
      const pixels = new DataView(context.getImageData(0, 0, side, side).data.buffer);
      const wanted = colours.map((colour) => Number(`0x${colour}ff`));
      const seen = Array.from({ length: side * side }, (_, index) => pixels.getUint32(4 * index));
      return seen.filter((pixel) => wanted.includes(pixel)).length >= side;
    };
    await this.until(`the ${what}'s colour`, shows, await this.part(PAGE.stage), PAGE[what]);
  }

  hears(subject) {
    const heard = (subject) => window.heard.some((message) => message.subject === subject);
    return this.until(subject, heard, subject);
  }
}

const FLOWS = {
  async "draws, counts, shares and reloads"(tab, site) {
    await tab.driver.get(`${site}#${encodeLink({ size: [5, 5] })}`);
    await tab.part(PAGE.count, "8,512");
    await tab.click(PAGE.stage);
    await tab.part(PAGE.count, "1,456");
    const link = `${site}#${encodeLink({ size: [5, 5], walls: [[2, 2]] })}`;
    await tab.click("button", PAGE.shareButton);
    await tab.part(PAGE.link, link);
    await tab.until("the link in the address bar", (link) => location.href === link, link);
    await tab.driver.navigate().refresh();
    await tab.part(PAGE.count, "1,456");
  },

  async "paints the floor and the walls"(tab, site) {
    await tab.driver.get(`${site}index.html#${encodeLink({ grid: ["S.#", "#..", "#.G"] })}`);
    await tab.paints("floor");
    await tab.paints("wall");
  },

  async "makes worksheets and a Moodle bank"(tab, site) {
    await tab.driver.get(`${site}#${encodeLink({ size: [4, 4] })}`);
    await tab.part(PAGE.count, "184");
    const keepFiles = () => {
      window.files = [];
      URL.createObjectURL = (file) => file.text().then((text) => window.files.push(text));
      window.open = HTMLAnchorElement.prototype.click = () => true;
    };
    for (const name of [PAGE.shareButton, "A maze for each student"])
      await tab.click("button", name);
    await (await tab.part("textarea")).sendKeys("2");
    await tab.part("button", "Moodle XML");
    await tab.driver.executeScript(keepFiles);
    for (const name of ["Worksheets", "Moodle XML"]) await tab.click("button", name);
    const [sheets, bank] = await tab.until("both files", () => window.files[1] && window.files);
    assert.equal(sheets.match(/<img alt="The maze" src="data:image\/svg/g).length, 2);
    assert.equal(bank.match(/&lt;pre&gt;S.*?encoding="base64">iVBOR/gs).length, 2);
  },

  async "runs Python and JavaScript, with no way out"(tab, site, t) {
    const { heard, tries } = await listener(t);
    const script = JSON.stringify(tries);
    await tab.driver.get(`${site}#${encodeLink({ size: [2, 2] }, { judge: "cses-1638" })}`);
    await tab.part(PAGE.count);
    await tab.click("button", "Check");
    await tab.click("button", "My code");
    for (const [code, told] of [
      ["const n = 1;\nn.x.y;", "Line 2: TypeError"],
      ["const n = 1;\nconst = 2;\nn;", "Line 2: SyntaxError"],
      [`const tried = eval(${script});\nthrow tried;`, "origin null, reached nothing"],
      ["print(7)", "Yours: 7"],
    ]) {
      const paste = (field, text) => {
        field.focus();
        document.execCommand("selectAll");
        return document.execCommand("insertText", false, text);
      };
      await tab.until("the code to be typed", paste, await tab.part(PAGE.code), code);
      await tab.part(PAGE.told, "Runs it");
      await tab.click(".run");
      await tab.part(PAGE.told, told);
    }
    assert.deepEqual(heard, []);
  },

  async "says what a host's policy must allow"(tab, site, t) {
    const element = `<script src="${site}maze-ways.js"></script><maze-ways>S..\n...\n..G</maze-ways>`;
    const openUnder = async (more) => {
      const policy = `script-src 'self' ${site} ${more}`;
      await tab.driver.get(await host(t, element, { "content-security-policy": policy }));
    };
    await openUnder("");
    await tab.part(PAGE.notice, "'wasm-unsafe-eval'");
    await openUnder("'wasm-unsafe-eval'");
    await tab.part(PAGE.notice, "worker-src blob:");
    await openUnder("'wasm-unsafe-eval'; worker-src blob:");
    await tab.part(PAGE.count, "12");
  },

  async "is solved in a sandboxed frame"(tab, site, t) {
    const challenge = { kind: "sculpt", walls: 1, paths: 2n };
    const link = `${site}#${encodeLink({ size: [3, 3] }, { challenge })}`;
    const frame = `<iframe sandbox="allow-scripts" width="400" height="640" src="${link}"></iframe>`;
    await tab.driver.get(await host(t, frame));
    await tab.hears("lti.frameResize");
    await tab.driver.switchTo().frame(0);
    await tab.click(PAGE.stage);
    await tab.driver.switchTo().defaultContent();
    await tab.hears("mazeways.solved");
  },
};

const required = process.env.REQUIRED_BROWSERS?.split(",").filter(Boolean) ?? [];
const names = browsers.map(({ name }) => name);
for (const name of required) assert.ok(names.includes(name), `There is no browser "${name}".`);

before(() => init());

for (const { name, binary, missing, start } of browsers) {
  const skip = !required.includes(name) && missing;
  test(binary ? `${name} at ${binary}` : name, { skip }, async (t) => {
    assert.ok(!missing, missing);
    const site = await serve();
    t.after(site.stop);
    const driver = await start(t);
    t.diagnostic(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    for (const [title, flow] of Object.entries(FLOWS)) {
      await t.test(title, (t) => flow(new Tab(driver), site.url, t));
    }
  });
}
