// The form that holds a reward, joins its room, or asks for the best seats.
import { price } from "../common/language.js";
import { needsOption, optionName } from "../common/options.js";
import { h, select } from "../common/view.js";
import { act, join, sameStock, setQuantity } from "./actions.js";
import { t } from "./messages.js";
import { holdFor, placeOrTurn, unitsOf } from "./reservations.js";
import { addBestSeats } from "./seating.js";
import { redraw, state } from "./state.js";

/**
 * What the backer chose stays chosen, also once it cannot be had; the form then says so.
 * @param {Reward} reward
 * @param {Money} money
 */
export function orderForm(reward, money) {
  const { rewardId, options, waitingRoom: room, seatPlanId } = reward;
  const choice = (state.choices[rewardId] ??= {});
  const option = options.find(({ optionId }) => optionId === choice.optionId);

  const stock = { rewardId, optionId: option?.optionId, quantity: 0 };
  const held =
    room || seatPlanId ? 0 : unitsOf(holdFor(reward)?.reservedItems.filter((each) => sameStock(each, stock)) ?? []);
  const typed = choice.quantity ?? String(held || 1);
  const item = { ...stock, quantity: Number(typed) };
  const place = room && placeOrTurn(reward);
  const obstacle = !place && obstacleTo(reward, option, item.quantity, held, Boolean(choice.optionId));
  const unchanged = held > 0 && held === item.quantity;
  const idle = Boolean(
    place || obstacle || unchanged || (!room && reward.status !== "AVAILABLE" && item.quantity > held),
  );
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (idle) return;
    act(async () => {
      await (room ? join(reward, item) : seatPlanId ? addBestSeats(reward, item) : setQuantity(item));
      delete choice.quantity;
    });
  };
  const choose = (/** @type {typeof choice} */ more) => {
    Object.assign(choice, more);
    redraw();
  };
  const onClick = (/** @type {MouseEvent} */ event) => (idle || event.detail > 1) && event.preventDefault();
  const label = room
    ? t(place ? (place.status === "WAITING" ? "joined" : "hasTurn") : "join")
    : seatPlanId
      ? t("bestSeats", item.quantity)
      : held
        ? unchanged
          ? t("inBasket")
          : t("changeTo", item.quantity)
        : t("hold");
  return h(
    "form.stack.order",
    { onSubmit },
    options.length > 0 &&
      h(
        "label",
        {},
        t(seatPlanId ? "ticketType" : "option"),
        select(
          option?.optionId ?? "",
          [
            ["", t(needsOption(reward) ? "choose" : "noOption")],
            ...options.map((each) => optionChoice(each, reward, money)),
          ],
          (optionId) => choose({ optionId }),
          { required: needsOption(reward) },
        ),
      ),
    h(
      "div.row",
      {},
      h(
        "label",
        {},
        t(seatPlanId ? "party" : "quantity"),
        h("input.quantity", {
          type: "number",
          required: true,
          min: 1,
          max: seatPlanId ? 100 : 10_000,
          value: typed,
          onInput: (/** @type {{target: HTMLInputElement}} */ { target }) => choose({ quantity: target.value }),
        }),
      ),
      h(`button${seatPlanId && !room ? "" : ".primary"}`, { "aria-disabled": idle, onClick }, label),
    ),
    h("div.obstacle", { role: "status" }, obstacle && h("p.note.warn", {}, obstacle)),
  );
}

/** @type {(option: RewardOption, reward: Reward, money: Money) => [string, string, boolean]} */
function optionChoice(option, reward, money) {
  const { available, onSale } = option;
  const stock = onSale
    ? available !== null && (available === 0 ? t("soldOutShort") : t("left", available))
    : t("offSale");
  return [
    option.optionId,
    [optionName(option), price(reward.price + option.additionalPrice, money), stock].filter(Boolean).join(" · "),
    !onSale,
  ];
}

/**
 * @param {Reward} reward
 * @param {RewardOption | undefined} option
 * @param {number} quantity
 * @param {number} held
 * @param {boolean} chosen
 */
function obstacleTo(reward, option, quantity, held, chosen) {
  if (quantity <= held) return false;
  if (chosen && !option?.onSale) return t("choiceOffSale");
  const { available, totalQuantity } = option ?? reward;
  if (reward.waitingRoom) {
    const all = Math.min(totalQuantity ?? Infinity, reward.totalQuantity ?? Infinity);
    return quantity > all && t("partyTooLarge", all);
  }
  if (available === 0) return option !== undefined && t("choiceSoldOut", optionName(option));
  return available !== null && quantity - held > available && t("onlyLeft", available);
}
