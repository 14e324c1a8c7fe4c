// What a change would cost the backer besides its items. Each is said first.
import { duration } from "../common/language.js";
import { changedSinceCheckout, neverCheckedOut } from "./checkouts.js";
import { t } from "./messages.js";
import { unitsOf } from "./reservations.js";
import { millisUntil, rewardOf } from "./state.js";

/** @type {(items: Item[], reward: Reward) => number} */
function unitsIn(items, { rewardId }) {
  return unitsOf(items.filter((item) => item.rewardId === rewardId));
}

/** @param {Item[]} items */
function rewardsOf(items) {
  return [...new Set(items.flatMap(({ rewardId }) => rewardOf(rewardId) ?? []))];
}

/**
 * @param {OwnReservation} hold
 * @param {Item[]} items what it is to have, or none if it is given up
 * @returns {string[]}
 */
export function lossesOf(hold, items) {
  const had = hold.reservedItems;
  const inRoom = (/** @type {Reward} */ { waitingRoom }) => waitingRoom !== null;
  const forGood = rewardsOf(had).filter(
    (reward) => (inRoom(reward) || reward.status === "CLOSED") && unitsIn(items, reward) < unitsIn(had, reward),
  );
  const added = rewardsOf(items).filter((reward) => unitsIn(had, reward) === 0);
  const shorter = added.filter((reward) => shortens(hold, reward));
  const standing = added.filter(
    ({ holdSeconds, addOnTo }) => hold.expiresAt && holdSeconds === null && addOnTo.length === 0,
  );
  const atRisk =
    hold.status === "PENDING" && !neverCheckedOut(hold) && (items.length === 0 || !changedSinceCheckout(hold));
  return [
    ...forGood.map((reward) =>
      t(!inRoom(reward) ? "cannotRebuy" : unitsIn(items, reward) > 0 ? "turnShrinks" : "backOfQueue", reward.name),
    ),
    ...shorter.map(({ name, holdSeconds }) => t("shortens", name, duration(Number(holdSeconds)))),
    ...standing.map(({ name }) => t("becomesTimed", name)),
    ...(atRisk ? [t(items.length > 0 ? "checkOutAgain" : "pledgeGoes")] : []),
  ];
}

/** @type {(hold: OwnReservation, reward: Reward) => boolean} */
function shortens({ expiresAt, holdSeconds }, reward) {
  const seconds = reward.addOnTo.length === 0 ? (reward.holdSeconds ?? Infinity) : Infinity;
  return seconds < (expiresAt ? holdSeconds : Infinity) && 1000 * seconds < millisUntil(expiresAt);
}
