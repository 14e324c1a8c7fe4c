import { boxOf, layOut } from "./layout.js";

/** @typedef {import("./layout.js").Placed} Placed */

/** A seat plan, laid out once. Its seats' statuses are changed in place. */
export class Hall {
  /** @param {Promise<Seat[]> | Seat[]} seats */
  static async of(seats) {
    return new Hall((await Promise.all([seats, import("/webjars/d3/dist/d3.min.js")]))[0]);
  }

  /** @param {Seat[]} plan */
  constructor(plan) {
    /** @type {Placed[]} */
    this.seats = plan.map((seat) => ({ ...seat, left: 0, top: 0 }));
    this.byLabel = new Map(this.seats.map((seat) => [seat.seat, seat]));
    this.categories = [...new Set(plan.flatMap(({ category }) => category ?? []))];
    /** Best first. */
    this.rows = [...d3.group(this.seats, ({ section, row }) => `${section}\n${row}`).values()];
    this.rows.forEach((row) => row.sort((a, b) => a.position - b.position));
    const sections = d3.groups(this.rows, ([first]) => first.section ?? "");
    this.stage = layOut(sections.map(([, rows]) => rows));
    this.tree = d3.quadtree(
      this.seats,
      (seat) => seat.left,
      (seat) => seat.top,
    );
    this.sections = sections.map(([name, rows]) => {
      const seats = rows.flat();
      const box = boxOf(seats);
      const outline = d3.polygonHull(seats.map(({ left, top }) => [left, top]));
      return { name, seats, box, outline, namePlace: this.#namePlace(seats, box) };
    });
    const { stage } = this;
    this.box = boxOf([
      ...this.seats,
      ...(stage ? [stage, { left: stage.left + stage.width, top: stage.top + stage.height }] : []),
    ]);
  }

  /**
   * A section's middle. That of boxes on both sides of a hall lies among other seats, so their name goes on one of their own.
   * @param {Placed[]} seats
   * @param {ReturnType<typeof boxOf>} box
   */
  #namePlace(seats, box) {
    const middle = { left: box.left + box.width / 2, top: box.top + box.height / 2 };
    return this.tree.find(middle.left, middle.top)?.section === seats[0].section
      ? middle
      : (d3.least(seats, ({ left, top }) => Math.hypot(left - middle.left, top - middle.top)) ?? middle);
  }

  /** @param {Seat[]} seats of the same plan */
  update(seats) {
    for (const { seat, status, blocked } of seats) Object.assign(this.byLabel.get(seat) ?? {}, { status, blocked });
  }

  /**
   * The seats that a typed name can mean, in any letter case and however its parts are separated.
   * @param {string} typed
   */
  find(typed) {
    const exact = this.byLabel.get(typed.trim());
    if (exact) return [exact];
    // With its parts kept apart first, since 1-11 is not 11-1.
    for (const between of [" ", ""]) {
      const plain = (/** @type {string} */ name) =>
        name
          .normalize("NFKC")
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join(between);
      const wanted = plain(typed);
      const found = this.seats.filter(({ seat }) => wanted && plain(seat) === wanted);
      if (found.length > 0) return found;
    }
    return [];
  }

  /**
   * The closest seat that way, where going straight counts for more than being near.
   * @param {Placed} from
   * @param {[number, number]} way
   */
  neighbour(from, [across, down]) {
    const ahead = (/** @type {Placed} */ seat) => (seat.left - from.left) * across + (seat.top - from.top) * down;
    const aside = (/** @type {Placed} */ seat) =>
      Math.abs((seat.left - from.left) * down + (seat.top - from.top) * across);
    return d3.least(
      this.seats.filter((seat) => ahead(seat) > 0.5),
      (seat) => ahead(seat) + 3 * aside(seat),
    );
  }
}

/** @typedef {"free" | "held" | "sold" | "blocked" | "mine" | "moving" | "paid" | "chosen"} Look */

/**
 * A seat that is blocked stays off sale when its owner lets it go.
 * @param {Seat} seat
 * @returns {Look}
 */
export function lookOf({ status, blocked }) {
  return status === "HELD" ? "held" : status === "SOLD" ? "sold" : blocked ? "blocked" : "free";
}
