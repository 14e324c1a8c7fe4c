// Taking, moving and giving back seats.
import { Declined } from "../common/http.js";
import { price } from "../common/language.js";
import { needsOption, onOffer, typesFor } from "../common/options.js";
import { h, select } from "../common/view.js";
import { askAndRefresh, change, requireAllowance, sameStock } from "./actions.js";
import { t } from "./messages.js";
import { holdFor, holds, itemsIn, seatsIn } from "./reservations.js";
import { state, tell } from "./state.js";

/** @type {(rewardId: string, seat: string) => OwnReservation | undefined} */
function holdWith(rewardId, seat) {
  return holds().find((hold) => seatsIn([hold], rewardId).includes(seat));
}

/** @type {(items: Item[], rewardId: string, seat: string) => Item[]} */
function without(items, rewardId, seat) {
  return items.map((item) => {
    const seats = item.rewardId === rewardId && item.seats?.filter((each) => each !== seat);
    return seats ? { ...item, seats, quantity: seats.length } : item;
  });
}

/** @type {(items: Item[], ticket: Item & {seats: string[]}) => Item[]} */
function adding(items, ticket) {
  const same = items.find((item) => sameStock(item, ticket));
  const seats = [...(same?.seats ?? []), ...ticket.seats];
  return same
    ? items.map((item) => (item === same ? { ...ticket, seats, quantity: seats.length } : item))
    : [...items, ticket];
}

/**
 * The seat that the next pick replaces: the one that the backer chose to move, or behind a room their only one.
 * @param {Reward} reward
 */
export function movingSeat({ rewardId, waitingRoom }) {
  const held = seatsIn(holds(), rewardId);
  return held.includes(state.moving) ? state.moving : waitingRoom && held.length === 1 ? held[0] : "";
}

/**
 * The wanted ticket type, or its namesake in the seat's category. Where that leaves a choice the backer is asked, and null is their no.
 * @param {Reward} reward
 * @param {string} seat
 * @param {string | null} category
 * @param {string | null | undefined} wantedId
 * @param {boolean} had whether the backer gives one of the wanted type up for it
 */
async function typeFor(reward, seat, category, wantedId, had) {
  const wanted = reward.options.find(({ optionId }) => optionId === wantedId);
  if (!wanted && !needsOption(reward)) return undefined;
  const types = typesFor(reward, category).filter((type) => onOffer(type) || (had && type === wanted));
  const project = state.campaign?.project;
  if (types.length === 0 || !project) throw new Declined(t("seatNotOnSale"));
  const onlyName = new Set(reward.options.map(({ name }) => name)).size === 1;
  const same = types.find((each) => each === wanted) ?? types.find(({ name }) => onlyName || name === wanted?.name);
  if (same) return same;
  /** @type {[string, string][]} */
  const choices = types.map((type) => [
    type.optionId,
    `${type.name} ${price(reward.price + type.additionalPrice, project)}`,
  ]);
  const chosen = await askAndRefresh(
    types.length === 1 ? t("otherType", seat, types[0].name) : t("whichType", seat),
    t("hold"),
    [
      wanted && h("p", {}, t("noSuchType", wanted.name)),
      h(
        "label",
        {},
        t("ticketType"),
        select(choices[0][0], choices, () => {}, { name: "type" }),
      ),
    ],
  );
  return types.find(({ optionId }) => optionId === chosen?.type) ?? null;
}

/**
 * @param {Reward} reward
 * @param {Seat} seat
 */
export async function takeSeat(reward, { seat, category, accessible }) {
  const { rewardId } = reward;
  const [before, moving] = [seatsIn(holds(), rewardId), movingSeat(reward)];
  if (before.includes(seat)) return;
  if (!moving && reward.waitingRoom) throw new Declined(t(before.length > 0 ? "chooseWhichMoves" : "joinFirst"));
  if (!moving) requireAllowance(reward, 1);
  const was = itemsIn(holds(), rewardId).find((item) => item.seats?.includes(moving));
  const choice = (state.choices[rewardId] ??= {});
  const type = await typeFor(reward, seat, category, was ? was.optionId : choice.optionId, Boolean(was));
  if (type === null) return;

  if (
    accessible &&
    !(await askAndRefresh(t("wheelchairQuestion", seat), t("wheelchairYes"), h("p", {}, t("wheelchairWhy"))))
  )
    return;
  // No other seat stands in for a wheelchair space.
  const ticket = {
    rewardId,
    optionId: type?.optionId,
    quantity: 1,
    seats: [seat],
    fallback: accessible ? undefined : /** @type {const} */ ("NEAREST"),
  };
  await change(holdWith(rewardId, moving) ?? holdFor(reward), (items) =>
    adding(without(items, rewardId, moving), ticket),
  );
  state.moving = "";
  const given = seatsIn(holds(), rewardId).find((each) => !before.includes(each)) ?? moving;
  if (given && given !== seat)
    tell({ kind: "warn", text: t("nearest", seat, given), holds: () => Boolean(holdWith(rewardId, given)) });
}

/** @type {(rewardId: string, seat: string) => Promise<unknown>} */
export function dropSeat(rewardId, seat) {
  return change(holdWith(rewardId, seat), (items) => without(items, rewardId, seat));
}

/** @type {(rewardId: string, seat: string, optionId: string) => Promise<void>} */
export async function setTicketType(rewardId, seat, optionId) {
  const hold = holdWith(rewardId, seat);
  if (hold)
    await change(hold, (items) =>
      adding(without(items, rewardId, seat), { rewardId, optionId: optionId || null, quantity: 1, seats: [seat] }),
    );
}

/**
 * More seats, beside those that the backer has, which stay.
 * @param {Reward} reward
 * @param {Item} party
 */
export async function addBestSeats(reward, party) {
  requireAllowance(reward, party.quantity);
  const before = seatsIn(holds(), reward.rewardId);
  await change(holdFor(reward), (items) => [...items, party]);
  state.goTo = seatsIn(holds(), reward.rewardId).filter((seat) => !before.includes(seat));
}
