// Runs the user's code on one input at a time, starting a new sandbox whenever the last one has
// ended. The files that a language needs are downloaded on first use.

/** @import { JudgeInfo, Turn } from "../../../build/solver/solver.js" */
/** @import { Files, Language, Outcome, RunRequest } from "../../sandbox/worker.js" */
import { SIZES } from "../../../build/runner.js";
import { addressesOf, fetchDistFile } from "../../ui/addresses.js";
import { Sandbox } from "./sandbox.js";
import { tidied } from "./solution.js";

/** A large board gets more time, as Python in a browser is slower than on a judge's machine. */
const MS_PER_CELL = 0.02;
const MAX_CELLS = 1e6;
/** Python takes seconds to start, so its sandbox is kept this long for the next run. */
const IDLE_MS = 300_000;
/** On a board of up to this many cells, a correct recursion cannot overflow the browser's stack. */
const SHALLOW_CELLS = 400;

export const NO_PYTHON =
  "This copy of Mazeways does not include Python. Only JavaScript runs here. For Python, use a Mazeways site, or ask this page’s author to name one in the “site” attribute.";

const JAVASCRIPT_FILES = ["libraries.js"];
const PYTHON_FILES = Object.keys(SIZES).filter((name) => !JAVASCRIPT_FILES.includes(name));

/** @type {Files} */
const fetched = {};
/** @type {WeakMap<Page, Sandbox>} */
const pythons = new WeakMap();

/** @typedef {{ judge: JudgeInfo, code: string, language: Language, seconds: number }} Source `seconds` is the time limit on a small board. */

/**
 * @param {string} folder
 * @param {string[]} names
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
async function fetchFiles(folder, names, onProgress, signal) {
  const missing = names.filter((name) => !fetched[name]);
  // The sizes come from the build, since a server that compresses may send no length.
  const total = missing.reduce((sum, name) => sum + SIZES[name], 0);
  let done = 0;
  /** @param {string} name */
  async function download(name) {
    const { body } = await fetchDistFile(folder + name, signal);
    const counter = new TransformStream({
      transform(chunk, stream) {
        done += chunk.length;
        onProgress(done / total);
        stream.enqueue(chunk);
      },
    });
    fetched[name] = new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  }
  await Promise.all(missing.map(download));
  return Object.fromEntries(names.map((name) => [name, fetched[name]]));
}

export class Program {
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {Files} */
  #files = {};
  /** @type {string | undefined} The arguments of the last small test. */
  #before;
  #page;
  #source;
  #signal;

  /**
   * @param {Page} page
   * @param {Source} source
   * @param {AbortSignal} signal Aborting it ends the program at once.
   */
  constructor(page, source, signal) {
    this.#page = page;
    this.#source = source;
    this.#signal = signal;
    if (source.language === "python") this.#sandbox = pythons.get(page);
    signal.addEventListener("abort", () => this.#sandbox?.end());
  }

  /** @param {(fraction: number) => void} onProgress */
  async fetch(onProgress) {
    const [{ runner }, { language }] = [addressesOf(this.#page), this.#source];
    /** @type {(folder: string, names: string[]) => Promise<Files>} */
    const get = (folder, names) => fetchFiles(folder, names, onProgress, this.#signal);
    if (language === "python") {
      if (!runner) throw new Error(NO_PYTHON);
      this.#files = await get(runner, PYTHON_FILES).catch(() => {
        throw new Error(
          `Python could not be fetched from \`${runner}\`. It needs a connection, and a server that has that folder and lets this page read it (CORS). JavaScript runs without it.`,
        );
      });
    } else if (runner) {
      // Most code needs no library. Code that does is told which one is missing.
      this.#files = await get(runner, JAVASCRIPT_FILES).catch(() => ({}));
    }
  }

  async start() {
    this.#signal.throwIfAborted();
    if (this.#sandbox?.isUsable) return this.#sandbox;
    const [root, { language }] = [this.#page.host.shadowRoot, this.#source];
    this.#sandbox = new Sandbox();
    if (language === "python") pythons.set(this.#page, this.#sandbox);
    await this.#sandbox.start(/** @type {ShadowRoot} */ (root), language, this.#files);
    return this.#sandbox;
  }

  /** @type {(turn: Turn) => Promise<Outcome | undefined>} Returns undefined if the browser's stack was too small for this input. */
  async run({ stage, input, arguments: values, cells }) {
    const { judge, code, seconds } = this.#source;
    const limitMs = seconds * 1000 + MS_PER_CELL * Math.min(cells, MAX_CELLS);
    /** @param {RunRequest["before"]} [before] */
    const attempt = async (before) => {
      const task = { code: tidied(code), input, functions: judge.functions, arguments: values };
      return (await this.start()).run({ ...task, before }, limitMs);
    };
    const alone = await attempt();
    if (cells > SHALLOW_CELLS) return alone.overflowed ? undefined : alone;
    if (!alone.returned) return alone;
    // A site runs many tests in one process, so state left over from the last test must not matter.
    const after = this.#before ? await attempt(this.#before) : alone;
    if (after.ending !== "out-of-time" && !after.gap && after.answer !== alone.answer)
      return { ...after, ending: "left-over", cause: alone.answer, line: undefined };
    if (stage === "testing") this.#before = values;
    return alone;
  }

  release() {
    this.#sandbox?.endIn(this.#source.language === "python" ? IDLE_MS : 0);
  }
}
