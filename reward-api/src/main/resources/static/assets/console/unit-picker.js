// Choosing some of a reservation's units that are not redeemed.
import { translator } from "../common/language.js";
import { h } from "../common/view.js";
import { checkbox } from "./forms.js";
import { stockName } from "./items.js";

const t = translator({
  which: ["Which? With none chosen, all", "대상 (고르지 않으면 전체)"],
  units: ["{0}: how many, of {1}", "{0}: 수량 ({1}개 중)"],
});

/** @typedef {import("./drafts.js").Draft} Draft */

/** @param {ReservedItem} item */
function freeSeats({ seats = [], redeemedSeats = [] }) {
  return seats.filter((seat) => !redeemedSeats.includes(seat));
}

/** @type {(draft: Draft, reservation: Reservation) => import("../common/view.js").View} */
export function portionField(draft, { reservedItems }) {
  const inputs = (/** @type {ReservedItem} */ item) => {
    const { reservationId: id, quantity, redeemed } = item;
    const chosen = draft.value(id) ?? [];
    const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      draft.edit(id, target.value, Number(target.value) || null);
    return item.seats
      ? freeSeats(item).map((seat) =>
          checkbox(`${stockName(item)} ${seat}`, chosen.includes(seat), (checked) =>
            draft.edit(id, checked ? [...chosen, seat] : chosen.filter((/** @type {string} */ each) => each !== seat)),
          ),
        )
      : quantity > redeemed &&
          h(
            "label",
            {},
            t("units", stockName(item), quantity - redeemed),
            h("input", {
              type: "number",
              min: 0,
              max: quantity - redeemed,
              value: draft.fields[id]?.typed ?? "",
              onInput,
            }),
          );
  };
  return h("fieldset.fields.wide", {}, h("legend", {}, t("which")), reservedItems.map(inputs));
}

/**
 * What was ticked stays named even if it has gone since, so that the service refuses and does not take all.
 * @type {(draft: Draft, reservation: Reservation) => Item[]}
 */
export function chosenItems(draft, { reservedItems }) {
  return reservedItems.flatMap(({ reservationId, rewardId, optionId }) => {
    const chosen = draft.value(reservationId);
    const seats = Array.isArray(chosen) ? chosen : undefined;
    const quantity = seats?.length ?? chosen;
    return quantity ? [{ rewardId, optionId, quantity, seats }] : [];
  });
}

/** @type {(reservation: Reservation) => Item[]} */
export function unredeemedItems({ reservedItems }) {
  return reservedItems
    .map((item) => ({
      rewardId: item.rewardId,
      optionId: item.optionId,
      quantity: item.quantity - item.redeemed,
      seats: item.seats && freeSeats(item),
    }))
    .filter(({ quantity }) => quantity > 0);
}
