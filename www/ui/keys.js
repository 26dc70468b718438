// Keyboard shortcuts that work anywhere in the playground, and the keys of a presenter's clicker.

/** @import { View } from "./page.js" */
import { openDialog } from "../core/actions.js";
import { redo, undo } from "../core/history.js";
import { happensIn, inputRootOf, isTyping } from "./page.js";

/** @type {Record<string, number | undefined>} The keys that clickers send, and the direction in which each steps. */
const CLICKS = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  " ": 1,
};

/** The controls that have a use of their own for Space, and those that have one for the arrows. */
const USES_SPACE = "[role=application], select, button, [type=checkbox]";
const USES_ARROWS = "[role=application], select, [role=listbox], [type=range]";

/**
 * @param {Page} page
 * @param {() => View | undefined} viewOf
 * @param {() => void} stopPresenting
 * @param {AbortSignal} signal
 */
export function watchKeys(page, viewOf, stopPresenting, signal) {
  // A presenter who clicks a button or draws a wall leaves the focus there without meaning to, and
  // then picks up the clicker. So a control keeps its keys only if it was reached with Tab.
  let focusedByPointer = false;
  const onPointerDown = () => (focusedByPointer = Boolean(page.state.moment.presenting));
  addEventListener("pointerdown", onPointerDown, { signal, capture: true });

  /** @type {(event: KeyboardEvent) => boolean} */
  const belongsToControl = (event) =>
    isTyping(event) ||
    (!focusedByPointer && happensIn(event, event.key === " " ? USES_SPACE : USES_ARROWS));

  /** @type {(event: KeyboardEvent) => (() => void) | undefined} A clicker's action, which takes priority over the focused control. */
  function clickerAction(event) {
    const [view, by, { presenting }] = [viewOf(), CLICKS[event.key], page.state.moment];
    if (presenting && event.key === "Escape") return stopPresenting;
    const pages = event.key.startsWith("Page");
    const clicks = presenting
      ? pages || !belongsToControl(event)
      : pages && (page.state.place.view === "steps" || view?.click);
    const move = (!event.shiftKey && view?.click) || view?.step;
    if (!by || !clicks || !move || event.ctrlKey || event.metaKey || event.altKey) return undefined;
    return () => move(page, by);
  }

  /** @type {(event: KeyboardEvent) => (() => void) | undefined} A shortcut's action, for keys that the focused control has not used. */
  function shortcutAction(event) {
    const [view, { key }] = [viewOf(), event];
    const letter = key.length === 1 ? key.toLowerCase() : key;
    // Many keyboards type brackets with AltGr, which is Ctrl and Alt, or with Option.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (isTyping(event)) return undefined;
    if (command && letter === "z") return () => page.act(event.shiftKey ? redo : undo);
    if (command) return letter === "y" ? () => page.act(redo) : undefined;
    const moves = key.length > 1 || key === " ";
    if (happensIn(event, moves ? "select, input, pre, code" : "select") || (moves && event.altKey))
      return undefined;
    // A clicker's button for blanking the screen sends a full stop.
    if (key === "." && page.state.moment.presenting) return undefined;
    if (key === "?") return () => page.act(openDialog, "help");
    const steps =
      key === " "
        ? page.state.place.view === "steps" && !happensIn(event, "button")
        : /Left|Right/.test(key);
    if (steps && view?.step) return () => view.step?.(page, CLICKS[key] ?? 0);
    return view?.keys?.[letter]?.bind(undefined, page);
  }

  /** @type {(actionFor: typeof clickerAction) => (event: KeyboardEvent) => void} */
  const listener = (actionFor) => (event) => {
    const action = page.awake && !page.state.moment.dialog ? actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  inputRootOf(page).addEventListener("keydown", listener(shortcutAction), { signal });
  // While it fills the screen, every key is the playground's, even on someone else's page.
  const clicker = listener(clickerAction);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") focusedByPointer = false;
    if (page.state.moment.presenting || event.composedPath().includes(inputRootOf(page)))
      clicker(event);
  }
  addEventListener("keydown", onKey, { signal, capture: true });
  // To the host page, a field inside the shadow root does not look like a field, so its own
  // shortcuts would fire. A menu takes typed letters too.
  /** @param {Event} event */
  function hideFromHost(event) {
    if (isTyping(event) || happensIn(event, "select")) event.stopPropagation();
  }
  for (const type of ["keydown", "keypress", "keyup"])
    page.host.addEventListener(type, hideFromHost, { signal });
}
