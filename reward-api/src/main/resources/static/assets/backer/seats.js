import { badge, button, h } from "../common/view.js";
import { act, dropSeat, takeBestSeats, takeSeat } from "./actions.js";
import { closeHall } from "./live.js";
import { t } from "./messages.js";
import { facts, orderForm, quantityField } from "./rewards.js";
import { ownSeats, redraw, state } from "./state.js";

/**
 * @param {Reward} reward
 * @param {import("../common/hall.js").Hall} hall
 * @param {Money} money
 */
export function seatPicker(reward, hall, money) {
  const { rewardId, waitingRoom: room, status } = reward;
  const held = ownSeats(rewardId, "PENDING");
  /** @type {Map<string, import("../common/hall.js").Look>} */
  const own = new Map();
  ownSeats(rewardId, "CONFIRMED").forEach((seat) => own.set(seat, "paid"));
  held.forEach((seat) => own.set(seat, seat === state.moving ? "moving" : "mine"));
  const mayPick = held.length > 0 || (!room && status === "AVAILABLE");
  // After a wait, a seat that is let go cannot be had back, so picking one's own only marks it for moving.
  const moving = held.includes(state.moving) ? state.moving : room && held[0];

  /** @type {(seat: Seat, look: string) => void} */
  const pick = ({ seat }, look) => {
    if (look === "free") act(() => takeSeat(reward, seat));
    else if (look === "mine" && !room) act(() => dropSeat(rewardId, seat));
    else {
      state.moving = look === "moving" ? "" : seat;
      redraw();
    }
  };
  return h(
    "section.stack",
    {},
    h("div", {}, button(t("back"), closeHall, ".small")),
    h(
      "div.card.stack",
      {},
      h("div.spread", {}, h("h1", { tabIndex: -1 }, reward.name), badge(status)),
      h(
        "div.row.spread",
        {},
        facts(reward, money),
        room ? held.length === 0 && orderForm(reward, money) : bestSeatsForm(reward),
      ),
      mayPick && h("p.soft.help", {}, moving ? t("moveHelp", moving) : t("pickHelp")),
      hall.view({ own, pick: mayPick ? pick : undefined, redraw }),
    ),
  );
}

/** @param {Reward} reward */
function bestSeatsForm(reward) {
  const party = state.choices[reward.rewardId]?.quantity ?? 1;
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act(() => takeBestSeats(reward.rewardId, party));
  };
  return h(
    "form.row",
    { onSubmit },
    quantityField(reward, t("party")),
    h("button", { disabled: reward.status !== "AVAILABLE" }, t("bestSeats", party)),
  );
}
