import { neverCheckedOut } from "./checkouts.js";
// What the backer has, worked out from the service's reservations each time that it is asked.
import { millisUntil, rewardOf, state } from "./state.js";

/**
 * An ending holds from its answer on, though the service may not have reached this reservation yet.
 * @param {OwnReservation} stored
 * @returns {OwnReservation}
 */
function settled(stored) {
  const ending = state.campaign?.project.ending;
  const over = ending?.outcome === "FAILED" || stored.reservedItems.every(({ rewardId }) => rewardOf(rewardId)?.ending);
  if (
    over &&
    ["PENDING", "CONFIRMED"].includes(stored.status) &&
    stored.reservedItems.every(({ redeemed }) => !redeemed)
  )
    return { ...stored, status: "RESTORED" };
  if (
    ending &&
    stored.status === "PENDING" &&
    !stored.bound &&
    Date.parse(stored.createdAt) < Date.parse(ending.endedAt)
  )
    return { ...stored, bound: true, expiresAt: ending.payBy };
  return stored;
}

/** @param {Reservation["status"][]} statuses all, if none is given */
export function reservations(...statuses) {
  return state.reservations.map(settled).filter(({ status }) => statuses.length === 0 || statuses.includes(status));
}

/** Those that the backer can still change, the most urgent first. */
export function holds() {
  return reservations("PENDING")
    .filter(({ bound, expiresAt }) => !bound && millisUntil(expiresAt) > 0)
    .sort((a, b) => Math.sign(millisUntil(a.expiresAt) - millisUntil(b.expiresAt)) || 0);
}

/**
 * @param {Reservation[]} some
 * @param {string} rewardId
 */
export function itemsIn(some, rewardId) {
  return some.flatMap(({ reservedItems }) => reservedItems.filter((item) => item.rewardId === rewardId));
}

/** @type {(some: Reservation[], rewardId: string) => string[]} */
export function seatsIn(some, rewardId) {
  return itemsIn(some, rewardId).flatMap((item) => item.seats ?? []);
}

/** @param {Item[]} items */
export function unitsOf(items) {
  return items.reduce((sum, { quantity }) => sum + quantity, 0);
}

/**
 * The hold that a reward goes into: the one that has it or its main reward, or else one that has not been to checkout,
 * so that one payment covers all.
 * @param {Reward} reward
 */
export function holdFor({ rewardId, addOnTo }) {
  const having = (/** @type {string[]} */ ids) =>
    holds().find(({ reservedItems }) => reservedItems.some((item) => ids.includes(item.rewardId)));
  return having([rewardId]) ?? having(addOnTo) ?? holds().find(neverCheckedOut);
}

/**
 * How many more the backer may take, by the reward's limit or else the page's.
 * @param {Reward} reward
 */
export function allowance({ rewardId, purchaseLimitPerPerson: limit }) {
  const counted = limit === null ? reservations("PENDING") : reservations("PENDING", "CONFIRMED");
  return (limit ?? state.campaign?.maxUnits ?? Infinity) - unitsOf(itemsIn(counted, rewardId));
}

/** @param {Reward} reward */
export function placeOrTurn({ rewardId }) {
  return reservations("WAITING", "PENDING").find((each) => each.throughRoom && itemsIn([each], rewardId).length > 0);
}
