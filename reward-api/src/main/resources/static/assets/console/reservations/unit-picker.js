// Choosing some of a reservation's units that are not redeemed.
import { Declined } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { h, labelled } from "../../common/view.js";
import { checkbox } from "../form/fields.js";
import { stockName } from "../support/items.js";

const t = translator({
  which: ["Which?", "대상"],
  none: ["Nothing was done. Choose which first.", "처리하지 않았습니다. 먼저 대상을 선택해 주세요."],
  units: ["{0}: how many, of {1}", "{0}: 수량 ({1}개 중)"],
});

/** @param {ReservedItem} item */
function freeSeats({ seats = [], redeemedSeats = [] }) {
  return seats.filter((seat) => !redeemedSeats.includes(seat));
}

/** @type {(item: ReservedItem, seat?: string) => string} The name of a tick or a quantity. It counts only while its line is shown. */
function nameOf({ reservationId }, seat = "") {
  return `${reservationId} ${seat}`;
}

/** @type {(form: Form, reservation: Reservation, everything: string) => View} */
export function portionField(form, { reservedItems }, everything) {
  const inputs = (/** @type {ReservedItem} */ item) => {
    const left = item.quantity - item.redeemed;
    const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      form.edit(nameOf(item), target.value || null);
    return item.seats
      ? freeSeats(item).map((seat) =>
          checkbox(`${stockName(item)} ${seat}`, Boolean(form.value(nameOf(item, seat))), (checked) =>
            form.edit(nameOf(item, seat), checked || null),
          ),
        )
      : left > 0 &&
          labelled(
            t("units", stockName(item), left),
            h("input", { type: "number", min: 0, max: left, value: form.value(nameOf(item)) ?? "", onInput }),
          );
  };
  return h(
    "fieldset.fields.wide",
    {},
    h("legend", {}, t("which")),
    !form.value("everything") && reservedItems.map(inputs),
    h(
      "div",
      { key: "everything" },
      checkbox(
        everything,
        Boolean(form.value("everything")),
        (checked) => form.edit("everything", checked || null),
        "everything",
      ),
    ),
  );
}

/**
 * Throws unless something is chosen.
 * @type {(form: Form, reservation: Reservation, everything: Item[]) => Item[]}
 */
export function chosenItems(form, { reservedItems }, everything) {
  if (form.value("everything")) return everything;
  const chosen = reservedItems
    .filter(({ quantity, redeemed }) => quantity > redeemed)
    .map((item) => {
      const seats = item.seats && freeSeats(item).filter((seat) => form.value(nameOf(item, seat)));
      return {
        rewardId: item.rewardId,
        optionId: item.optionId,
        quantity: seats?.length ?? Number(form.value(nameOf(item))),
        seats,
      };
    })
    .filter(({ quantity }) => quantity > 0);
  if (chosen.length === 0) throw new Declined(t("none"));
  return chosen;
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
