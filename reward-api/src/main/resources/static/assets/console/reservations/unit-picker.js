// Choosing some of a reservation's units that are not redeemed.
import { Declined } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { checkbox, WHOLE_ID } from "../form/forms.js";
import { stockName } from "../shared/items.js";

const t = translator({
  which: ["Which?", "대상"],
  none: ["Nothing was done. Choose which first.", "처리하지 않았습니다. 먼저 대상을 선택해 주세요."],
  gone: [
    "Nothing was done: what you chose has changed meanwhile. Choose again.",
    "처리하지 않았습니다. 선택한 항목이 그사이 바뀌었습니다. 다시 선택해 주세요.",
  ],
  units: ["{0}: how many, of {1}", "{0}: 수량 ({1}개 중)"],
});

/** @typedef {import("../form/drafts.js").Draft} Draft */

/** @param {ReservedItem} item */
function freeSeats({ seats = [], redeemedSeats = [] }) {
  return seats.filter((seat) => !redeemedSeats.includes(seat));
}

/** @type {(draft: Draft, reservation: Reservation, everything: string) => import("../../common/view.js").View} */
export function portionField(draft, { reservedItems }, everything) {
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
  return h(
    "fieldset.fields.wide",
    {},
    h("legend", {}, t("which")),
    !draft.value("everything") && reservedItems.map(inputs),
    h(
      "div",
      { key: "everything" },
      checkbox(
        everything,
        Boolean(draft.value("everything")),
        (checked) => draft.edit("everything", checked || null),
        "everything",
      ),
    ),
  );
}

/**
 * Throws unless something is chosen, and all of that is still there. A seat that has gone stays named, so the service refuses it.
 * @type {(draft: Draft, reservation: Reservation, everything: Item[]) => Item[]}
 */
export function chosenItems(draft, { reservedItems }, everything) {
  if (draft.value("everything")) return everything;
  const chosen = Object.entries(draft.edits).filter(
    ([name, value]) => new RegExp(WHOLE_ID).test(name) && value && value.length !== 0,
  );
  if (chosen.length === 0) throw new Declined(t("none"));
  return chosen.map(([id, value]) => {
    const item = reservedItems.find(({ reservationId }) => reservationId === id);
    if (!item) {
      draft.settle(id, false);
      throw new Declined(t("gone"));
    }
    const seats = Array.isArray(value) ? value : undefined;
    return { rewardId: item.rewardId, optionId: item.optionId, quantity: seats?.length ?? value, seats };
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
