// The entry of the site's second step. It imports the first, which has already run, so that the
// bundler puts all of the first step in the one file that they share. One file compresses better than two.

import "./site.js";

export * from "./element/rest.js";
