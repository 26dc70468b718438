// What the browser keeps for the page. A sandboxed frame keeps nothing, and throws when asked.

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/** @type {(shelf: Shelf, key: string) => string | undefined} */
export function recall(shelf, key) {
  try {
    return window[shelf].getItem(`mazeways.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(shelf: Shelf, key: string, text: string) => void} */
export function keep(shelf, key, text) {
  try {
    // If the new text does not fit, the old one must not be taken for it.
    window[shelf].removeItem(`mazeways.${key}`);
    window[shelf].setItem(`mazeways.${key}`, text);
  } catch {
    // Nothing is kept here.
  }
}
