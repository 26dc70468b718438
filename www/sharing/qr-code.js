/*! Includes lean-qr, (c) David Evans, MIT licence. */
import { generate } from "lean-qr/nano";
import { find, html, whenChanged } from "../dom.js";

/** The most bytes that any QR code holds. */
const MAX_LENGTH = 2953;

/** A fold that shows a link as a QR code, large enough for a lecture screen. */
export function createQrCode() {
  const element = /** @type {HTMLDetailsElement} */ (
    html(`
      <details class="qr-code">
        <summary>QR code</summary>
        <canvas role="img" aria-label="The link as a QR code"></canvas>
        <p class="message">This link is too long for a QR code.</p>
      </details>`)
  );
  const canvas = find(element, "canvas", HTMLCanvasElement);
  const tooLong = find(element, "p", HTMLElement);

  /** @type {(url: string) => void} */
  const draw = whenChanged((url) => {
    tooLong.hidden = url.length <= MAX_LENGTH;
    canvas.hidden = !tooLong.hidden;
    if (tooLong.hidden) generate(url).toCanvas(canvas, { off: [255, 255, 255] });
  });
  return { element, show: (/** @type {string} */ url) => element.open && draw(url) };
}
