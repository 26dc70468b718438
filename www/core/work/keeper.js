// Reads and writes the user's work in the browser's storage. Nothing else touches those items.
//
// Each record is a separate item, so two tabs that change different records do not overwrite each
// other. A tab writes a record as soon as it changes, and reads what other tabs have written. Any of
// this may fail, since the storage may be full or blocked, and an item may be damaged.

import { orNothing } from "../errors.js";
/** @import { RecordKind, Work } from "./work.js" */
import { workOfOldItem } from "./migrate.js";
import { merged, NO_WORK, RECORD_KINDS } from "./work.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** The number is the version of the records. A change to them needs a new one, and a migration. */
const PREFIX = "mazeways.work-1.";

/** @type {(kind: RecordKind) => Area} Students' names and answers do not outlast the tab. */
const storageAreaOf = (kind) => (kind === "homework" ? "sessionStorage" : "localStorage");

export class Keeper {
  work = NO_WORK;
  /** What the storage holds. It lags behind the work while the storage is full or blocked. */
  #saved = NO_WORK;
  #browser;

  /** @param {Record<Area, Storage>} browser In a sandboxed frame, even reading these properties throws. */
  constructor(browser) {
    this.#browser = browser;
    this.read();
    this.migrate(workOfOldItem);
  }

  /**
   * Loads the records that have changed in the storage. The others are left alone, even if unsaved.
   * @param {string | null} [name] If one item is known to have changed, only its kind is read.
   */
  read(name) {
    for (const kind of RECORD_KINDS) {
      const prefix = `${PREFIX}${kind}.`;
      if (name && !name.startsWith(prefix)) continue;
      const [items, saved] = [this.#items(storageAreaOf(kind), prefix), this.#saved[kind]];
      const changed = Object.keys({ ...saved, ...items })
        .filter((key) => items[key] !== JSON.stringify(saved[key]))
        .map((key) => [key, orNothing(() => JSON.parse(items[key]))]);
      if (changed.length === 0) continue;
      const change = { [kind]: Object.fromEntries(changed) };
      [this.work, this.#saved] = [merged(this.work, change), merged(this.#saved, change)];
    }
  }

  /**
   * A record that cannot be written keeps its old value in the storage, and is tried again next time.
   * @param {Work} work
   * @returns {boolean} Whether all of it is saved.
   */
  write(work) {
    const before = this.#saved;
    this.work = work;
    this.#saved = work;
    for (const kind of RECORD_KINDS.filter((kind) => work[kind] !== before[kind])) {
      for (const key of Object.keys({ ...before[kind], ...work[kind] })) {
        if (work[kind][key] === before[kind][key] || this.#put(kind, key)) continue;
        this.#saved = merged(this.#saved, { [kind]: { [key]: before[kind][key] } });
      }
    }
    return this.#saved === work;
  }

  /** @type {(kind: RecordKind, key: string) => boolean} */
  #put(kind, key) {
    const [name, record] = [`${PREFIX}${kind}.${key}`, this.work[kind][key]];
    try {
      if (record === undefined) this.#browser[storageAreaOf(kind)].removeItem(name);
      else this.#browser[storageAreaOf(kind)].setItem(name, JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  }

  /** @type {(area: Area, prefix: string) => Record<string, string>} The items whose names have this prefix, keyed by the rest of the name. */
  #items(area, prefix) {
    const storage = orNothing(() => this.#browser[area]);
    if (!storage) return {};
    const names = Object.keys(storage).filter((name) => name.startsWith(prefix));
    return Object.fromEntries(names.map((name) => [name.slice(prefix.length), storage[name]]));
  }

  /**
   * Replaces an older release's items with records. An item is deleted only once its records are
   * saved, and it never overwrites a newer record.
   * @param {(name: string, text: string, work: Work) => Partial<Work> | undefined} convert
   */
  migrate(convert) {
    for (const area of /** @type {Area[]} */ (["localStorage", "sessionStorage"])) {
      for (const [name, text] of Object.entries(this.#items(area, "mazeways."))) {
        const old = orNothing(() => convert(name, text, this.work));
        if (old && this.write(merged(old, this.work)))
          this.#browser[area].removeItem(`mazeways.${name}`);
      }
    }
  }
}
