// Draws a hall on a canvas, with more detail the closer it is.

/** In pixels between neighbours. */
const SHAPES_FROM = 7;
const TEXT_FROM = 22;
/** In pixels: the strip at the left that names the rows which run out of sight. */
export const GUTTER = 28;
const INK = "#1c1f2a";
const COLOURS = ["#4338ca", "#b45309", "#0e7490", "#be185d", "#4d7c0f", "#7e22ce", "#b91c1c"];

/** Outlines in a square from -1 to 1. There are six to the seven colours, so 42 categories differ in one or the other. */
const SHAPES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.9-.9h1.8v1.8h-1.8z",
  "M0-1.15L1.15 0L0 1.15L-1.15 0z",
  "M0-1.05L1.05-.25L.65.95H-.65L-1.05-.25z",
  "M-1.05-.85h2.1L.55.9H-.55z",
  "M-.5-1h1v.5h.5v1h-.5v.5h-1v-.5h-.5v-1h.5z",
];

/** @type {Record<Exclude<import("./hall.js").Look, "free">, Style>} */
const LOOKS = {
  held: { shape: SHAPES[0], fill: "#d9dce5", ink: "#596072", mark: "…", size: 0.7 },
  sold: { shape: SHAPES[0], fill: "#c3c7d2", ink: "#414758", mark: "×", size: 0.7 },
  blocked: { shape: SHAPES[1], fill: "#c3c7d2", ink: "#414758", mark: "–", size: 0.7 },
  mine: { shape: SHAPES[0], fill: INK, ink: "#fff", mark: "✓", size: 1.15, loud: true },
  chosen: { shape: SHAPES[0], fill: INK, ink: "#fff", mark: "✓", size: 1.15 },
  moving: { shape: SHAPES[0], fill: "#fbbf24", ink: INK, mark: "↔", size: 1.15, loud: true },
  paid: { shape: SHAPES[0], fill: "#166534", ink: "#fff", mark: "★", size: 1.15, loud: true },
};

/** A stick figure on a wheel, since not every device has the character. */
export const WHEELCHAIR = "M-.12-.55v.6h.4l.2.45M-.12-.25h.35M-.3-.12a.36.36 0 1 0 .5.45M-.12-.62h.01";

/** @typedef {{shape: string, fill: string, ink: string, size: number, mark?: string, loud?: boolean}} Style */

/**
 * @param {import("./hall.js").Look} look
 * @param {number} category its index, or -1
 * @returns {Style}
 */
export function styleOf(look, category) {
  const index = Math.max(0, category);
  return look === "free"
    ? { shape: SHAPES[index % SHAPES.length], fill: COLOURS[index % COLOURS.length], ink: "#fff", size: 1 }
    : LOOKS[look];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./hall.js").Hall} hall
 * @param {import("d3").ZoomTransform} view
 * @param {number} width of the canvas
 * @param {import("./layout.js").Placed[]} seats those in sight
 * @param {(seat: import("./layout.js").Placed) => Style} styleFor
 * @param {string} stageName
 */
export function paint(pen, hall, view, width, seats, styleFor, stageName) {
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  paintGround(pen, hall, view, stageName);
  const styled = seats.map((seat) => ({ seat, style: styleFor(seat) }));
  const paths = new Map([...SHAPES, WHEELCHAIR].map((shape) => [shape, new Path2D(shape)]));
  const plain = pen.getTransform();
  const rowNames = view.k >= TEXT_FROM ? placeRowNames(hall, view, width, new Set(seats)) : { beside: [], atEdge: [] };
  const edge = rowNames.atEdge.length > 0 ? GUTTER : 0;
  for (const { seat, style } of [
    ...styled.filter((each) => !each.style.loud),
    ...styled.filter((each) => each.style.loud),
  ]) {
    const [x, y] = view.apply([seat.left, seat.top]);
    const radius = Math.max(0.42 * view.k * style.size, style.loud ? 6 : 0.4);
    pen.fillStyle = style.fill;
    if (view.k < SHAPES_FROM && !style.loud) {
      pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      continue;
    }
    pen.transform(radius, 0, 0, radius, x, y);
    pen.fill(/** @type {Path2D} */ (paths.get(style.shape)));
    if (seat.accessible) {
      Object.assign(pen, { strokeStyle: style.ink, lineWidth: 0.17 });
      pen.stroke(/** @type {Path2D} */ (paths.get(WHEELCHAIR)));
    }
    pen.setTransform(plain);
    // Half a number reads as another.
    const whole = x - 0.75 * radius >= edge && x + 0.75 * radius <= width;
    if (seat.accessible && style.mark && view.k >= TEXT_FROM)
      write(pen, style.mark, x + 0.4 * view.k, y - 0.38 * view.k, 0.3 * view.k, INK);
    if (!seat.accessible && whole && (view.k >= TEXT_FROM || style.loud))
      write(pen, style.mark ?? lastWord(seat.number), x, y, 0.9 * radius, style.ink, 1.5 * radius);
  }
  paintSectionNames(pen, hall, view);
  rowNames.beside.forEach(({ name, x, y }) => write(pen, name, x, y, 0.3 * view.k + 3, "#596072", view.k));
  pen.fillStyle = "#eceef3";
  pen.fillRect(0, 0, edge, pen.canvas.height);
  rowNames.atEdge.forEach(({ name, y }) => write(pen, name, GUTTER / 2, y, 14, "#414758", GUTTER - 4));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./hall.js").Hall} hall
 * @param {import("d3").ZoomTransform} view
 * @param {string} stageName
 */
function paintGround(pen, { sections, stage }, view, stageName) {
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#fff", lineWidth: 1.6 * view.k });
  for (const { outline } of sections) {
    pen.beginPath();
    outline?.forEach((point) => pen.lineTo(...view.apply(point)));
    pen.closePath();
    pen.stroke();
    pen.fill();
  }
  if (stage) {
    const [[x, y], width, height] = [view.apply([stage.left, stage.top]), stage.width * view.k, stage.height * view.k];
    pen.fillStyle = "#414758";
    pen.fillRect(x, y, width, height);
    pen.save();
    pen.translate(x + width / 2, y + height / 2);
    pen.rotate(height > width ? -Math.PI / 2 : 0);
    write(pen, stageName, 0, 0, Math.min(18, 0.8 * Math.min(width, height)), "#fff");
    pen.restore();
  }
}

/**
 * A row is named beside each end where the name fits whole, and at the left edge if it runs out of sight there.
 * @param {import("./hall.js").Hall} hall
 * @param {import("d3").ZoomTransform} view
 * @param {number} width
 * @param {Set<import("./layout.js").Placed>} inSight
 */
export function placeRowNames(hall, view, width, inSight) {
  /** @type {Record<"beside" | "atEdge", {name: string, x: number, y: number}[]>} */
  const names = { beside: [], atEdge: [] };
  for (const row of hall.rows) {
    const first = d3.least(
      row.filter((seat) => inSight.has(seat)),
      (seat) => seat.left,
    );
    if (!first) continue;
    const [name, [firstX, y]] = [lastWord(first.row), view.apply([first.left, first.top])];
    const across = Math.abs(row[0].left - row[row.length - 1].left) >= Math.abs(row[0].top - row[row.length - 1].top);
    const crowded = names.atEdge.some((other) => Math.abs(other.y - y) < 14);
    if (across && !crowded && firstX < GUTTER + 1.25 * view.k) names.atEdge.push({ name, x: GUTTER / 2, y });
    for (const [end, next = { left: end.left + 1, top: end.top }] of [row, row.slice(-2).reverse()]) {
      const length = Math.hypot(end.left - next.left, end.top - next.top);
      const [left, top] = [end.left + (end.left - next.left) / length, end.top + (end.top - next.top) / length];
      const x = view.applyX(left);
      if (x >= GUTTER + view.k / 4 && x <= width - view.k / 2 && !hall.tree.find(left, top, 0.7))
        names.beside.push({ name, x, y: view.applyY(top) });
    }
  }
  return names;
}

/**
 * From afar a name stands on its section, and close up above it, where it hides no seat. One that would cover another is left out.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./hall.js").Hall} hall
 * @param {import("d3").ZoomTransform} view
 */
function paintSectionNames(pen, hall, view) {
  /** @type {{x: number, y: number, width: number}[]} */
  const drawn = [];
  for (const { name, box, seats, namePlace } of hall.sections) {
    const close = view.k >= 1.3 * SHAPES_FROM;
    const { left } = namePlace;
    const above =
      close && Number(d3.min(seats, (seat) => (Math.abs(seat.left - left) < 2 ? seat.top : undefined)) ?? box.top);
    const [x, y] = view.apply([left, above === false ? namePlace.top : above - 1.05]);
    const size = close ? Math.min(18, Math.max(10, 0.7 * view.k)) : 12;
    pen.font = `700 ${size}px system-ui, sans-serif`;
    const { width } = pen.measureText(name);
    if (!name || width > (box.width + 4) * view.k || (box.height + 4) * view.k < size) continue;
    if (
      drawn.some((other) => Math.abs(other.x - x) < (other.width + width) / 2 + 4 && Math.abs(other.y - y) < size + 4)
    )
      continue;
    drawn.push({ x, y, width });
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 4 });
    pen.strokeText(name, x, y);
    write(pen, name, x, y, size, INK);
  }
}

/** @type {(pen: CanvasRenderingContext2D, text: string, x: number, y: number, size: number, colour: string, widest?: number) => void} */
function write(pen, text, x, y, size, colour, widest) {
  Object.assign(pen, { font: `700 ${size}px system-ui, sans-serif`, fillStyle: colour });
  pen.fillText(text, x, y, widest);
}

/**
 * All that there is room for of a name such as "Chair 3": its number, or else its last word.
 * @param {string} name
 */
function lastWord(name) {
  const parts = name.split(" ");
  return parts.filter((part) => /\d/.test(part)).at(-1) ?? parts.at(-1) ?? name;
}
