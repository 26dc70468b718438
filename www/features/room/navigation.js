// Going into the puzzle room, around it and out again. Every move only opens an address, and
// `loadPuzzle` then puts that address's puzzle in place.

/** @import { Store } from "../../core/store.js" */
/** @import { Entry } from "../../core/work/work.js" */
import { setSettings } from "../../core/actions.js";
import { leaveChallenge, open } from "../../core/history.js";
import { OPENING, sceneOfRoom } from "../../core/opening.js";
import { isPlaying, sceneOf } from "../../core/state.js";
import { idOf, isDaily, setWork } from "../../core/work/work.js";
import {
  asPlayed,
  dayOfEntry,
  entryClaimedBy,
  entryNamed,
  entryOf,
  KINDS,
  noteEntry,
  taskOf,
  titleOfEntry,
} from "../../play/supply.js";
import { findPart, reveal } from "../../ui/focus.js";
import { isStandalone } from "../../ui/page.js";
import { addressOf, LOBBY, readAddress } from "./address.js";

/**
 * The entry that the room shows. A puzzle's full link is played here too, unless it is in a set or has
 * been given another title.
 * @type {(state: State) => Entry | undefined}
 */
export function shownEntry(state) {
  const { doc } = state;
  if (doc.room) return entryOf(state) ?? readAddress(doc.room).entry;
  if (!isPlaying(state) || doc.set || !entryNamed(doc.title)) return undefined;
  return entryOf(state) ?? entryClaimedBy(doc);
}

/** @type {(store: Store) => void} Replaces the stand-in maze once the puzzle is known. This adds no entry to the tab's history. */
export function loadPuzzle(store) {
  const { doc, work } = store.state;
  const named = doc.room && !doc.challenge && readAddress(doc.room).entry;
  const task = named && taskOf(store, named);
  if (!task) return;
  const [id, entry] = [idOf(task), asPlayed(work, named)];
  const caption = { title: titleOfEntry(entry), note: KINDS[entry.kind].note, borrowed: true };
  store.act((state) => ({
    ...setWork(noteEntry(state, id, entry), { opened: { [id]: Date.now() } }),
    ...sceneOf({ ...task, ...caption, room: doc.room }),
  }));
}

/** @type {(state: State, entry: Entry) => State} */
export const openEntry = (state, entry) => open(state, sceneOfRoom(addressOf(entry)));

/** @type {(state: State) => State} After a daily puzzle, the calendar shows its month. */
export function openLobby(state) {
  const entry = shownEntry(state);
  const lobby = open(state, sceneOfRoom(LOBBY));
  return entry && isDaily(entry)
    ? setSettings(lobby, "calendar", { day: dayOfEntry(entry) })
    : lobby;
}

/** @type {(state: State) => State} Returns to the user's maze. Someone who came by a puzzle's link may have none yet. */
export function leaveRoom(state) {
  const left = open(state, state.outside ?? OPENING);
  const before = shownEntry(left) ? { ...leaveChallenge(left), future: [] } : left;
  return shownEntry(before) ? { ...before, ...OPENING } : before;
}

/** @type {(page: Page, action: (state: State) => State) => void} Changes the screen, and takes the focus to the top of the new one. */
export function go(page, action) {
  page.act(action);
  const top = findPart(page, ".room h2, .bar button");
  top?.focus({ preventScroll: true });
  if (isStandalone(page)) scrollTo(0, 0);
  else reveal(top);
}

/** @type {(page: Page) => void} */
export const enterRoom = (page) => go(page, openLobby);

/** @type {(page: Page, entry: Entry) => void} */
export const play = (page, entry) => go(page, (state) => openEntry(state, entry));
