/** @import { Panel, Playground } from "../playground.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { asReason } from "../panels/count.js";
import { counted, grouped, readWhole } from "../panels/numbers.js";
import { createProgress } from "../panels/progress.js";
import { toState } from "../state/state.js";
import { attemptOf, isUnderWay, restarted } from "./attempt.js";
import { KIND_NAMES, nextChallenge } from "./built-in.js";

/**
 * Where the attempt stands, and the last thing to say of it.
 * @type {(playground: Playground) => [standing: string, message?: string]}
 */
function wordsFor({ state, count, playing: { sculpture, hint, why } }) {
  const { cells, guess, solved, message } = attemptOf(state);
  const [failure] = [sculpture.result, hint.result].filter((each) => each.status === "failed");
  const said = failure ? asReason(failure.message) : message;
  if (guess !== undefined) {
    const miss = count === undefined ? "" : guess < count ? ": too few" : ": too many";
    const standing = solved ? "Solved! Exactly right." : `You guessed ${grouped(guess)}${miss}.`;
    return [standing, why.value];
  }
  if (solved) return ["Solved!", said];
  switch (state.challenge?.kind) {
    case "sculpt": {
      const left = sculpture.value?.count;
      const walls = `${cells.length} of ${counted(state.challenge.walls, "wall")} placed.`;
      return [left === undefined ? "Counting…" : `${counted(left, "path")} now`, said ?? walls];
    }
    case "trace":
      return [cells.length > 1 ? counted(cells.length - 1, "move") : "Draw your path", said];
    default:
      return ["What do you predict?"];
  }
}

/**
 * The card in which a challenge is played.
 * @type {(playground: Playground) => Panel}
 */
export function createChallenge(playground) {
  const element = html(`
    <section class="challenge" aria-label="Challenge">
      <p class="kind"></p>
      <div role="status"><p class="standing"></p><p class="remark"></p></div>
      <div class="actions">
        <input aria-label="Your guess" placeholder="Your guess" inputmode="numeric" autocomplete="off">
        <button class="primary">Check</button>
        <button>Hint</button>
        <button class="primary">Next puzzle</button>
        <button>Start over</button>
        <button>Explore this maze</button>
      </div>
    </section>`);
  const [kind, standing, remark] = element.querySelectorAll("p");
  const field = find(element, "input", HTMLInputElement);
  const [check, hint, next, again, explore] = element.querySelectorAll("button");
  const { playing } = playground;
  const bars = [
    createProgress(playing.sculpture, { name: "Counting", again: "Count again" }),
    createProgress(playing.hint, { name: "Finding a hint", again: "Look again" }),
  ];
  element.append(...bars.map((bar) => bar.element));

  // A form would do this, but a sandboxed frame may not submit one.
  function submit() {
    const guess = readWhole(field.value);
    field.setCustomValidity(guess === undefined ? "Type a whole number, such as 12." : "");
    if (!field.reportValidity()) return;
    playground.open({ ...playground.state, attempt: { cells: [], guess }, unasked: false });
    again.focus();
  }
  check.addEventListener("click", submit);
  field.addEventListener("keydown", (event) => {
    field.setCustomValidity("");
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  });
  hint.addEventListener("click", () => playing.askForHint());
  again.addEventListener("click", () => playground.open(restarted(playground.state)));
  next.addEventListener("click", () => {
    const scene = nextChallenge(playground.state);
    if (scene) playground.open(toState(scene));
  });
  explore.addEventListener("click", () => playground.changeRules((maze) => maze));

  /** @type {(...inputs: unknown[]) => void} */
  const clearField = whenChanged(() => {
    field.value = "";
  });
  return {
    element,
    render() {
      const { state, mayOpen } = playground;
      const { challenge } = state;
      element.hidden = !challenge;
      if (!challenge) return;
      const [attempt, underWay] = [attemptOf(state), isUnderWay(state)];
      const words = wordsFor(playground);
      clearField(challenge, underWay);
      element.classList.toggle("solved", Boolean(attempt.solved));
      remark.classList.toggle("refused", Boolean(attempt.refused));
      setText(kind, KIND_NAMES[challenge.kind]);
      setText(standing, words[0]);
      setText(remark, words[1] ?? "");
      field.hidden = check.hidden = !underWay || challenge.kind !== "guess";
      hint.hidden = !underWay || challenge.kind !== "trace";
      again.hidden = !check.hidden;
      next.hidden = underWay || !mayOpen || !nextChallenge(state);
      explore.hidden = underWay || !mayOpen;
      for (const bar of bars) bar.render();
    },
  };
}
