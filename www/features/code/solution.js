// The user's code and its language. The browser keeps them for each problem, and no link holds them.

/** @import { JudgeInfo } from "../../../build/solver/solver.js" */
/** @import { Solution } from "../../core/work/work.js" */
/** @import { Language } from "../../sandbox/worker.js" */
import { chosenJudgeOf, mayEditRules } from "../../core/state.js";
import { SPARE_MARK, setWork } from "../../core/work/work.js";
import { addressesOf } from "../../ui/addresses.js";

export const LANGUAGE_NAMES = { python: "Python", javascript: "JavaScript" };

/** @type {[Language | "other", RegExp][]} Patterns that occur in only one of the languages. */
const SIGNS = [
  [
    "other",
    /^\s*(#include\s*[<"]|import java\.|package main$|using System|public:|public (static )?\w)/m,
  ],
  [
    "python",
    /^\s*((def|class|for|while|if|with) .*:\s*$|from [\w.]+ import |import \w+[ ,.\w]*$|print\(.*\)$)/m,
  ],
  ["javascript", /^\s*((const|let|var) [\w$[{]|(async )?function\b.*\(|console\.log\(|require\()/m],
];

/** @type {(state: State, judge?: string) => string} The storage key. An exercise with fixed rules is keyed by its problem alone, so all its embeds share the code. */
const keyOf = (state, judge = "") => `${mayEditRules(state) ? state.embedId : ""}/${judge}`;

/** @type {(state: State) => string} The key for the current problem. Until one is chosen, this is the key of the draft. */
const ownKeyOf = (state) => keyOf(state, chosenJudgeOf(state.doc));

/**
 * The code saved for the current problem. If there is none, this is the code that was last typed in
 * this playground.
 * @type {(state: State) => Solution | undefined}
 */
function solutionOf(state) {
  const { solutions } = state.work;
  const own = solutions[ownKeyOf(state)];
  if (own || !mayEditRules(state)) return own;
  const typedHere = Object.entries(solutions).flatMap(([key, solution]) =>
    solution && key.startsWith(keyOf(state)) ? [solution] : [],
  );
  return typedHere.sort((a, b) => b.time - a.time)[0] ?? solutions["/"];
}

/** @type {(page: Page) => void} Moves code that was pasted before a problem was chosen to that problem, unless the problem has its own. */
export function adoptDraft(page) {
  const { state } = page;
  const [{ solutions }, own, draft] = [state.work, ownKeyOf(state), keyOf(state)];
  if (mayEditRules(state) && solutions[draft] && !solutions[own] && !document.hidden)
    page.act(setWork, { solutions: { [own]: solutions[draft], [draft]: undefined } });
}

/** @type {(state: State) => string | undefined} The key of other code that could go here: the draft, or a spare from a migration. */
export function spareKeyOf(state) {
  const places = [ownKeyOf(state), ...(mayEditRules(state) ? [keyOf(state)] : [])];
  const [key] =
    Object.entries(state.work.solutions).find(
      ([key, spare]) =>
        places.includes(key.split(SPARE_MARK)[0]) &&
        spare?.code.trim() &&
        spare.code !== codeOf(state),
    ) ?? [];
  return key;
}

/** @type {(state: State, key: string) => State} */
export const swapSolution = (state, key) =>
  setWork(state, {
    solutions: { [key]: solutionOf(state), [ownKeyOf(state)]: state.work.solutions[key] },
  });

/** @type {(state: State) => string} */
export const codeOf = (state) => solutionOf(state)?.code ?? "";

/** @type {(text: string) => (Language | "other")[]} The languages whose patterns the text matches. */
function languagesIn(text) {
  const code = tidied(text);
  return SIGNS.filter(([, sign]) => sign.test(code)).map(([language]) => language);
}

/** @type {(text: string) => boolean} */
export const isProgram = (text) => languagesIn(text).length > 0;

/** @type {(code: string) => Language | "other" | undefined} The language, if exactly one matches. */
function recognise(code) {
  const [language, another] = languagesIn(code);
  return another ? undefined : language;
}

/** @type {(page: Page) => Language | "other" | undefined} The chosen or recognised language. If it is undefined, the user is asked. */
export function languageOf(page) {
  const { language, code = "" } = solutionOf(page.state) ?? {};
  if (code.trim()) return language ?? recognise(code);
  return language ?? (addressesOf(page).runner ? "python" : "javascript");
}

/** @type {(page: Page, change: Partial<Solution>) => void} */
export function setSolution(page, change) {
  const { state } = page;
  const before = { code: "", ...solutionOf(state) };
  // Pasting code that is clearly in another language cancels the chosen one.
  const pasted = recognise(change.code ?? "");
  const isAnother = pasted && pasted !== recognise(before.code) && pasted !== before.language;
  const solution = { ...before, ...(isAnother && { language: undefined }), ...change };
  page.act(setWork, { solutions: { [ownKeyOf(state)]: { ...solution, time: Date.now() } } });
}

/** @type {(judge: JudgeInfo | undefined, language?: string) => string} What an empty editor shows. */
export function exampleOf(judge, language) {
  const [name, parameters] = [judge?.functions[0], judge?.parameters.join(", ")];
  if (!judge) return "Paste your solution, in Python or JavaScript.";
  if (!name)
    return "Paste your whole program. It reads standard input, and prints the answer and nothing else.";
  return language === "javascript"
    ? `Paste your solution:\n\nvar ${name} = function (${parameters}) {\n    …\n};`
    : `Paste your solution:\n\nclass Solution:\n    def ${name}(self, ${parameters}):\n        …`;
}

/**
 * Removes what copying from a web page or a chat adds: zero-width characters, no-break spaces and
 * Markdown fences. Every line keeps its number.
 * @type {(code: string) => string}
 */
export const tidied = (code) =>
  code
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\u00a0", " ")
    .replace(/^```[\w+]* *$/gm, "");
