import { needsOption, onOffer, typesFor } from "../common/options.js";
import { button, h, rewardBadge } from "../common/view.js";
import { lookOf } from "../hall/hall.js";
import { hallMap } from "../hall/map.js";
import { act } from "./actions.js";
import { t } from "./messages.js";
import { orderForm } from "./order.js";
import { holds, placeOrTurn, reservations, seatsIn } from "./reservations.js";
import { facts, priceRange } from "./rewards.js";
import { dropSeat, movingSeat, takeSeat } from "./seating.js";
import { addressOf, redraw, state, tell } from "./state.js";

/**
 * @param {Reward} reward
 * @param {Heading} project
 */
export function seatPicker(reward, project) {
  const { rewardId, waitingRoom: room, status } = reward;
  const moving = movingSeat(reward);
  const type = reward.options.find(({ optionId }) => optionId === state.choices[rewardId]?.optionId);
  const mayPick =
    !reward.ending &&
    (seatsIn(holds(), rewardId).length > 0 || (!room && status !== "CLOSED" && status !== "UPCOMING"));
  const move = (/** @type {string} */ seat) => {
    state.moving = seat;
    redraw();
  };
  return h(
    "section.stack",
    {},
    h("div", {}, h("a.button.small", { href: addressOf() }, t("back"))),
    h(
      "div.card.stack",
      {},
      h("div.spread", {}, h("h1", { tabIndex: -1 }, reward.name), rewardBadge(reward)),
      facts(reward, project),
      mayPick &&
        h(
          "p.spread.soft.help",
          { role: "status" },
          moving ? t("moveHelp", moving) : room ? t("chooseWhichMoves") : type ? t("pickAs", type.name) : t("pickHelp"),
          moving === state.moving && moving && button(t("stayPut"), () => move(""), ".small"),
        ),
      state.open?.rewardId === rewardId ? map(reward, state.open, project, move) : h("p.map.soft", {}, t("loading")),
      status !== "CLOSED" && !(room && placeOrTurn(reward)) && orderForm(reward, project),
    ),
  );
}

/**
 * @param {Reward} reward
 * @param {NonNullable<typeof state.open>} open
 * @param {Money} money
 * @param {(seat: string) => void} move
 */
function map(reward, { hall, planId }, money, move) {
  const { rewardId, waitingRoom: room } = reward;
  /** @type {Map<string, import("../hall/hall.js").Look>} */
  const own = new Map();
  seatsIn(reservations("CONFIRMED"), rewardId).forEach((seat) => own.set(seat, "paid"));
  seatsIn(reservations("PENDING"), rewardId).forEach((seat) =>
    own.set(seat, seat === state.moving ? "moving" : "mine"),
  );
  const needsType = needsOption(reward);
  const offered = new Set(
    [null, ...hall.categories].filter(
      (category) => !reward.ending && (!needsType || typesFor(reward, category).some(onOffer)),
    ),
  );
  const look = (/** @type {Seat} */ seat) =>
    own.get(seat.seat) ?? (lookOf(seat) === "free" && !offered.has(seat.category) ? "blocked" : lookOf(seat));
  const priceOf = (/** @type {string | null} */ category) => {
    const extras = typesFor(reward, category)
      .filter(({ onSale }) => onSale)
      .map(({ additionalPrice }) => additionalPrice);
    return reward.ending || (needsType && extras.length === 0)
      ? ""
      : priceRange(
          [...extras, ...(needsType ? [] : [0])].map((extra) => reward.price + extra),
          money,
        );
  };
  const pick = (/** @type {Seat} */ seat) => {
    const shown = look(seat);
    if (shown === "free") act(() => takeSeat(reward, seat));
    // After a wait, a seat that is let go cannot be had back, so picking one's own only marks it for moving.
    else if (shown === "moving" || (shown === "mine" && room)) move(shown === "mine" ? seat.seat : "");
    else if (shown === "mine") act(() => dropSeat(rewardId, seat.seat));
    else if (shown !== "paid")
      tell({
        kind: "warn",
        text: t("seatUnavailable", seat.seat),
        holds: () => lookOf(seat) !== "free" || !offered.has(seat.category),
      });
  };
  return hallMap(planId, {
    hall,
    look,
    looks: ["mine", "paid", "held", "sold", "blocked"],
    priceOf,
    pick,
    goTo: state.goTo,
  });
}
