// Presenting: the playground fills the screen, in large text.

import { setMoment } from "../../core/actions.js";

/** @type {(page: Page, presenting: boolean) => void} */
export function present(page, presenting) {
  page.act(setMoment, { presenting });
  // Where full screen is denied, as in some frames and on iPhones, it still fills the window.
  if (presenting) page.host.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @type {(page: Page, signal: AbortSignal) => void} */
export function watchFullScreen(page, signal) {
  const onChange = () => document.fullscreenElement || page.act(setMoment, { presenting: false });
  document.addEventListener("fullscreenchange", onChange, { signal });
}
