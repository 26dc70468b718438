// The buttons that zoom a camera.

/** @import { Camera } from "./camera.js" */
import { html } from "lit-html";
import { iconButton } from "../ui/controls.js";
import { ZOOM_STEP } from "./camera.js";

/** @type {(camera: Camera, hidden?: boolean) => Markup} */
export const zoomButtons = (camera, hidden) =>
  html`<div class="zoom row" role="group" aria-label="Zoom" ?hidden=${hidden}>
    ${iconButton("minus", "Zoom out", () => camera.zoom(1 / ZOOM_STEP), { usable: camera.zoomed })}
    ${iconButton("plus", "Zoom in", () => camera.zoom(ZOOM_STEP), { usable: camera.canZoomIn })}
    ${iconButton("fit", "Show the whole board", () => camera.showAll(), { usable: camera.zoomed })}
  </div>`;
