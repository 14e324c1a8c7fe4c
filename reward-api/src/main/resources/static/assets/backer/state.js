/** Everything that the page shows. Change it, then call redraw. */
export const state = {
  /** @type {(Money & {checkoutUrl: string}) | null} */
  campaign: null,
  /** @type {Reward[]} */
  rewards: [],
  /** @type {Reservation[]} Newest first. */
  reservations: [],
  /** @type {Map<string, Turn & {first: number, since: number}>} By funding, with how the wait stood at first. */
  turns: new Map(),
  /** @type {{rewardId: string, planId: string | null, hall: import("../common/hall.js").Hall} | null} */
  open: null,
  /** @type {Record<string, {quantity?: number, optionId?: string}>} What is chosen in each reward's form. */
  choices: {},
  /** The held seat that the next pick replaces. */
  moving: "",
  /** @type {import("../common/view.js").Notice | null} */
  notice: null,
  signedOut: false,
  connected: false,
  /** The service's clock less the browser's. */
  clockOffset: 0,
};

export const changes = new EventTarget();

export function redraw() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {import("../common/view.js").Notice | null} notice */
export function tell(notice) {
  state.notice = notice;
  redraw();
}

/** @param {string | null} time */
export function millisUntil(time) {
  return time ? Date.parse(time) - Date.now() - state.clockOffset : Infinity;
}

/** @param {string} rewardId */
export function rewardOf(rewardId) {
  return state.rewards.find((reward) => reward.rewardId === rewardId);
}

/**
 * @param {string} rewardId
 * @param {Reservation["status"][]} statuses
 */
export function ownItems(rewardId, ...statuses) {
  return state.reservations
    .filter(({ status }) => statuses.includes(status))
    .flatMap(({ reservedItems }) => reservedItems.filter((item) => item.rewardId === rewardId));
}

/**
 * @param {string} rewardId
 * @param {Reservation["status"][]} statuses
 */
export function ownSeats(rewardId, ...statuses) {
  return ownItems(rewardId, ...statuses).flatMap((item) => item.seats ?? []);
}
