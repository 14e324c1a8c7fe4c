// A project's billing entries for a period, which is in the address.
import { localTime, price, translator } from "../../common/language.js";
import { h, row } from "../../common/view.js";
import { backwards, choiceField, field } from "../form/fields.js";
import { Form } from "../form/form.js";
import { awaited, exportLink, figures, panel, query, reservationLink, table, titleRow } from "../support/components.js";
import { use } from "../support/data.js";
import { useReward } from "../support/items.js";
import { words } from "../support/messages.js";
import { go, moneyOf } from "../support/state.js";

const t = translator({
  net: ["Net", "순액"],
  show: ["Show", "적용"],
  entries: ["Charges and refunds", "결제·환불 내역"],
  export: ["Export as CSV", "CSV로 내보내기"],
  later: ["Later entries", "이후 내역"],
  searching: ["None found so far. Go on to the later entries.", "아직 찾지 못했습니다. 이후 내역을 확인해 주세요."],
  true: ["Already moved", "정산 완료"],
  false: ["Due", "정산 필요"],
  null: ["Not known", "알 수 없음"],
  cause: ["Cause", "구분"],
  reservation: ["Reservation", "예약"],
  CONFIRMED: ["Paid", "결제"],
  CHANGED: ["Changed", "변경"],
  RESTORED: ["Restored", "반환"],
  REWARD_CANCELLED: ["Cancelled: {0}", "리워드 취소: {0}"],
  PROJECT_FAILED: ["Project failed", "펀딩 무산"],
  IMPORTED: ["Imported", "가져온 주문"],
});

/** @param {BillingEntry[]} entries */
export function entryTable(entries) {
  return table(
    [
      words("when"),
      t("cause"),
      words("amount"),
      words("settled"),
      t("reservation"),
      words("payment"),
      words("payer"),
      words("reason"),
    ],
    entries.map((entry) => [
      localTime(entry.at),
      t(entry.cause, (entry.cancelledRewardId && useReward(entry.cancelledRewardId)?.name) ?? "…"),
      h("span.figure", {}, price(entry.amount, moneyOf(entry))),
      h(`span.badge${entry.settled === false ? ".warn" : ""}`, {}, t(`${entry.settled}`)),
      [reservationLink(entry.fundingId), entry.reference && h("p.soft", {}, entry.reference)],
      reservationLink(entry.payerFundingId),
      h("code", { title: entry.payerUserId }, entry.payerUserId.slice(0, 8)),
      entry.reason ?? "–",
    ]),
  );
}

/** @type {(project: Project, address: URLSearchParams) => View} */
export function moneyScreen(project, address) {
  const { projectId } = project;
  const here = `#/projects/${projectId}/money`;
  const period = { from: address.get("from"), before: address.get("before"), settled: address.get("settled") };
  const filter = { projectId, ...period };
  const totalsPath = `/internal/billing/totals?${query(filter)}`;
  const listPath = `/internal/billing?${query({ ...filter, after: address.get("after"), limit: "50" })}`;
  /** @type {Schemas["BillingTotals"] | undefined} */
  const totals = use(totalsPath, 6000);
  /** @type {{items: BillingEntry[], next: string | null} | undefined} */
  const page = use(listPath, 6000);
  const [charged, refunded] = [totals?.items[0]?.charged.amount ?? 0, totals?.items[0]?.refunded.amount ?? 0];
  const form = new Form(`period ${query(filter)}`, {
    periodFrom: period.from,
    periodBefore: period.before,
    settled: period.settled,
  });
  const wanted = { from: form.value("periodFrom"), before: form.value("periodBefore"), settled: form.value("settled") };
  const error = backwards(wanted.from, wanted.before);
  const apply = () => {
    if (error) return;
    go(`${here}?${query(wanted)}`);
    form.clear();
  };
  return [
    form.view(
      ".card.row",
      "period",
      apply,
      field(form, "periodFrom", "time"),
      field(form, "periodBefore", "time"),
      choiceField(form, "settled", [
        ["", words("any")],
        ["false", t("false")],
        ["true", t("true")],
      ]),
      h("button.primary", {}, t("show")),
      error,
    ),
    totals
      ? figures([
          ["charged", words("charged"), price(charged, moneyOf(project))],
          ["refunded", words("refunded"), price(refunded, moneyOf(project))],
          ["net", t("net"), price(charged - refunded, moneyOf(project))],
        ])
      : awaited(totalsPath),
    panel(
      "entries",
      titleRow(t("entries"), !error && exportLink(t("export"), "billing.csv", { projectId, ...wanted })),
      page?.next && page.items.length === 0
        ? h("p.soft", {}, t("searching"))
        : page
          ? entryTable(page.items)
          : awaited(listPath),
      page?.next && row(h("a.button", { href: `${here}?${query({ ...period, after: page.next })}` }, t("later"))),
    ),
  ];
}
