/** @param {Page} page The control that ends a challenge goes, so the keyboard carries on from the verdict. */
export function keepFocus(page) {
  page.showNow();
  const root = page.host.shadowRoot;
  const standing = root?.querySelector(".challenge .standing");
  if (document.activeElement !== document.body || !(standing instanceof HTMLElement)) return;
  standing.tabIndex = -1;
  standing.focus({ preventScroll: true });
}
