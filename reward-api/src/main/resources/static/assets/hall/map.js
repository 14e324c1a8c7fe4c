import { stateName } from "../common/states.js";
import { button, Component, element, h, select } from "../common/view.js";
import { boxOf } from "./layout.js";
import { legend } from "./legend.js";
import { t } from "./messages.js";
import { GUTTER, paint, styleOf } from "./paint.js";

/** In pixels between neighbours. From the first on, each seat is a button that a finger can hit. */
const TOUCHABLE = 44;
const CLOSEST = 80;
const MARGIN = 2;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {import("./layout.js").Placed} Placed */
/** @typedef {import("./hall.js").Look} Look */
/**
 * @typedef {object} Properties
 * @property {import("./hall.js").Hall} hall
 * @property {(seat: Placed) => Look} look
 * @property {Look[]} looks those that the legend explains
 * @property {(seat: Placed) => unknown} [pick]
 * @property {(category: string | null) => string} [priceOf]
 * @property {(seat: Placed) => string} [colour] in place of its category's
 * @property {string[]} [goTo] seats to show; it moves there each time that this is another list
 */

/**
 * The whole venue on a canvas, with buttons over the seats in sight once they are large enough.
 * @param {string} plan anything that differs from one plan to the next
 * @param {Properties} properties
 */
export function hallMap(plan, properties) {
  return element(HallMap, { key: plan, ...properties });
}

/** @extends {Component<Properties>} */
class HallMap extends Component {
  view = d3.zoomIdentity;
  size = { width: 0, height: 0 };
  /** @type {{current: HTMLElement | null}} */
  frame = { current: null };
  /** @type {import("d3").ZoomBehavior<HTMLElement, unknown>} */
  zoom = d3.zoom();
  resizing = new ResizeObserver(() => this.measure());
  /** @type {Placed[]} */
  inSight = [];
  /** @type {Placed | undefined} The seat that the keyboard is on. */
  current = undefined;
  takesFocus = false;
  /** The index of the section that was last gone to, until the map is moved elsewhere. */
  section = "";
  /** @type {string | null} */
  only = null;

  get element() {
    return /** @type {HTMLElement} */ (this.frame.current);
  }

  componentDidMount() {
    this.zoom.clickDistance(6).on("zoom", ({ transform }) => {
      this.view = transform;
      this.section = "";
      this.forceUpdate();
    });
    d3.select(this.element).call(this.zoom).on("dblclick.zoom", null);
    this.measure();
    this.showSeats(this.props.goTo ?? []);
    this.resizing.observe(this.element);
  }

  /** @param {Properties} before */
  componentDidUpdate(before) {
    if (before.goTo !== this.props.goTo && this.props.goTo?.length) this.showSeats(this.props.goTo);
    if (this.takesFocus) {
      /** @type {HTMLElement} */ (this.element.querySelector(".seat[tabindex='0']") ?? this.element).focus({
        preventScroll: true,
      });
      this.takesFocus = false;
    }
    this.repaint();
  }

  componentWillUnmount() {
    this.resizing.disconnect();
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === this.size.width && height === this.size.height) return;
    const wasWhole = this.size.width === 0 || this.view.k <= this.zoom.scaleExtent()[0];
    this.size = { width, height };
    const { box } = this.props.hall;
    this.zoom.scaleExtent([this.scaleFor(box), CLOSEST]).translateExtent([
      [box.left - MARGIN, box.top - MARGIN],
      [box.left + box.width + MARGIN, box.top + box.height + MARGIN],
    ]);
    if (wasWhole) this.fit(box);
    else this.zoomBy(1);
  }

  /** @param {import("./layout.js").Box} box */
  scaleFor({ width, height }) {
    return Math.min(1.25 * TOUCHABLE, this.size.width / (width + 2 * MARGIN), this.size.height / (height + 2 * MARGIN));
  }

  /** @param {import("./layout.js").Box} box */
  fit(box) {
    this.centre(box.left + box.width / 2, box.top + box.height / 2, this.scaleFor(box));
  }

  /** @type {(left: number, top: number, scale: number) => void} */
  centre(left, top, scale) {
    d3.select(this.element).call(this.zoom.scaleTo, scale).call(this.zoom.translateTo, left, top);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    d3.select(this.element).call(this.zoom.scaleBy, factor);
  }

  /** @param {string[]} labels */
  showSeats(labels) {
    const seats = labels.flatMap((label) => this.props.hall.byLabel.get(label) ?? []);
    if (seats.length === 0) return;
    this.current = seats[0];
    const box = boxOf(seats);
    if (this.scaleFor(box) >= TOUCHABLE) this.centre(box.left + box.width / 2, box.top + box.height / 2, TOUCHABLE);
    else this.centre(seats[0].left, seats[0].top, TOUCHABLE);
  }

  /** @param {[number, number]} point in pixels */
  lookCloser(point) {
    const seat = this.props.hall.tree.find(...this.view.invert(point));
    if (!seat) return;
    this.current = seat;
    // From very far, one finger covers whole sections, so it takes two steps.
    this.centre(seat.left, seat.top, this.view.k < 5 ? 14 : Math.max(TOUCHABLE, this.view.k));
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    const onSeat = event.target !== this.element;
    if (way && onSeat && this.current) {
      this.current = this.props.hall.neighbour(this.current, way) ?? this.current;
      this.centre(this.current.left, this.current.top, this.view.k);
    } else if (way)
      d3.select(this.element).call(this.zoom.translateBy, (-60 * way[0]) / this.view.k, (-60 * way[1]) / this.view.k);
    else if (["+", "=", "-"].includes(event.key)) this.zoomBy(event.key === "-" ? 1 / 1.6 : 1.6);
    else if (event.key === "Enter" && !onSeat) {
      this.showSeats([
        this.props.hall.tree.find(...this.view.invert([this.size.width / 2, this.size.height / 2]))?.seat ?? "",
      ]);
      this.takesFocus = true;
    } else return;
    event.preventDefault();
    this.takesFocus ||= onSeat;
  }

  repaint() {
    const { hall, look, colour } = this.props;
    const canvas = /** @type {HTMLCanvasElement} */ (this.element.firstElementChild);
    Object.assign(canvas, { width: this.size.width * devicePixelRatio, height: this.size.height * devicePixelRatio });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    const indexes = new Map(hall.categories.map((category, index) => [category, index]));
    const styleFor = (/** @type {Placed} */ seat) => {
      const style = styleOf(look(seat), indexes.get(seat.category ?? "") ?? -1);
      if (this.only !== null && seat.category !== this.only && !style.loud)
        return { ...style, fill: "#eceef3", ink: "#8b91a1" };
      return colour && !style.mark ? { ...style, fill: colour(seat) } : style;
    };
    paint(pen, hall, this.view, this.size.width, this.inSight, styleFor, t("stage"));
  }

  /** @param {Placed} seat */
  seatButton(seat) {
    const { look, pick, priceOf } = this.props;
    const [x, y] = this.view.apply([seat.left, seat.top]);
    const facts = [
      seat.seat,
      seat.category,
      look(seat) === "free" && priceOf?.(seat.category),
      seat.accessible && t("wheelchair"),
      stateName(look(seat)),
    ];
    const title = facts.filter(Boolean).join(", ");
    return button("", () => pick?.(seat), `.seat.${look(seat)}`, {
      key: seat.seat,
      style: { left: `${x}px`, top: `${y}px`, width: `${this.view.k}px`, height: `${this.view.k}px` },
      title,
      "aria-label": title,
      "data-seat": seat.seat,
      tabIndex: seat === this.current ? 0 : -1,
      onFocus: () => (this.current = seat),
    });
  }

  render() {
    const { hall } = this.props;
    const [left, top] = this.view.invert([0, 0]);
    const [right, bottom] = this.view.invert([this.size.width, this.size.height]);
    this.inSight = hall.seats.filter(
      (seat) => seat.left > left - 0.5 && seat.left < right + 0.5 && seat.top > top - 0.5 && seat.top < bottom + 0.5,
    );
    const touchable = this.view.k >= TOUCHABLE;
    this.takesFocus ||=
      Boolean(this.frame.current?.querySelector(":focus")) &&
      !(touchable && this.inSight.some((seat) => seat === this.current));
    const named = hall.sections.filter(({ name }) => name);
    const onClick = (/** @type {MouseEvent} */ event) => touchable || this.lookCloser(d3.pointer(event, this.element));
    return h(
      "div.stack",
      {},
      h(
        "div.row.map-tools",
        {},
        button("+", () => this.zoomBy(2), "", { "aria-label": t("zoomIn"), onClick: () => this.zoomBy(2) }),
        button("−", () => this.zoomBy(0.5), "", { "aria-label": t("zoomOut"), onClick: () => this.zoomBy(0.5) }),
        button(t("whole"), () => this.fit(hall.box)),
        named.length > 1 &&
          select(
            this.section,
            [["", t("section")], ...named.map(({ name }, i) => /** @type {[string, string]} */ ([`${i}`, name]))],
            (i) => {
              this.fit(i ? named[Number(i)].box : hall.box);
              this.section = i;
            },
            { "aria-label": t("section") },
          ),
      ),
      h(
        "div.map",
        {
          ref: this.frame,
          role: "application",
          tabIndex: 0,
          "aria-label": t("map"),
          onClick,
          onKeyDown: (/** @type {KeyboardEvent} */ event) => this.onKeyDown(event),
        },
        h("canvas"),
        touchable &&
          this.inSight.filter((seat) => this.view.applyX(seat.left) > GUTTER).map((seat) => this.seatButton(seat)),
      ),
      h("p.hint", {}, touchable ? hall.tree.find((left + right) / 2, (top + bottom) / 2)?.section : t("closer")),
      legend(this.props, this.only, (category) => {
        this.only = category;
        if (category !== null) this.fit(boxOf(hall.seats.filter((seat) => seat.category === category)));
        this.forceUpdate();
      }),
    );
  }
}
