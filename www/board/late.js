// Holds late-parts.js once it has loaded, so that the first screen's code can use it without importing it.

/** @import { lateParts } from "./late-parts.js" */

/** @type {Partial<typeof lateParts>} */
export const late = {};
