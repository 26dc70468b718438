// Turns the events of a mouse, a pen or fingers into drags, hovers, zooms and pans.
//
// One pointer drags. A finger's drag starts a little late, because a second finger may be about to
// land. If one does, the drag is cancelled, and the two fingers zoom, pan or scroll the page.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./view.js" */

/**
 * The handlers for one drag. `end` is told whether the drag turned out to be half of a pinch. If
 * `exact` is set, `move` gets every point passed, and not only one for each frame.
 * @typedef {{ move?: (point: Point) => void, end?: (pinched: boolean) => void, exact?: boolean }} Drag
 * @typedef {object} Listener
 * @property {(first: Point, tapped?: boolean) => Drag} onDrag `tapped` is set for a finger that never moved.
 * @property {(point: Point | undefined) => void} onHover
 */

/** A finger's drag starts once it has moved this far, or is lifted. */
const SLOP_CSS_PX = 8;
/** Two fingers zoom only once their distance has changed by this much, as they may mean to scroll. */
const PINCH_CSS_PX = 28;
const WHEEL_PX_PER_DOUBLING = 120;
const WHEEL_PX_PER_LINE = 16;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(camera: Camera, first: Point) => Drag} */
export function panDrag(camera, first) {
  let last = first;
  return {
    move(point) {
      camera.pan([point[0] - last[0], point[1] - last[1]]);
      last = point;
    },
  };
}

/**
 * @param {HTMLElement} stage
 * @param {Camera} camera
 * @param {Listener} listener
 * @param {AbortSignal} signal Aborted when the stage leaves the page.
 */
export function watchGestures(stage, camera, { onDrag, onHover }, signal) {
  /** @type {Map<number, { point: Point, screenY: number }>} The pointers that are down. */
  const down = new Map();
  /** @type {Drag | undefined} */
  let drag;
  /** @type {Point | undefined} Where a finger landed, until its drag starts. */
  let waiting;
  /** @type {{ spread: number, pinching?: boolean } | undefined} How far apart two fingers began. */
  let pair;

  /** @type {(event: MouseEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const { view } = camera;
    return [((clientX - left) * view.width) / width, ((clientY - top) * view.height) / height];
  }

  /** @param {boolean} tapped */
  function stopWaiting(tapped) {
    if (waiting) drag = onDrag(waiting, tapped);
    waiting = undefined;
  }

  /** @param {boolean} pinched */
  function endDrag(pinched) {
    drag?.end?.(pinched);
    drag = waiting = undefined;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.button > 1) return;
    // Capture ends the drag wherever the pointer is lifted, even outside the window.
    stage.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    down.set(event.pointerId, { point, screenY: event.screenY });
    pair = undefined;
    if (down.size > 1) endDrag(true);
    else if (event.pointerType === "touch") waiting = point;
    else drag = event.button === 0 ? onDrag(point) : panDrag(camera, point);
  }
  // Only the first finger on the screen draws. A later one makes a pinch with it, wherever it lands.
  stage.addEventListener("pointerdown", (event) => event.isPrimary && onDown(event));
  addEventListener("pointerdown", (event) => !event.isPrimary && down.size > 0 && onDown(event), {
    capture: true,
    signal,
  });

  // In an iframe, a finger outside the frame sends no pointer event, but it does appear in
  // `touches`.
  stage.addEventListener("touchmove", ({ touches }) => touches.length > 1 && endDrag(true), {
    passive: true,
  });

  /**
   * Handles a move of one of two fingers. They zoom and pan the board, and scroll the page when the
   * board cannot pan.
   * @type {(from: Point, to: Point, other: Point, lower: number) => void}
   */
  function moveTogether(from, to, other, lower) {
    const spread = distance(to, other);
    pair ??= { spread: distance(from, other) };
    pair.pinching ||= Math.abs(spread - pair.spread) > PINCH_CSS_PX * camera.view.ratio;
    const panned = camera.zoomed && camera.pan([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
    /** @type {Point} */
    const middle = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    if (pair.pinching) camera.zoom((spread + 1) / (distance(from, other) + 1), middle);
    else if (!panned) scrollBy(0, -lower / 2);
  }

  stage.addEventListener("pointermove", (event) => {
    const [last, point] = [down.get(event.pointerId), pointOf(event)];
    if (!last) return down.size === 0 && onHover(point);
    const other = [...down.values()].find((each) => each !== last)?.point;
    down.set(event.pointerId, { point, screenY: event.screenY });
    if (other) return moveTogether(last.point, point, other, event.screenY - last.screenY);
    if (waiting && distance(waiting, point) > SLOP_CSS_PX * camera.view.ratio) stopWaiting(false);
    const passed = (drag?.exact && event.getCoalescedEvents?.()) || [];
    for (const each of [...passed.slice(0, -1).map(pointOf), point]) drag?.move?.(each);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    stage.addEventListener(type, (event) => {
      if (!down.delete(event.pointerId)) return;
      if (type === "pointerup") stopWaiting(true);
      // The browser cancels a pointer when it takes the gesture for its own, to zoom or to scroll.
      endDrag(type === "pointercancel");
    });
  }
  // Lifting a finger also fires this event, but the cell that it touched should stay selected.
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") onHover(undefined);
  });

  // A plain wheel belongs to the page, unless the board is zoomed in and has room to move.
  // Browsers report a pinch on a trackpad as the wheel with Ctrl.
  /** @param {WheelEvent} event */
  function onWheel(event) {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PX_PER_LINE;
    const [right, below] = [event.deltaX * unit, event.deltaY * unit];
    const { ratio } = camera.view;
    if (event.ctrlKey || event.metaKey) {
      camera.zoom(2 ** (-below / WHEEL_PX_PER_DOUBLING), pointOf(event));
    } else if (!camera.zoomed || !camera.pan([-right * ratio, -below * ratio])) {
      return;
    }
    event.preventDefault();
    onHover(pointOf(event));
  }
  stage.addEventListener("wheel", onWheel, { passive: false });
}
