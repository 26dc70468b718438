import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, useSite } from "./site.js";

const open = useSite();

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE, deviceScaleFactor: 1 }],
]) {
  test(`axe finds no violation in any view or dialog: ${name}`, async (t) => {
    const { page, maze } = await open(t, { reducedMotion: "reduce", ...options });
    await page.evaluate(axe.source);
    const faults = [];
    async function audit(where) {
      // What is out of date is dimmed on purpose.
      await maze.element
        .locator("[data-status=asked]:visible")
        .first()
        .waitFor({ state: "hidden" });
      const { violations } = await maze.element.first().evaluate(async (element) => {
        const fades = element.shadowRoot.getAnimations();
        await Promise.allSettled(fades.map((fade) => fade.finished));
        return window.axe.run({ resultTypes: ["violations"] });
      });
      for (const { id, nodes } of violations)
        faults.push(
          ...nodes.map((node) => `${where}: ${id}: ${node.target} ${node.any[0]?.message}`),
        );
    }

    await maze.showsMoves(/./);
    await maze.unfold("More rules");
    await audit("Paths");
    await maze.unfold("More rules");
    await maze.press("Heat map");
    await audit("Heat map");
    for (const example of ["Filling the table", "Waves", "Dead ends"]) {
      await maze.pick("Examples", example);
      await maze.press("Step forward");
      await maze.shows("[data-status=shown] .scrubber span", /^1 of \d/);
      await audit(example);
    }
    await maze.press("Table");
    await maze.shows(".steps .remedy:visible", /right and down/);
    await audit("A refusal");

    await maze.press("Check");
    for (const [kind, text] of [
      ["A number", "0"],
      ["A table", "1"],
      ["A path", "DDRRRD"],
    ]) {
      await maze.press(kind);
      await maze.element.locator(".check textarea").fill(text);
      await maze.press("Check my answer");
      await maze.shows(".verdict p", /./);
      await audit(kind);
    }

    const openers = await maze.element.locator("[aria-haspopup=dialog]:visible").all();
    assert.ok(openers.length >= 4);
    for (const opener of openers) {
      await opener.click();
      for (const fold of await maze.element.locator("dialog[open] summary").all())
        await fold.click();
      await audit(await opener.textContent());
      await maze.keys("Escape");
    }
    const puzzles = await maze.element.getByLabel("Puzzles").locator("option").allTextContents();
    for (const kind of ["Guess", "Trace", "Sculpt"]) {
      await maze.pick(
        "Puzzles",
        puzzles.find((title) => title.startsWith(kind)),
      );
      await audit(kind);
    }
    await maze.pick("Examples", "Dead ends");
    await maze.press("Classroom");
    await maze.press("Present");
    await audit("Presenting");
    assert.deepEqual(faults, []);
  });
}
