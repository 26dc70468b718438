// Has the browser decode a picture's file, and opens the dialog that shows the maze in it.

import { __checkPictureSize } from "../../../../build/solver/solver.js";
import { openDialog } from "../../../core/actions.js";

/** A drawing in SVG has no pixels of its own, so a small one is enlarged to about this many across. */
const DRAWING_PX = 1600;

/** @type {(file: File) => Promise<HTMLImageElement>} A browser knows the size from the header, and decodes only when the picture is drawn. */
function load(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`This browser cannot open the picture ${file.name}.`));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** @type {(file: File) => Promise<{ canvas: HTMLCanvasElement, pixels: ImageData }>} */
async function decode(file) {
  const image = await load(file);
  const sides = [image.naturalWidth || DRAWING_PX, image.naturalHeight || DRAWING_PX];
  const scale = file.type === "image/svg+xml" ? Math.max(1, DRAWING_PX / Math.max(...sides)) : 1;
  const [width, height] = sides.map((side) => Math.round(side * scale));
  __checkPictureSize(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(image, 0, 0, width, height);
  return { canvas, pixels: context.getImageData(0, 0, width, height) };
}

/** @type {(page: Page, file: File, onTrouble: (trouble: string) => void) => void} */
export function openPicture(page, file, onTrouble) {
  decode(file).then(
    (decoded) => page.act(openDialog, "picture", decoded),
    (error) => onTrouble(error.message),
  );
}
