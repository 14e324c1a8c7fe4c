import { countdown, localTime, price } from "../common/language.js";
import { badge, button, h, reservationBadge } from "../common/view.js";
import { act, checkOut, extend, release } from "./actions.js";
import { changedSinceCheckout, neverCheckedOut } from "./checkouts.js";
import { line } from "./lines.js";
import { t } from "./messages.js";
import { dismiss, newsOf, shownReservations } from "./notices.js";
import { holds, reservations } from "./reservations.js";
import { addOns } from "./rewards.js";
import { millisUntil, redraw, rewardOf, state } from "./state.js";
import { waitStatus, waitSummary } from "./waiting.js";

const URGENT_MILLIS = 60_000;

/** @param {Heading} project */
export function basket(project) {
  const cards = [
    ...shownReservations()
      .filter((each) => !allCancelled(each))
      .map((reservation) => card(reservation, project)),
    ...(state.refunds.length > 0 ? [refundsCard(project)] : []),
    ...state.cancelled.map((cancelled) => cancelledCard(cancelled, project)),
    ...state.given.map((gift) => givenCard(gift, project)),
  ];
  const live = reservations("WAITING", "PENDING").length;
  return h(
    "aside.basket.stack",
    { id: "basket", tabIndex: -1, "aria-label": t("basket") },
    cards.length === 0 &&
      h("div.card.stack", {}, h("h2", {}, t("basket")), h("p.soft", {}, t(project.ending ? "nothing" : "empty"))),
    [...cards.slice(0, live), addOns(project), ...cards.slice(live)],
  );
}

/** On a phone the basket is far below, so the hold that ends first stays in sight here, or else a place in a room. */
export function dock() {
  const first = holds().find(({ expiresAt }) => expiresAt) ?? reservations("WAITING").at(0) ?? holds().at(0);
  const names = new Set(first?.reservedItems.map(({ rewardId }) => rewardOf(rewardId)?.name));
  return (
    first &&
    h(
      "div.dock",
      { role: "region", "aria-label": t("urgent") },
      h(
        "div",
        {},
        h("p.soft.names", {}, [...names].join(", ")),
        h("p", {}, badge(first.status), " ", first.status === "WAITING" ? waitSummary(first) : timer(first)),
      ),
      button(t("basket"), () => document.getElementById("basket")?.scrollIntoView(), ".primary"),
    )
  );
}

/**
 * @param {OwnReservation} reservation
 * @param {Money} money
 */
function card(reservation, money) {
  const { status, fundingId, bound, expiresAt } = reservation;
  const editable = holds().some((hold) => hold.fundingId === fundingId);
  const news =
    status === "CONFIRMED" ? reservation.received && { kind: "good", text: t("received") } : newsOf(reservation);
  const due = neverCheckedOut(reservation) || changedSinceCheckout(reservation);
  const checkOutButton = button(
    t(due ? "checkout" : "checkoutAgain"),
    () => act(() => checkOut(reservation), true),
    due ? ".primary" : "",
  );
  const forget = () => {
    dismiss(reservation);
    redraw();
  };
  return h(
    `div.card.stack.is-${status.toLowerCase()}`,
    { key: fundingId },
    h("div.spread", {}, h("h2", {}, t("basket"), " ", reservationBadge(reservation)), !bound && timer(reservation)),
    news && h(`p.note.${news.kind}`, {}, news.text),
    h(
      "ul.lines",
      {},
      reservation.reservedItems.map((_, index) => line(reservation, index, money, editable)),
    ),
    (status === "PENDING" || status === "CONFIRMED") &&
      h("p.spread.total", {}, t("total"), h("span.figure", {}, price(reservation.totalAmount, money))),
    status === "PENDING" &&
      bound && [
        h(`p.note.${due ? "warn" : "good"}`, {}, t(due ? "boundUnpaid" : "bound", localTime(String(expiresAt)))),
        checkOutButton,
      ],
    status === "PENDING" && !bound && !editable && h("p.note.warn", {}, t("timeIsUp")),
    editable && [
      changedSinceCheckout(reservation) && h("p.note.warn", {}, t("changedSinceCheckout")),
      !due && h("p.note.good", {}, t("checkedOut")),
      checkOutButton,
      reservations("WAITING").length > 0 && h("p.soft", {}, t("placeKept")),
      h(
        "div.row",
        {},
        reservation.holdSeconds > 0 && button(t("moreTime"), () => act(() => extend(reservation))),
        button(t("release"), () => act(() => release(reservation))),
      ),
    ],
    status === "WAITING" && [waitStatus(reservation), button(t("leave"), () => act(() => release(reservation)))],
    ["EXPIRED", "REJECTED", "RESTORED"].includes(status) &&
      !state.campaign?.project.ending &&
      button(t("dismiss"), forget),
  );
}

/**
 * Whether a card of cancelled items says all that there is to say of it.
 * @param {OwnReservation} reservation
 */
function allCancelled({ fundingId, status, reservedItems }) {
  return (
    status === "RESTORED" &&
    state.cancelled.some(
      (step) =>
        step.fundingId === fundingId &&
        step.reservedItems.some((item) => item.reservationId === reservedItems[0].reservationId),
    )
  );
}

/** @param {Money} money */
function refundsCard(money) {
  const total = state.refunds.reduce((sum, { amount }) => sum + amount, 0);
  return h(
    "div.card.stack.is-refunded",
    { key: "refunds" },
    h("h2", {}, t("refunds")),
    h("p.note.good", {}, t("refundsInAll", price(total, money))),
    h(
      "ul.lines",
      {},
      state.refunds.map(({ fundingId, at, amount, settled }) =>
        h(
          "li",
          {},
          h("div.spread", {}, h("span.soft", {}, localTime(at)), h("span.figure", {}, price(amount, money))),
          h("p.soft", {}, [!fundingId && t("forGift"), settled && t("goneBack")].filter(Boolean).join(" ")),
        ),
      ),
    ),
  );
}

/** @type {(cancelled: Cancelled, money: Money) => View} */
function cancelledCard({ fundingId, at, reservedItems, refundToOthers }, money) {
  return h(
    "div.card.stack.is-cancelled",
    { key: `${fundingId} ${at}` },
    h("h2", {}, t("cancelledItems")),
    h("p.soft", {}, localTime(at)),
    refundToOthers > 0 && h("p.note.warn", {}, t("goesBackToGiver", price(refundToOthers, money))),
    h(
      "ul.lines",
      {},
      reservedItems.map((_, index) => line({ fundingId, reservedItems }, index, money, false)),
    ),
  );
}

/** @type {(gift: Given, money: Money) => View} */
function givenCard({ at, reservedItems }, money) {
  return h(
    "div.card.stack.is-given",
    { key: `${at} ${reservedItems[0].reservationId}` },
    h("h2", {}, t("given")),
    h("p.soft", {}, t("gaveAway", localTime(at))),
    h(
      "ul.lines",
      {},
      reservedItems.map((_, index) => line({ fundingId: "", reservedItems }, index, money, false)),
    ),
  );
}

/** @param {Reservation} reservation */
function timer({ status, expiresAt }) {
  const left = millisUntil(expiresAt);
  return (
    status === "PENDING" &&
    expiresAt &&
    h(`span.figure.timer${left < URGENT_MILLIS ? ".urgent" : ""}`, { role: "timer" }, countdown(left))
  );
}
