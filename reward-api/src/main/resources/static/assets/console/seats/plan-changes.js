// All that replacing a plan would change.
import { translator } from "../../common/language.js";
import { h } from "../../common/view.js";

const t = translator({
  added: ["Seats added", "추가되는 좌석"],
  removed: ["Seats removed", "없어지는 좌석"],
  removedBlocked: ["Blocked seats among those removed", "그중 차단되어 있던 좌석"],
  unblocked: ["Blocked seats that go on sale", "차단이 풀리는 좌석"],
  blocked: ["Seats that become blocked", "새로 차단되는 좌석"],
  accessible: ["New wheelchair spaces", "새 휠체어석"],
  inaccessible: ["No longer wheelchair spaces", "휠체어석이 아니게 되는 좌석"],
  category: ["Seats in another category", "등급이 바뀌는 좌석"],
  examples: ["{0}: {1}, such as {2}", "{0}: {1}석 (예: {2})"],
  none: [
    "No seat is added or removed, and none changes its block, accessibility or category.",
    "좌석, 차단, 휠체어석, 등급은 바뀌지 않습니다.",
  ],
});

/** @type {(before: Seat[], after: Seat[]) => View} */
export function planChanges(before, after) {
  const [old, fresh] = [before, after].map((seats) => new Map(seats.map((seat) => [seat.seat, seat])));
  const changed = (/** @type {(was: Seat, is: Seat) => boolean} */ how) =>
    before.filter((was) => fresh.has(was.seat) && how(was, /** @type {Seat} */ (fresh.get(was.seat))));
  const removed = before.filter(({ seat }) => !fresh.has(seat));
  /** @type {[Parameters<typeof t>[0], Seat[]][]} */
  const kinds = [
    ["added", after.filter(({ seat }) => !old.has(seat))],
    ["removed", removed],
    ["removedBlocked", removed.filter(({ blocked }) => blocked)],
    ["unblocked", changed((was, is) => was.blocked && !is.blocked)],
    ["blocked", after.filter(({ seat, blocked }) => blocked && !old.get(seat)?.blocked)],
    ["inaccessible", before.filter(({ seat, accessible }) => accessible && !fresh.get(seat)?.accessible)],
    ["accessible", after.filter(({ seat, accessible }) => accessible && !old.get(seat)?.accessible)],
    ["category", changed((was, is) => was.category !== is.category)],
  ];
  const lines = kinds
    .filter(([, seats]) => seats.length > 0)
    .map(([kind, seats]) => {
      const labels = seats.slice(0, 3).map(({ seat }) => seat);
      return h("li", {}, t("examples", t(kind), seats.length, labels.join(", ")));
    });
  return lines.length > 0 ? h("ul.note.warn.stack", {}, lines) : h("p.note.good", {}, t("none"));
}
