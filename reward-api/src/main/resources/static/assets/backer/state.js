/**
 * A notice lasts only as long as what it says is true.
 * @typedef {import("../common/view.js").Notice & {holds?: () => boolean}} Notice
 */

/** Everything that the page shows. Change it, then call redraw. */
export const state = {
  // As the service last sent them. The page never edits these.
  /** @type {{checkoutUrl: string, maxUnits: number, project: Heading} | null} */
  campaign: null,
  /** @type {Reward[]} */
  rewards: [],
  /** @type {OwnReservation[]} Newest first. */
  reservations: [],
  /** @type {Given[]} Newest first. */
  given: [],
  /** @type {Cancelled[]} Paid items that an ending took away, newest first. */
  cancelled: [],
  /** @type {OwnRefund[]} What goes back to the backer, oldest first. */
  refunds: [],
  /** @type {Record<string, string>} By hall, a value that changes with its plan and its blocks. */
  layouts: {},
  /** @type {Record<string, string[]>} By reward, the wheelchair spaces among the backer's seats. */
  accessible: {},
  /** @type {Map<string, Turn & {first: number, since: number}>} By funding, with how the wait stood at first. */
  turns: new Map(),
  /** @type {{rewardId: string, layout: string, planId: string, hall: import("../hall/hall.js").Hall} | null} */
  open: null,

  // What the backer is in the middle of.
  /** @type {Record<string, {quantity?: string, optionId?: string}>} By reward. */
  choices: {},
  /** The held seat that the next pick replaces. */
  moving: "",
  /** @type {string[]} */
  goTo: [],
  /** @type {Notice | null} */
  notice: null,

  projectId: "",
  guest: false,
  signedOut: false,
  /** @type {"connecting" | "live" | "slow" | "reconnecting"} */
  connection: "connecting",
  /** The service's clock less the browser's. */
  clockOffset: 0,
};

export const changes = new EventTarget();

export function redraw() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {Notice | null} notice */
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

/** The hall that the address names. */
export function wantedHall() {
  const reward = rewardOf(new URLSearchParams(location.hash.slice(1)).get("hall") ?? "");
  return reward?.seatPlanId ? reward : undefined;
}

/** @param {string} [rewardId] */
export function addressOf(rewardId) {
  return `#project=${state.projectId}${rewardId ? `&hall=${rewardId}` : ""}`;
}
