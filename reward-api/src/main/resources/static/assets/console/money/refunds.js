// Whom to refund after a cancellation or a failure, from the billing entries.
import { price, translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { same } from "../form/form.js";
import { awaited, panel, query, reservationLink, table, titleRow } from "../support/components.js";
import { readReport, use } from "../support/data.js";
import { words } from "../support/messages.js";

const t = translator({
  title: ["Whom to refund", "환불 대상"],
  preview: [
    "Your platform must refund {1} in all, add-ons included. Reservations that lose paid units: {0}.",
    "추가 상품을 포함해 총 {1}을 플랫폼에서 환불해야 합니다. 결제된 항목이 빠지는 예약은 {0}건입니다.",
  ],
  total: ["Refunds: {0}, one for each payment, and {1} in all.", "결제 건별로 환불 {0}건, 총 {1}입니다."],
  kept: [
    "Reservations that keep redeemed units: {0}. Only their other units are refunded.",
    "사용·발송된 항목이 남는 예약은 {0}건입니다. 나머지 항목만 환불됩니다.",
  ],
  keptFree: [
    "Reservations that keep redeemed units: {0}. Those are refunded too.",
    "사용·발송된 항목이 남는 예약은 {0}건입니다. 해당 항목도 환불됩니다.",
  ],
  changed: [
    "Nothing was done yet: payments have changed since you were asked. Check the new figures.",
    "아직 처리하지 않았습니다. 그사이 결제 내역이 바뀌었으니 새 금액을 확인해 주세요.",
  ],
  growing: ["This list is not complete yet.", "아직 목록이 완성되지 않았습니다."],
  more: ["Only the first are shown. The export has them all.", "앞부분만 표시합니다. 전체는 내보내기에 있습니다."],
  export: ["Export whom to refund", "환불 대상 내보내기"],
});

/** @type {(skipped: number, refundRedeemed: boolean) => View} */
export function keptNote(skipped, refundRedeemed) {
  return skipped > 0 && h("p", {}, t(refundRedeemed ? "keptFree" : "kept", skipped));
}

/** @type {(paid: Schemas["Total"], skipped: number, refundRedeemed: boolean, money: Money) => View} */
export function refundPreview({ reservations, amount }, skipped, refundRedeemed, money) {
  return [
    h("p", {}, h("strong", {}, t("preview", reservations, price(amount, money)))),
    keptNote(skipped, refundRedeemed),
  ];
}

/**
 * Asks about an ending with what it would refund, and asks again if that has changed by the time of the answer.
 * @param {string} path of the ending's preview
 * @param {(preview: any, warning: View) => Promise<unknown>} question
 */
export async function agreesToRefund(path, question) {
  for (let [shown, again] = [await readReport(path), false]; ; again = true) {
    if (!(await question(shown, again && h("p.note.warn", { role: "alert" }, t("changed"))))) return null;
    const now = await readReport(path);
    if (same([now.paid, now.skipped], [shown.paid, shown.skipped])) return now;
    shown = now;
  }
}

/**
 * @param {Record<string, string>} filter of the entries
 * @param {Money} money
 * @param {number} remaining the reservations that the ending has yet to reach
 */
export function whomToRefund(filter, money, remaining) {
  // The fragment is not sent. It makes the finished list a new reading, so that an earlier, shorter one is never shown as it.
  const path = `/console/refunds?${query(filter)}#${remaining > 0}`;
  /** @type {{items: Refund[], count: number, amount: number} | undefined} */
  const refunds = use(path, 5000);
  return panel(
    "refunds",
    titleRow(
      t("title"),
      remaining === 0 && h("a.button", { href: `/console/refunds.csv?${query(filter)}`, download: "" }, t("export")),
    ),
    remaining > 0 && h("p.note.warn", {}, t("growing")),
    refunds && h("p", {}, t("total", refunds.count, price(refunds.amount, money))),
    refunds
      ? table(
          [words("payment"), words("payer"), words("reference"), words("amount")],
          refunds.items.map((refund) => [
            reservationLink(refund.payerFundingId),
            h("code", {}, refund.payerUserId.slice(0, 8)),
            refund.reference ?? "–",
            h("span.figure", {}, price(refund.amount, money)),
          ]),
        )
      : awaited(path),
    refunds && refunds.count > refunds.items.length && h("p.soft", {}, t("more")),
  );
}
