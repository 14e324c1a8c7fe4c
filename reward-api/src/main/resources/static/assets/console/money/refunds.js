// Whom to refund after a cancellation or a failure, from the billing entries.
import { price, translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { same } from "../form/drafts.js";
import { awaited, table } from "../shared/components.js";
import { use } from "../shared/data.js";
import { words } from "../shared/messages.js";
import { api } from "../shared/session.js";

const t = translator({
  title: ["Whom to refund", "환불 대상"],
  preview: [
    "Paid reservations: {0}. Your platform must refund {1} in all, add-ons included.",
    "결제된 예약 {0}건에 대해 추가 상품을 포함한 총 {1}을 플랫폼에서 환불해야 합니다.",
  ],
  total: ["Payments: {0}. Your platform must refund {1} in all.", "결제 {0}건, 총 {1}을 플랫폼에서 환불해야 합니다."],
  changed: [
    "Nothing was done yet: payments have changed since you were asked. Check the new figures.",
    "아직 처리하지 않았습니다. 그사이 결제 내역이 바뀌었으니 새 금액을 확인해 주세요.",
  ],
  growing: ["This list is not complete yet.", "아직 목록이 완성되지 않았습니다."],
  more: ["Only the first are shown. The export has them all.", "앞부분만 표시합니다. 전체는 내보내기에 있습니다."],
  export: ["Export whom to refund", "환불 대상 내보내기"],
});

/** @type {(paid: Schemas["Total"], money: Money) => import("../../common/view.js").View} */
export function refundPreview({ reservations, amount }, money) {
  return h("p", {}, h("strong", {}, t("preview", reservations, price(amount, money))));
}

/**
 * Asks about an ending with what it would refund, and asks again if that has changed by the time of the answer.
 * @param {string} path of the ending's preview
 * @param {(preview: any, warning: import("../../common/view.js").View) => Promise<unknown>} question
 */
export async function agreesToRefund(path, question) {
  const read = () => api("GET", path, undefined, {}, 60_000);
  for (let [shown, again] = [await read(), false]; ; again = true) {
    if (!(await question(shown, again && h("p.note.warn", { role: "alert" }, t("changed"))))) return false;
    const now = await read();
    if (same([now.paid, now.skipped], [shown.paid, shown.skipped])) return true;
    shown = now;
  }
}

/**
 * @param {Record<string, string>} filter of the entries
 * @param {Money} money
 * @param {number} remaining the reservations that the ending has yet to reach
 */
export function whomToRefund(filter, money, remaining) {
  const query = new URLSearchParams(filter);
  // The fragment is not sent. It makes the finished list a new reading, so that an earlier, shorter one is never shown as it.
  const reading = `${query}#${remaining > 0}`;
  const path = `/console/refunds?${reading}`;
  /** @type {{items: Refund[], more: boolean} | undefined} */
  const refunds = use(path, 5000);
  /** @type {Schemas["BillingTotals"] | undefined} */
  const totals = use(`/internal/billing/totals?${reading}`, 5000);
  const { reservations, amount } = totals?.items[0]?.refunded ?? { reservations: 0, amount: 0 };
  return h(
    "section.card.stack",
    { id: "refunds" },
    h(
      "div.spread",
      {},
      h("h2", {}, t("title")),
      remaining === 0 && h("a.button", { href: `/console/refunds.csv?${query}`, download: "" }, t("export")),
    ),
    remaining > 0 && h("p.note.warn", {}, t("growing")),
    totals && h("p", {}, t("total", reservations, price(amount, money))),
    refunds
      ? table(
          [words("payment"), words("payer"), words("reference"), words("amount")],
          refunds.items.map((refund) => [
            h("a.id", { href: `#/reservations/${refund.payerFundingId}` }, refund.payerFundingId.slice(0, 8)),
            h("code", {}, refund.payerUserId.slice(0, 8)),
            refund.reference ?? "–",
            h("span.figure", {}, price(refund.amount, money)),
          ]),
        )
      : awaited(path),
    refunds?.more && h("p.soft", {}, t("more")),
  );
}
