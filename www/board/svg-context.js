// A stand-in for a canvas's 2D context that writes SVG, so that the board's own drawing code can
// save vector pictures. It has only the members that this code uses.

/** @import { Look, Pen } from "./layer.js" */
const SVG = "http://www.w3.org/2000/svg";

/** @param {number} number */
const rounded = (number) => Math.round(number * 100) / 100;

class SvgContext {
  fillStyle = "#000";
  strokeStyle = "#000";
  globalAlpha = 1;
  lineWidth = 1;
  lineCap = "butt";
  lineJoin = "miter";
  font = "";
  textAlign = "start";
  textBaseline = "alphabetic";
  /** This and the next two are public so that `save` copies them. */
  dashes = "";
  matrix = new DOMMatrix();
  /** @type {Element} Where shapes go: the picture, or a clipped group in it. */
  parent = document.createElementNS(SVG, "svg");
  #svg = this.parent;
  #path = "";
  #clips = 0;
  #ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  /** @type {object[]} */
  #saved = [];

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    for (const [name, value] of Object.entries(size)) this.#svg.setAttribute(name, String(value));
  }

  toString() {
    return new XMLSerializer().serializeToString(this.#svg);
  }

  /** @type {(tag: string, attributes: Record<string, string | number | false>) => Element} */
  add(tag, attributes) {
    const element = this.parent.appendChild(document.createElementNS(SVG, tag));
    for (const [name, value] of Object.entries(attributes)) {
      if (value)
        element.setAttribute(name, String(typeof value === "number" ? rounded(value) : value));
    }
    return element;
  }

  save() {
    this.#saved.push({ ...this });
  }

  restore() {
    Object.assign(this, this.#saved.pop());
  }

  /** @type {(x: number, y: number) => void} */
  translate(x, y) {
    this.matrix = this.matrix.translate(x, y);
  }

  /** @param {number} angle */
  rotate(angle) {
    this.matrix = this.matrix.rotate((angle * 180) / Math.PI);
  }

  /** @param {number[]} dashes */
  setLineDash(dashes) {
    this.dashes = dashes.map(rounded).join();
  }

  beginPath() {
    this.#path = "";
  }

  /** @type {(x: number, y: number) => void} */
  moveTo(x, y) {
    this.#to("M", x, y);
  }

  /** @type {(x: number, y: number) => void} */
  lineTo(x, y) {
    this.#to(this.#path ? "L" : "M", x, y);
  }

  /** @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
  arc(x, y, radius, from, to) {
    // In two halves, since one SVG arc cannot close a circle.
    for (const angle of [from, (from + to) / 2, to]) {
      const [endX, endY] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      if (angle === from) this.lineTo(endX, endY);
      else this.#curveTo(radius, endX, endY);
    }
  }

  /** @type {(x: number, y: number, width: number, height: number, radii: number | number[]) => void} */
  roundRect(x, y, width, height, radii) {
    const [a, b = a, c = a, d = a] = [radii]
      .flat()
      .map((radius) => Math.max(0, Math.min(radius, width / 2, height / 2)));
    const [right, bottom] = [x + width, y + height];
    this.moveTo(x, y + a);
    this.#curveTo(a, x + a, y);
    this.lineTo(right - b, y);
    this.#curveTo(b, right, y + b);
    this.lineTo(right, bottom - c);
    this.#curveTo(c, right - c, bottom);
    this.lineTo(x + d, bottom);
    this.#curveTo(d, x, bottom - d);
    this.#path += "Z";
  }

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  fillRect(x, y, width, height) {
    this.beginPath();
    this.roundRect(x, y, width, height, 0);
    this.#paint("path", { d: this.#path, "shape-rendering": "crispEdges" });
  }

  fill() {
    this.#paint("path", { d: this.#path });
  }

  stroke() {
    if (!this.#path) return;
    this.#paint("path", {
      d: this.#path,
      fill: "none",
      stroke: this.strokeStyle,
      "stroke-width": this.lineWidth,
      "stroke-linecap": this.lineCap,
      "stroke-linejoin": this.lineJoin,
      "stroke-dasharray": this.dashes,
    });
  }

  clip() {
    const id = `clip${this.#clips++}`;
    this.add("clipPath", { id }).append(this.add("path", { d: this.#path }));
    this.parent = this.add("g", { "clip-path": `url(#${id})` });
  }

  /** @param {string} text */
  measureText(text) {
    this.#ruler.font = this.font;
    return this.#ruler.measureText(text);
  }

  /** @type {(text: string, x: number, y: number, room?: number) => void} */
  fillText(text, x, y, room = Infinity) {
    const [, weight, size, family] = this.font.match(/(\d+) (\S+)px (.*)/) ?? [];
    const squeezed = this.measureText(text).width > room;
    this.#paint("text", {
      x,
      y: y + (this.textBaseline === "middle" ? 0.35 * Number(size) : 0),
      transform: !this.matrix.isIdentity && String(this.matrix),
      "font-family": family,
      "font-size": Number(size),
      "font-weight": weight,
      "text-anchor": this.textAlign === "center" ? "middle" : this.textAlign,
      textLength: squeezed && room,
      lengthAdjust: squeezed && "spacingAndGlyphs",
    }).textContent = text;
  }

  /** @type {(image: ImageData, x: number, y: number) => void} */
  putImageData(image, x, y) {
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.add("image", { x, y, width, height, href: canvas.toDataURL() });
  }

  /** @type {(command: string, x: number, y: number) => void} */
  #to(command, x, y) {
    const point = this.matrix.transformPoint({ x, y });
    this.#path += `${command}${rounded(point.x)} ${rounded(point.y)}`;
  }

  /** @type {(radius: number, x: number, y: number) => void} */
  #curveTo(radius, x, y) {
    if (radius) this.#to(`A${rounded(radius)} ${rounded(radius)} 0 0 1 `, x, y);
  }

  /** @type {SvgContext["add"]} */
  #paint(tag, attributes) {
    const opacity = this.globalAlpha < 1 && this.globalAlpha;
    return this.add(tag, { fill: this.fillStyle, opacity, ...attributes });
  }
}

/** @type {(look: Look, layers: ((pen: Pen) => void)[]) => string} The text of an SVG file. */
export function vectorize(look, layers) {
  const { width, height } = look.view;
  const svg = new SvgContext(width, height);
  const context = /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (svg));
  for (const draw of layers) {
    context.save();
    draw({ ...look, context, band: [0, height] });
    context.restore();
  }
  return String(svg);
}
