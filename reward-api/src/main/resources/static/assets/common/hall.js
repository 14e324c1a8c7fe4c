import { translator } from "./language.js";
import { h } from "./view.js";

/** A browser cannot keep 100,000 buttons lively, so a larger hall is shown a part at a time. */
const SEATS_A_PART = 2500;
const WIDEST_AISLE = 2;

const t = translator({
  stage: ["STAGE", "무대"],
  part: ["Part of the hall", "구역 선택"],
  map: ["Seat map. Arrow keys move between seats.", "좌석 배치도. 화살표 키로 이동합니다."],
  free: ["Free", "선택 가능"],
  held: ["Held", "선점됨"],
  sold: ["Sold", "판매 완료"],
  mine: ["Held for you", "내 선점 좌석"],
  moving: ["Moving", "옮기는 중"],
  paid: ["Yours, paid", "내 결제 좌석"],
});
const MARKS = { free: "", held: "", sold: "×", mine: "✓", moving: "✓", paid: "★" };

/** @typedef {keyof typeof MARKS} Look */

/** A seat plan, laid out once and drawn as often as its seats change. */
export class Hall {
  /** @param {Seat[]} seats */
  constructor(seats) {
    this.seats = new Map(seats.map((seat) => [seat.seat, seat]));
    /** @type {Seat[][][]} Rows of seats. */
    this.parts = [];
    this.part = 0;
    this.focused = "";
    let size = SEATS_A_PART;
    for (const section of grouped(seats, (seat) => seat.section)) {
      for (const row of grouped(section, (seat) => seat.row)) {
        row.sort((a, b) => a.position - b.position);
        for (let from = 0; from < row.length; from += SEATS_A_PART) {
          const piece = row.slice(from, from + SEATS_A_PART);
          if (size + piece.length > SEATS_A_PART) {
            this.parts.push([]);
            size = 0;
          }
          this.parts[this.parts.length - 1].push(piece);
          size += piece.length;
        }
      }
    }
  }

  /**
   * Turns to the part that has this seat, and makes it the one that Tab reaches.
   * @param {string} label
   */
  turnTo(label) {
    this.part = Math.max(
      0,
      this.parts.findIndex((rows) => rows.some((row) => row.some(({ seat }) => seat === label))),
    );
    this.focused = label;
  }

  /** @param {{own?: Map<string, Look>, pick?: (seat: Seat, look: Look) => void, redraw: () => void}} options */
  view({ own, pick, redraw }) {
    const rows = this.parts[this.part] ?? [];
    if (!rows.some((row) => row.some(({ seat }) => seat === this.focused))) this.focused = rows[0]?.[0].seat;
    /** @type {(seat: Seat, column: number | undefined) => import("./view.js").View} */
    const seatView = (seat, column) => {
      const look = own?.get(seat.seat) ?? /** @type {Look} */ (seat.status.toLowerCase());
      const usable = pick && ["free", "mine", "moving"].includes(look);
      return h(
        `button.seat.${look}`,
        {
          type: "button",
          style: { gridColumn: String(column) },
          title: seat.seat,
          tabIndex: seat.seat === this.focused ? 0 : -1,
          "aria-label": `${seat.seat}, ${t(look)}`,
          "aria-disabled": !usable,
          onFocus: () => (this.focused = seat.seat),
          onClick: () => usable && pick(seat, look),
        },
        MARKS[look] || seat.number,
      );
    };
    /** @type {Look[]} */
    const legend = own ? ["free", "mine", "paid", "held", "sold"] : ["free", "held", "sold"];
    return h(
      "div.stack",
      {},
      this.parts.length > 1 && this.partChooser(redraw),
      h(
        "div.hall",
        {
          role: "group",
          "aria-label": t("map"),
          onKeyDown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, redraw),
        },
        h(
          "div",
          {},
          h("div.stage", {}, t("stage")),
          grouped(rows, ([first]) => first.section).map((section) => {
            const columns = columnsOf(section.flat());
            return h(
              "section",
              {},
              section[0][0].section && h("h3", {}, section[0][0].section),
              section.map((row) =>
                h(
                  "div.seat-row",
                  {},
                  h("span.row-name", { title: row[0].row }, row[0].row),
                  row.map((seat) => seatView(seat, columns.get(seat.position))),
                ),
              ),
            );
          }),
        ),
      ),
      h(
        "ul.legend",
        {},
        legend.map((look) => h("li", {}, h(`span.seat.${look}`, { "aria-hidden": true }, MARKS[look]), t(look))),
      ),
    );
  }

  /** @param {() => void} redraw */
  partChooser(redraw) {
    const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.part = target.selectedIndex;
      redraw();
    };
    return h(
      "label",
      {},
      t("part"),
      h(
        "select",
        { value: this.part, onChange },
        this.parts.map((rows, value) => h("option", { value }, `${rows[0][0].seat} – ${rows.at(-1)?.at(-1)?.seat}`)),
      ),
    );
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} key
 * @returns {T[][]}
 */
function grouped(items, key) {
  const groups = new Map();
  for (const item of items) (groups.get(key(item)) ?? groups.set(key(item), []).get(key(item))).push(item);
  return [...groups.values()];
}

/**
 * The grid column of each position. Column 1 is the row's name.
 * @param {Seat[]} seats
 */
function columnsOf(seats) {
  const positions = [...new Set(seats.map(({ position }) => position))].sort((a, b) => a - b);
  let column = 1;
  return new Map(
    positions.map((position, i) => [
      position,
      (column += i === 0 ? 1 : Math.min(WIDEST_AISLE + 1, position - positions[i - 1])),
    ]),
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {() => void} redraw
 */
function moveFocus(event, redraw) {
  const seat = /** @type {HTMLElement} */ (event.target);
  const rows = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll(".seat-row")].map((row) => [
    ...row.querySelectorAll("button"),
  ]);
  const y = rows.findIndex((row) => row.some((each) => each === seat));
  if (y < 0) return;
  const x = rows[y].findIndex((each) => each === seat);
  const distance = (/** @type {HTMLElement} */ other) =>
    Math.abs(other.getBoundingClientRect().x - seat.getBoundingClientRect().x);
  const nearestIn = (/** @type {HTMLElement[]} */ row = []) => [...row].sort((a, b) => distance(a) - distance(b))[0];
  const next = {
    ArrowLeft: rows[y][x - 1],
    ArrowRight: rows[y][x + 1],
    ArrowUp: nearestIn(rows[y - 1]),
    ArrowDown: nearestIn(rows[y + 1]),
    Home: rows[y][0],
    End: rows[y].at(-1),
  }[event.key];
  if (next) {
    event.preventDefault();
    next.focus();
    redraw();
  }
}
