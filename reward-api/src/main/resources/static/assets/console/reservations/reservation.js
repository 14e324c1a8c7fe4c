import { ask } from "../../common/dialog.js";
import { localTime, translator } from "../../common/language.js";
import { stateName } from "../../common/states.js";
import { badge, button, h } from "../../common/view.js";
import { Draft } from "../form/drafts.js";
import { field, formButtons, submit } from "../form/forms.js";
import { entryTable } from "../money/money.js";
import { awaited, card, heading, table } from "../shared/components.js";
import { readAgain, use } from "../shared/data.js";
import { amountOf, itemList } from "../shared/items.js";
import { actorName, words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { act, may } from "../shared/state.js";
import { changeForm } from "./change.js";
import { redemptions } from "./redeem.js";
import { transferForm } from "./transfer.js";

const t = translator({
  title: ["Reservation {0}", "예약 {0}"],
  funding: ["Funding id", "펀딩 ID"],
  others: ["This user's reservations", "이 사용자의 예약"],
  history: ["History", "이력"],
  what: ["What", "내용"],
  owner: ["Owner", "소유자"],
  total: ["Total", "합계"],
  from: ["from", "보낸 사람"],
  other: ["The other side", "상대 예약"],
  paidBy: ["Paid by", "결제자"],
  never: ["It has no deadline.", "기한이 없습니다."],
  due: ["It must be paid by {0}.", "{0}까지 결제해야 합니다."],
  clearDeadline: ["Remove the deadline", "기한 없애기"],
  setDeadline: ["Set the deadline", "기한 변경"],
  restore: ["Restore the stock", "재고 반환"],
  sure: ["Give this reservation's stock back?", "이 예약의 재고를 반환할까요?"],
  stands: ["It is {0}, for {1}.", "현재 {0} 상태이며, 합계는 {1}입니다."],
  noRefund: [
    "That is final. Your platform refunds whatever was paid.",
    "되돌릴 수 없고, 결제된 금액은 플랫폼에서 환불해야 합니다.",
  ],
});

/** @type {Record<string, [string, string]>} The steps that lead to no new status, and why a wait or a request was turned away. */
const STEPS = {
  IMPORTED: ["Imported", "가져온 주문"],
  CHANGED: ["Changed", "변경"],
  EXTENDED: ["Given a new deadline", "기한 변경"],
  TRANSFERRED: ["Transferred", "양도"],
  REDEEMED: ["Redeemed", "사용·발송"],
  UNREDEEMED: ["Redemption undone", "사용·발송 취소"],
  WAIT_ABANDONED: ["Away when the turn came", "차례에 자리를 비움"],
  SALE_CLOSED: ["The sale or its room closed", "판매 또는 대기열 마감"],
  OUT_OF_STOCK: ["Too few were left", "수량 부족"],
  SEAT_TAKEN: ["A seat was taken", "이미 선점된 좌석"],
  PURCHASE_LIMIT: ["Over the limit a person", "1인 한도 초과"],
};
const stepName = (/** @type {string} */ key) => (key in STEPS ? translator(STEPS)(key) : key);

/** @param {NonNullable<Reservation["history"]>[number]["type"]} type */
function typeName(type) {
  return type in STEPS
    ? stepName(type)
    : stateName(type === "RESERVED" ? "PENDING" : /** @type {Reservation["status"]} */ (type));
}

/** @param {string} fundingId */
export function reservationScreen(fundingId) {
  const path = `/internal/reservations/${fundingId}`;
  /** @type {Reservation | undefined} */
  const reservation = use(path);
  const title = heading(
    t("title", fundingId.slice(0, 8)),
    [["#/reservations", words("reservations")]],
    [],
    reservation && badge(reservation.status),
  );
  if (!reservation) return [title, awaited(path)];
  const { userId, status, refusal, reference, history = [], payments = [] } = reservation;
  const entries = history.flatMap((step) => step.billing);
  return [
    title,
    h(
      "section.card.stack",
      { id: "reservation" },
      itemList(reservation.reservedItems),
      h(
        "p.soft",
        {},
        `${t("funding")} `,
        h("code", {}, fundingId),
        h("br"),
        `${words("userId")} `,
        h("code", {}, userId),
        reference && [h("br"), `${words("reference")}: ${reference}`],
      ),
      h("div", {}, h("a.button", { href: `#/reservations?userId=${userId}` }, t("others"))),
    ),
    (entries.length > 0 || payments.length > 0) &&
      h(
        "section.card.stack",
        { id: "billing" },
        h("h2", {}, words("money")),
        payments.map((payment) =>
          h(
            "p",
            {},
            `${t("paidBy")} `,
            h("code", {}, payment.payerUserId),
            " · ",
            h(
              "a.button.small",
              { href: `#/reservations/${payment.payerFundingId}` },
              payment.payerFundingId.slice(0, 8),
            ),
            ` · ${amountOf(payment.amount, reservation.reservedItems)}`,
          ),
        ),
        entries.length > 0 && entryTable(entries),
      ),
    h(
      "section.card.stack",
      { id: "history" },
      h("h2", {}, t("history")),
      table(
        [words("when"), t("what"), t("owner"), words("items"), t("total"), words("who"), words("reason")],
        history.map(
          ({ type, at, actor, reason, userId: owner, fromUserId, otherFundingId, items, totalAmount, expiresAt }) => [
            localTime(at),
            [
              typeName(type),
              expiresAt && h("p.soft", {}, localTime(expiresAt)),
              otherFundingId && h("p", {}, h("a", { href: `#/reservations/${otherFundingId}` }, t("other"))),
            ],
            [
              h("code", {}, owner.slice(0, 8)),
              fromUserId &&
                fromUserId !== owner &&
                h("p.soft", {}, `${t("from")} `, h("code", {}, fromUserId.slice(0, 8))),
            ],
            itemList(items),
            h("span.figure", {}, amountOf(totalAmount, items.length > 0 ? items : reservation.reservedItems)),
            actorName(actor),
            reason ?? (type === "REJECTED" && refusal ? stepName(refusal.code) : "–"),
          ],
        ),
      ),
    ),
    status === "CONFIRMED" && redemptions(reservation),
    may("sell") && [
      (status === "PENDING" || status === "CONFIRMED") && changeForm(reservation),
      status !== "WAITING" && status !== "QUEUED" && transferForm(reservation),
      status === "PENDING" && deadlineForm(path, reservation),
      status !== "RESTORED" && restoreForm(reservation),
    ],
  ];
}

/** @type {(path: string, reservation: Reservation) => import("../../common/view.js").View} */
function deadlineForm(path, reservation) {
  const draft = new Draft(path, reservation);
  const onSubmit = submit(async () => {
    await draft.save(
      () => api("GET", path),
      (stored) => stored,
      () => api("POST", `${path}/extend`, { expiresAt: draft.value("expiresAt") }, { "X-User-Id": reservation.userId }),
    );
    return words("saved");
  });
  const clear = async () => {
    await api("POST", `${path}/extend`, { clearDeadline: true }, { "X-User-Id": reservation.userId }).finally(
      readAgain,
    );
    draft.clear();
    return words("saved");
  };
  return card(
    words("expiresAt"),
    h("p", {}, reservation.expiresAt ? t("due", localTime(reservation.expiresAt)) : t("never")),
    h(
      "form.stack",
      { id: "deadline", onSubmit },
      h("div.fields", {}, field(draft, "expiresAt", "time", { required: true })),
      formButtons(draft, t("setDeadline"), reservation.expiresAt && button(t("clearDeadline"), () => act(clear))),
    ),
  );
}

/** @param {Reservation} reservation */
function restoreForm({ fundingId, userId, status, revision, totalAmount, reservedItems }) {
  const draft = new Draft(`restore ${fundingId}`, {});
  const onSubmit = submit(async () => {
    const effect = [
      h("p", {}, h("strong", {}, t("stands", stateName(status), amountOf(totalAmount, reservedItems)))),
      itemList(reservedItems),
      h("p", {}, t("noRefund")),
    ];
    if (!(await ask(t("sure"), t("restore"), effect, ".danger"))) return;
    const query = new URLSearchParams({ ...draft.edits, expectedRevision: `${revision}` });
    await api("POST", `/internal/rewards/restore-stock/${fundingId}?${query}`, undefined, {
      "X-User-Id": userId,
    }).finally(readAgain);
    draft.clear();
  });
  return card(
    t("restore"),
    h(
      "form.row",
      { id: "restore", onSubmit },
      field(draft, "reason", "text", { maxLength: 200, required: true }),
      h("button.danger", {}, t("restore")),
    ),
  );
}
