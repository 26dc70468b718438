// Playing a Guess.

/** @import { Words } from "./card.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { refuse, setSettings } from "../../core/actions.js";
import { askCount, unitOf } from "../../core/answers.js";
import { commit } from "../../core/history.js";
import { brief, readWhole } from "../../core/numbers.js";
import { attemptOf, caseOf, settingsOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { progress } from "../../ui/results.js";

/** @type {(page: Page) => Words} */
export function guessing(page) {
  const { guess } = attemptOf(page.state);
  if (guess !== undefined) return afterGuess(page, guess);
  const { text } = settingsOf(page.state, "guess", { text: "" });
  // A form would do this, but a sandboxed frame may not submit one.
  function submit() {
    const guess = readWhole(text);
    if (guess === undefined) return page.act(refuse, "Type a whole number, such as 12.");
    page.act(commit, { attempt: { cells: [], guess } });
    page.act(setSettings, "guess", { text: "" });
  }
  const field = html`<input aria-label="Your guess" placeholder="Your guess" inputmode="numeric"
    autocomplete="off" .value=${live(text)}
    @input=${(/** @type {FieldEvent} */ { target }) => page.act(setSettings, "guess", { text: target.value })}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit()}>`;
  return {
    standing: "How many are there?",
    remark: `You have one guess at the number of ${unitOf(caseOf(page.state))}.`,
    actions: [field, button("Check", submit, { look: "primary" })],
  };
}

/** @type {(page: Page, guess: bigint) => Words} */
function afterGuess(page, guess) {
  const [query, puzzle] = [askCount(page), caseOf(page.state)];
  const count = query.value?.count;
  if (count === undefined) {
    const actions = progress(query, "Counting");
    return { standing: `You guessed ${brief(guess)}.`, remark: query.error?.message, actions };
  }
  const miss = `${brief(guess)} is too ${guess < count ? "few" : "many"}: it is ${brief(count)}.`;
  const standing = guess === count ? `Solved! It is ${brief(count)}.` : miss;
  return { standing, remark: page.ask("whyCount", { puzzle }).value };
}
