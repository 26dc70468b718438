// The puzzle room, which takes the editor's place. It shows either the lobby or one puzzle.

/** @import { createBoard } from "../../board/board.js" */
/** @import { PlayerInput } from "../../board/strokes.js" */
/** @import { Tracing } from "./puzzle.js" */
import { html } from "lit-html";
import { noteUnsolved } from "./finish.js";
import { followFocus } from "./focus.js";
import { lobby } from "./lobby.js";
import { loadPuzzle, shownEntry } from "./navigation.js";
import { puzzleScreen } from "./puzzle.js";

/** @type {(page: Page) => void} Runs before each draw. */
export function followRoom(page) {
  loadPuzzle(page);
  noteUnsolved(page);
  followFocus(page);
}

/**
 * A puzzle is played as any Trace is, so the room is handed that feature's words and gestures.
 * @param {{ tracing: Tracing, playerInput: (page: Page) => PlayerInput | undefined }} trace
 * @returns {(page: Page, board: ReturnType<typeof createBoard>) => Markup} Returns nothing outside the room.
 */
export const room =
  ({ tracing, playerInput }) =>
  (page, board) => {
    const entry = shownEntry(page.state);
    if (!entry && !page.state.doc.room) return undefined;
    const drawBoard = () => board({ player: playerInput(page) });
    return html`<div class="room">
      <div class="unseen"><slot name="brand"></slot></div>
      ${entry ? puzzleScreen(page, entry, tracing, drawBoard) : lobby(page)}
    </div>`;
  };
