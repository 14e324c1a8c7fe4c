// Says what became of the backer's reservations, whoever brought it about.
import { localTime } from "../common/language.js";
import { stored } from "../common/stored.js";
import { explain, t } from "./messages.js";
import { itemsIn, reservations } from "./reservations.js";
import { addressOf, rewardOf, state } from "./state.js";

/** How each stood when this tab last looked, which may have been before a trip to checkout. */
const seen = stored("sessionStorage", "seen", /** @type {Record<string, string>} */ ({}));
const dismissed = stored("localStorage", "dismissed", /** @type {string[]} */ ([]));

/**
 * @param {OwnReservation} reservation
 * @returns {import("../common/view.js").Notice | null}
 */
export function newsOf({ status, bound, throughRoom, refusal, reservedItems, received, addedTo }) {
  if (addedTo) return { kind: "good", text: t("added") };
  const reward = rewardOf(reservedItems[0]?.rewardId);
  const calledOff = reservedItems.map(({ rewardId }) => rewardOf(rewardId)).find((each) => each?.ending);
  if (calledOff && (status === "RESTORED" || status === "REJECTED"))
    return { kind: "warn", text: t("calledOff", calledOff.name) + (received ? ` ${t("giftRefund")}` : "") };
  if (status === "PENDING")
    return throughRoom && !bound ? { kind: "good", text: t("yourTurn", reward?.name ?? t("gone")) } : null;
  if (status === "CONFIRMED")
    return {
      kind: "good",
      text: t(reservedItems.some(({ redeemed }) => redeemed > 0) ? "redeemed" : received ? "received" : "paid"),
    };
  if (status === "EXPIRED") return { kind: "warn", text: t(state.campaign?.project.ending ? "notCharged" : "expired") };
  if (status === "RESTORED") return { kind: "warn", text: t("cancelled") + (received ? ` ${t("giftRefund")}` : "") };
  if (!refusal) return null;
  const onlyTheRoom = refusal.code === "SALE_CLOSED" && reward && reward.status !== "CLOSED";
  return {
    kind: "warn",
    text: t(
      "placeLost",
      reward?.name ?? t("gone"),
      onlyTheRoom ? t(reward.status === "AVAILABLE" ? "roomClosed" : "roomGone") : explain(refusal),
    ),
  };
}

/** One that ended badly is shown until the backer dismisses it, or has one of its rewards again. */
export function shownReservations() {
  const all = reservations();
  const overtaken = (/** @type {Reservation} */ ended) => {
    const later = all.filter(({ createdAt }) => Date.parse(createdAt) > Date.parse(ended.createdAt));
    return !ended.confirmedAt && ended.reservedItems.some(({ rewardId }) => itemsIn(later, rewardId).length > 0);
  };
  return [
    ...reservations("WAITING", "PENDING"),
    ...reservations("CONFIRMED", "EXPIRED", "REJECTED", "RESTORED").filter(
      (each) => each.status === "CONFIRMED" || !(dismissed.get().includes(each.fundingId) || overtaken(each)),
    ),
  ];
}

/** @param {Reservation} ended */
export function dismiss({ fundingId }) {
  dismissed.set([fundingId, ...dismissed.get()].slice(0, 200));
}

/** @type {Set<string>} The turns that were announced since the page was loaded. An earlier page may have been leaving as it told of one. */
const turnsTold = new Set();

/** Puts what has changed in the notice, which is on screen wherever the page is scrolled to. A turn comes first. */
export function announce() {
  const before = seen.get();
  const gift = state.given.at(0);
  const stands = (/** @type {Reservation} */ { status, reservedItems }) =>
    `${status}${reservedItems.some(({ redeemed }) => redeemed > 0) ? " used" : ""}`;
  const had = (/** @type {Reward} */ { rewardId }) =>
    itemsIn(
      state.reservations.filter(({ status }) => status === "PENDING" || status === "CONFIRMED"),
      rewardId,
    ).length > 0;
  seen.set({
    ...before,
    gift: gift?.at ?? "none",
    ...Object.fromEntries(state.rewards.filter(had).map(({ rewardId }) => [rewardId, "had"])),
    ...Object.fromEntries(state.rewards.filter(({ ending }) => ending).map(({ rewardId }) => [rewardId, "off"])),
    ...Object.fromEntries(reservations().map((each) => [each.fundingId, stands(each)])),
  });
  /** @type {import("./state.js").Notice[]} */
  const told = [];
  if (gift && before.gift && before.gift !== gift.at)
    told.push({ kind: "good", text: t("gaveAway", localTime(gift.at)) });
  for (const { rewardId, name, ending } of state.rewards)
    if (ending && before[rewardId] === "had") told.push({ kind: "warn", text: t("calledOff", name) });
  for (const reservation of reservations()) {
    const { fundingId, status, reservedItems, received } = reservation;
    const news = newsOf(reservation);
    const arrived = status === "PENDING" || (received && status === "CONFIRMED" && before.gift);
    const changed = before[fundingId] !== stands(reservation) && (before[fundingId] || arrived);
    if (!news || !(changed || (status === "PENDING" && !turnsTold.has(fundingId)))) continue;
    if (status === "PENDING") turnsTold.add(fundingId);
    const undone = before[fundingId] === "CONFIRMED used" && status === "CONFIRMED";
    const holds = () =>
      shownReservations().some((now) => now.fundingId === fundingId && newsOf(now)?.text === news.text);
    told[status === "PENDING" ? "unshift" : "push"]({ ...news, ...(undone && { text: t("unredeemed") }), holds });
    if (changed && status === "PENDING" && reservedItems[0].seats) {
      state.goTo = reservedItems[0].seats;
      location.hash = addressOf(reservedItems[0].rewardId);
    }
  }
  if (told.length > 0)
    state.notice = {
      kind: told[0].kind,
      text: [...new Set(told.flatMap(({ text }) => text.split(/(?<=\.) /)))].slice(0, 6).join(" "),
      holds: () => told.every(({ holds }) => holds?.() ?? true),
    };
}
