// Saying that a step's money has moved already, as with a chargeback.
import { translator } from "../../common/language.js";
import { choiceField, flagField } from "../form/fields.js";
import { amountOf } from "../support/items.js";

const t = translator({
  note: [
    "That payer's entries are marked as settled, so nothing is paid again. Any other payer is still refunded.",
    "해당 결제자의 내역은 정산 완료로 기록되어 다시 지급되지 않습니다. 다른 결제자에게는 환불됩니다.",
  ],
});

export const settledNote = () => t("note");

/** @type {(form: Form, reservation: Reservation) => View} */
export function settledFields(form, { status, payments = [], reservedItems }) {
  /** @type {[string, string][]} */
  const payers = payments.map(({ payerFundingId, payerUserId, amount }) => [
    `${payerFundingId} ${payerUserId}`,
    `${payerUserId.slice(0, 8)} · ${payerFundingId.slice(0, 8)} · ${amountOf(amount, reservedItems)}`,
  ]);
  return (
    status === "CONFIRMED" && [
      flagField(form, "moneyMoved"),
      form.value("moneyMoved") && payers.length > 1 && choiceField(form, "payer", [["", "…"], ...payers]),
    ]
  );
}

/** @type {(form: Form, reservation: Reservation) => object} The request's fields. */
export function settledOf(form, { status, payments = [] }) {
  if (status !== "CONFIRMED" || !form.value("moneyMoved")) return {};
  const [payerFundingId, payerUserId] = (payments.length > 1 && form.value("payer")?.split(" ")) || [];
  return { settled: true, ...(payerUserId && { payerFundingId, payerUserId }) };
}
