// One item of the basket.
import { price } from "../common/language.js";
import { needsOption, onOffer, optionName, typesFor } from "../common/options.js";
import { button, h, rewardBadge, select } from "../common/view.js";
import { act, sameStock, setQuantity } from "./actions.js";
import { t } from "./messages.js";

import { holds, unitsOf } from "./reservations.js";
import { dropSeat, setTicketType } from "./seating.js";
import { addressOf, redraw, rewardOf, state } from "./state.js";

/** @param {Pick<Reservation, "fundingId" | "reservedItems">} reservation
 * @param {number} index
 * @param {Money} money
 * @param {boolean} editable
 */
export function line({ fundingId, reservedItems }, index, money, editable) {
  const { rewardId, optionId, quantity, itemAmount, seats, redeemed, redeemedSeats } = reservedItems[index];
  const reward = rewardOf(rewardId);
  const option = reward?.options.find((each) => each.optionId === optionId);
  const name = `${reward?.name ?? t("gone")}${option ? ` (${optionName(option)})` : ""}`;
  // From the quantity as it is when the click's turn comes, so that quick clicks add up.
  const step = (/** @type {number} */ by) => () =>
    act(() => {
      const stock = { rewardId, optionId, quantity: 0 };
      const has = unitsOf(
        holds()
          .find((hold) => hold.fundingId === fundingId)
          ?.reservedItems.filter((item) => sameStock(item, stock)) ?? [],
      );
      return setQuantity({ ...stock, quantity: by ? Math.max(1, has + by) : 0 }, fundingId);
    });
  const stepper = (/** @type {string} */ sign, /** @type {number} */ by, /** @type {boolean} */ idle) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": t(by > 0 ? "oneMore" : "oneFewer", name),
        "aria-disabled": idle,
        onClick: idle ? undefined : step(by),
      },
      sign,
    );
  return h(
    "li",
    {
      key: `${rewardId} ${optionId} ${reservedItems.slice(0, index).filter((item) => sameStock(item, reservedItems[index])).length}`,
    },
    h("div.spread", {}, h("span", {}, `${name} × ${quantity}`), h("span.figure.soft", {}, price(itemAmount, money))),
    reward?.ending &&
      h("p", {}, rewardBadge(reward), redeemed > 0 && [" ", t(itemAmount > 0 ? "usedStays" : "usedStaysFree")]),
    !seats && redeemed > 0 && h("p.soft.used", {}, t("usedOf", redeemed, quantity)),
    seats
      ? h(
          "ul.seats",
          {},
          seats.map((seat) =>
            h(
              "li",
              { key: seat },
              h(
                "span",
                {},
                seat,
                state.accessible[rewardId]?.includes(seat) && h("small.soft.wheelchair", {}, t("wheelchair")),
              ),
              redeemedSeats?.includes(seat) && h("small.badge.used", {}, t("used")),
              editable && reward && seatTools(reward, option, seat, money),
            ),
          ),
        )
      : editable &&
          h(
            "div.row.steppers",
            {},
            stepper("−", -1, quantity === 1),
            stepper("+", 1, Boolean(reward?.waitingRoom)),
            button(t("remove"), step(0), ".small", { "aria-label": `${t("remove")}: ${name}` }),
          ),
  );
}

/**
 * @param {Reward} reward
 * @param {RewardOption | undefined} option
 * @param {string} seat
 * @param {Money} money
 */
function seatTools(reward, option, seat, money) {
  const { rewardId } = reward;
  const move = () => {
    Object.assign(state, { moving: seat, goTo: [seat] });
    location.hash = addressOf(rewardId);
    redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".map"))?.focus();
  };
  /** @type {[string, string, boolean][]} */
  const types = typesFor(reward, option?.category ?? null).map((type) => [
    type.optionId,
    `${type.name} ${price(reward.price + type.additionalPrice, money)}`,
    type !== option && !onOffer(type),
  ]);
  if (!needsOption(reward) && types.length > 0) types.unshift(["", t("noOption"), false]);
  return [
    button(t("move"), move, ".small", { "aria-label": `${t("move")}: ${seat}` }),
    button(t("remove"), () => act(() => dropSeat(rewardId, seat)), ".small", {
      "aria-label": `${t("remove")}: ${seat}`,
    }),
    types.length > 1 &&
      select(option?.optionId ?? "", types, (type) => act(() => setTicketType(rewardId, seat, type)), {
        id: `type ${rewardId} ${seat}`,
        "aria-label": `${t("ticketType")}: ${seat}`,
      }),
  ];
}
