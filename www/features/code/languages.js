// The languages that run in the page: how each is recognised, and how its files are fetched on first use.

/** @import { Files, Language } from "../../sandbox/worker.js" */
import { SIZES } from "../../../build/runner.js";
import { addressesOf, fetchDistFile } from "../../ui/addresses.js";
import { LANGUAGE_NAMES } from "../../ui/languages.js";

/** @type {[Language | "other", RegExp][]} Patterns that occur in only one of the languages. */
const SIGNS = [
  [
    "cpp",
    /^\s*(#\s*include\s*[<"]|using namespace \w+;|(class \w+\s*{\s*)?public\s*:|int main\s*\()|\bvector<\w+/m,
  ],
  ["other", /^\s*(import java\.|package main$|using System|public (static )?\w)/m],
  [
    "python",
    /^\s*((def|class|for|while|if|with) .*:\s*$|from [\w.]+ import |import \w+[ ,.\w]*$|print\(.*\)$)/m,
  ],
  ["javascript", /^\s*((const|let|var) [\w$[{]|(async )?function\b.*\(|console\.log\(|require\()/m],
];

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

/** @type {(text: string) => (Language | "other")[]} The languages whose patterns the text matches. */
function languagesIn(text) {
  const code = tidied(text);
  const found = SIGNS.filter(([, sign]) => sign.test(code)).map(([language]) => language);
  // C++ has `const` too, so it also matches JavaScript's pattern.
  return found.includes("cpp") ? ["cpp"] : found;
}

/** @type {(text: string) => boolean} */
export const isProgram = (text) => languagesIn(text).length > 0;

/** @type {(code: string) => Language | "other" | undefined} The language, if exactly one matches. */
export function recognise(code) {
  const [language, another] = languagesIn(code);
  return another ? undefined : language;
}

/** @type {(page: Page, language: Language) => string | undefined} Why this copy of the page cannot run the language, if it cannot. */
export function whyLacking(page, language) {
  if (language === "javascript" || addressesOf(page).runner) return undefined;
  const name = LANGUAGE_NAMES[language];
  return `This copy of Mazeways does not include ${name}. Only JavaScript runs here. For ${name}, use a Mazeways site, or ask this page’s author to name one in the “site” attribute.`;
}

/** @type {Files} By their paths in `runner/`. */
const fetched = {};

/** @type {(language: Language) => string[]} */
const missingOf = (language) => Object.keys(SIZES[language]).filter((path) => !fetched[path]);

/** @type {(language: Language) => number} The sizes come from the build, since a server that compresses may send no length. */
export const bytesToFetch = (language) =>
  missingOf(language).reduce((sum, path) => sum + SIZES[language][path], 0);

/** @type {(folder: string, language: Language, onProgress: (fraction: number) => void, signal: AbortSignal) => Promise<Files>} */
async function download(folder, language, onProgress, signal) {
  const total = bytesToFetch(language);
  let done = 0;
  /** @param {string} path */
  async function downloadOne(path) {
    const { body } = await fetchDistFile(folder + path, signal);
    const counter = new TransformStream({
      transform(chunk, stream) {
        done += chunk.length;
        onProgress(done / total);
        stream.enqueue(chunk);
      },
    });
    fetched[path] = new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  }
  await Promise.all(missingOf(language).map(downloadOne));
  const paths = Object.keys(SIZES[language]);
  return Object.fromEntries(paths.map((path) => [path.replace(/.*\//, ""), fetched[path]]));
}

/** @type {(page: Page, language: Language, onProgress: (fraction: number) => void, signal: AbortSignal) => Promise<Files>} The files, by their names. */
export async function fetchFiles(page, language, onProgress, signal) {
  const { runner } = addressesOf(page);
  const files =
    runner && (await download(runner, language, onProgress, signal).catch(() => undefined));
  // Most JavaScript needs no library. Code that does is told which one is missing.
  if (files || language === "javascript") return files || {};
  const absent =
    language === "cpp" ? " The npm package leaves the compiler out, for its size." : "";
  throw new Error(
    whyLacking(page, language) ??
      `${LANGUAGE_NAMES[language]} could not be fetched from \`${runner}\`. It needs a connection, and a server that has that folder and lets this page read it (CORS).${absent} JavaScript runs without it.`,
  );
}
