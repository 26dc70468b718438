// The entry of the site. It carries only what the first screen needs: the board, the question, the count
// and the paths, with a small build of the solver. site-rest.js is fetched afterwards.

import workerSource from "inline:core/solver/small-worker.js";
import { decompress } from "fzstd";
import instantiate, { initSync } from "../build/small/solver.js";
import compressed from "../build/small/solver.zst";
import { defineElement } from "./element/element.js";
import { loader } from "./element/loader.js";
import { Solver } from "./element/solver.js";

const bytes = () => /** @type {Uint8Array<ArrayBuffer>} */ (decompress(compressed));

// The build gives the second step a name with a hash in it, and writes that into the page.
const restPath = document.querySelector("script[data-rest]")?.getAttribute("data-rest");

/** @param {number} attempt A browser remembers that an import failed, so each attempt has its own address. */
async function fetchRest(attempt) {
  const rest = await import(new URL(`${restPath}?${attempt}`, document.baseURI).href);
  await rest.solver.load();
  return rest;
}

loader.startSmall(new Solver({ bytes, instantiate, initSync, workerSource }), fetchRest);
defineElement();
