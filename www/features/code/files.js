// Downloads the files that a language needs. They are next to the page's script, and are fetched on
// first use.

/** @import { Files } from "../../sandbox/worker.js" */
import { SIZES } from "../../../build/runner.js";
import { fetchDistFile } from "../../ui/addresses.js";

/** @type {Files} */
const fetched = {};

export const JAVASCRIPT_FILES = ["libraries.js"];
export const PYTHON_FILES = Object.keys(SIZES).filter((name) => !JAVASCRIPT_FILES.includes(name));

/**
 * @param {string} folder
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
export async function fetchFiles(folder, names, onProgress, signal) {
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
