// A stand-in for Node's `fs`. Reading any file that the program has not written gives the test's
// input.

/** @import { Write } from "./console.js" */
/** @import { Defer } from "./timers.js" */
import { Stdin } from "./stdin.js";

/** @typedef {string | number} FileId A path or a descriptor. */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @type {(data: unknown) => string} */
export const textOf = (data) => (data instanceof Uint8Array ? decoder.decode(data) : String(data));

/**
 * @param {string} input
 * @param {{ print: Write, complain: Write, count: Write, defer: Defer, Buffer?: { from: (text: string) => Uint8Array } }} node
 * `count` is called with all text written to files, so that it counts towards the limit on output.
 */
export function createFs(input, { print, complain, count, defer, Buffer }) {
  /** @type {Map<string, string>} The text of each file that has been written. */
  const written = new Map();
  /** @type {{ path: string, position: number, bytes?: Uint8Array }[]} By descriptor. */
  const opened = ["stdin", "stdout", "stderr"].map((it) => ({ path: `/dev/${it}`, position: 0 }));
  /** @type {Record<string, Write | undefined>} */
  const streams = { "/dev/stdout": print, "/dev/stderr": complain };
  /** @param {FileId} file */
  const pathOf = (file) => (typeof file === "number" ? opened[file].path : file);
  /** @param {FileId} file */
  const contentOf = (file) => written.get(pathOf(file)) ?? input;

  /** @type {(file: FileId, options?: any) => string | Uint8Array} */
  function readFileSync(file, options) {
    const rest = typeof file === "number" && opened[file].bytes?.subarray(opened[file].position);
    const text = rest ? decoder.decode(rest) : contentOf(file);
    if (typeof options === "string" || options?.encoding) return text;
    return Buffer?.from(text) ?? Object.assign(encoder.encode(text), { toString: () => text });
  }

  /** @type {(descriptor: number, buffer: Uint8Array, ...range: any[]) => number} */
  function readSync(descriptor, buffer, ...range) {
    const file = opened[descriptor];
    file.bytes ??= encoder.encode(contentOf(descriptor));
    const { offset, length, position } = rangeOf(buffer, range);
    const start = position ?? file.position;
    const part = file.bytes.subarray(start, start + length);
    buffer.set(part, offset);
    if (position === undefined) file.position += part.length;
    return part.length;
  }

  /** @type {(file: FileId, data: unknown) => void} */
  function appendFileSync(file, data) {
    const [path, text] = [pathOf(file), textOf(data)];
    (streams[path] ?? count)(text);
    if (!streams[path]) written.set(path, (written.get(path) ?? "") + text);
  }

  /** @type {(file: FileId, data: unknown, options?: { flag?: string }) => void} */
  function writeFileSync(file, data, options) {
    if (typeof file === "string" && !options?.flag?.includes("a")) written.delete(file);
    appendFileSync(file, data);
  }

  /** @type {(descriptor: number, data: string | Uint8Array, ...range: any[]) => number} */
  function writeSync(descriptor, data, ...range) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const { offset, length } = rangeOf(bytes, typeof data === "string" ? [] : range);
    appendFileSync(descriptor, bytes.subarray(offset, offset + length));
    return length;
  }

  /** @type {(path: string, flags?: unknown) => number} */
  function openSync(path, flags) {
    if (String(flags).includes("w")) writeFileSync(path, "");
    return opened.push({ path, position: 0 }) - 1;
  }

  /** @type {(file: FileId, options?: any) => Stdin} */
  const createReadStream = (file, options) =>
    Stdin.create((encoding) => readFileSync(file, encoding), defer).setEncoding(
      typeof options === "string" ? options : options?.encoding,
    );

  const fs = {
    readFileSync,
    /** @type {(file: FileId, ...rest: any[]) => void} The callback may follow an encoding. */
    readFile: (file, ...rest) => void defer(rest.pop(), null, readFileSync(file, rest[0])),
    readSync,
    createReadStream,
    appendFileSync,
    writeFileSync,
    writeSync,
    openSync,
    closeSync() {},
  };
  return { fs, written };
}

/**
 * Node takes these three one by one, or in an object. No position means the file's current one.
 * @type {(buffer: Uint8Array, range: any[]) => { offset: number, length: number, position?: number }}
 */
function rangeOf(buffer, range) {
  const [offset, length, position] =
    range[0] instanceof Object ? [range[0].offset, range[0].length, range[0].position] : range;
  return {
    offset: offset ?? 0,
    length: length ?? buffer.length - (offset ?? 0),
    position: position === null || !(position >= 0) ? undefined : Number(position),
  };
}
