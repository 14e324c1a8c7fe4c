// What this browser knows of each hold's trips to checkout. Only the platform knows how one ended.
import { stored } from "../common/stored.js";

/** For each hold that began or went to checkout here, the latest first: its total when it last went, if it has. */
const known = stored("localStorage", "checkouts", /** @type {{fundingId: string, total: number | null}[]} */ ([]));

/** @type {(fundingId: string, total: number | null) => void} */
function note(fundingId, total) {
  known.set([{ fundingId, total }, ...known.get().filter((each) => each.fundingId !== fundingId)].slice(0, 200));
}

/** @param {Reservation} hold */
function totalAtCheckout({ fundingId }) {
  return known.get().find((each) => each.fundingId === fundingId)?.total;
}

/** @param {Reservation} hold */
export function noteBegun({ fundingId }) {
  note(fundingId, null);
}

/** @param {Reservation} hold */
export function noteCheckout({ fundingId, totalAmount }) {
  note(fundingId, totalAmount);
}

/**
 * One that began in another browser may have been there.
 * @param {Reservation} hold
 */
export function neverCheckedOut(hold) {
  return totalAtCheckout(hold) === null;
}

/** @param {Reservation} hold */
export function changedSinceCheckout(hold) {
  return (totalAtCheckout(hold) ?? hold.totalAmount) !== hold.totalAmount;
}
