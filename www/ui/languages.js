// The programming languages that run in the page, by name.

/** @import { Language } from "../sandbox/worker.js" */

/** @type {Record<Language, string>} */
export const LANGUAGE_NAMES = { python: "Python", javascript: "JavaScript", cpp: "C++" };

export const LANGUAGES = /** @type {Choice<Language>[]} */ (
  /** @type {unknown} */ (Object.entries(LANGUAGE_NAMES))
);
