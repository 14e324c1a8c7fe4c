// Whether a hold has been to checkout, as the service last said. Only the platform knows how that ended.
import { state } from "./state.js";

/** @param {Reservation} hold */
function checkoutOf({ fundingId }) {
  return state.reservations.find((each) => each.fundingId === fundingId)?.checkout;
}

/** @param {Reservation} hold */
export function neverCheckedOut(hold) {
  return checkoutOf(hold) === "NEVER";
}

/** @param {Reservation} hold */
export function changedSinceCheckout(hold) {
  return checkoutOf(hold) === "OUTDATED";
}
