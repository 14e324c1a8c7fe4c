import { ask } from "../../common/dialog.js";
import { localTime, translator } from "../../common/language.js";
import { stateName } from "../../common/states.js";
import { button, fieldGroup, h, reservationBadge, row } from "../../common/view.js";
import { field, formButtons } from "../form/fields.js";
import { Form } from "../form/form.js";
import { entryTable } from "../money/money.js";
import { awaited, card, heading, panel, reservationLink, table } from "../support/components.js";
import { use } from "../support/data.js";
import { amountOf, itemList } from "../support/items.js";
import { actorName, words } from "../support/messages.js";
import { api } from "../support/session.js";
import { may } from "../support/state.js";
import { changeForm } from "./change.js";
import { redemptions } from "./redeem.js";
import { settledFields, settledNote, settledOf } from "./settled.js";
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
  order: ["The order", "주문 보기"],
  hold: ["The hold that it used", "사용한 선점 보기"],
  deadlineRemoved: ["Deadline removed", "기한 없앰"],
  shared: [
    "This order also has another project's items, which are not shown. You can ship or admit your own. Only the platform can change, transfer or restore it.",
    "다른 프로젝트의 상품도 담긴 주문이며, 그 상품은 표시되지 않습니다. 내 상품은 발송·입장 처리할 수 있고, 변경·양도·반환은 플랫폼만 할 수 있습니다.",
  ],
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

/** @param {Pick<Schemas["Step"], "type" | "expiresAt" | "otherFundingId">} step */
function typeName({ type, expiresAt, otherFundingId }) {
  if (type === "EXTENDED" && !expiresAt) return t("deadlineRemoved");
  if (type === "RESTORED" && otherFundingId) return stateName("ADDED");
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
    reservation && reservationBadge(reservation),
  );
  if (!reservation) return [title, awaited(path)];
  const { userId, status, refusal, reference, history = [], payments = [], itemsOmitted } = reservation;
  const entries = history.flatMap((step) => step.billing);
  return [
    title,
    panel(
      "reservation",
      itemList(reservation.reservedItems),
      itemsOmitted && h("p.note.warn", {}, t("shared")),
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
      row(h("a.button", { href: `#/reservations?userId=${userId}` }, t("others"))),
    ),
    (entries.length > 0 || payments.length > 0) &&
      panel(
        "billing",
        h("h2", {}, words("money")),
        payments.map((payment) =>
          h(
            "p",
            {},
            `${t("paidBy")} `,
            h("code", {}, payment.payerUserId),
            " · ",
            reservationLink(payment.payerFundingId),
            ` · ${amountOf(payment.amount, reservation.reservedItems)}`,
          ),
        ),
        entries.length > 0 && entryTable(entries),
      ),
    !itemsOmitted &&
      panel(
        "history",
        h("h2", {}, t("history")),
        table(
          [words("when"), t("what"), t("owner"), words("items"), t("total"), words("who"), words("reason")],
          history.map(
            ({ type, at, actor, reason, userId: owner, fromUserId, otherFundingId, items, totalAmount, expiresAt }) => [
              localTime(at),
              [
                typeName({ type, expiresAt, otherFundingId }),
                expiresAt && h("p.soft", {}, localTime(expiresAt)),
                otherFundingId &&
                  h(
                    "p",
                    {},
                    h(
                      "a",
                      { href: `#/reservations/${otherFundingId}` },
                      t(type === "CHANGED" ? "hold" : type === "RESTORED" ? "order" : "other"),
                    ),
                  ),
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
    may("sell") &&
      !itemsOmitted && [
        (status === "PENDING" || status === "CONFIRMED") && changeForm(reservation),
        status !== "WAITING" && status !== "QUEUED" && !reservation.addedTo && transferForm(reservation),
        status === "PENDING" && deadlineForm(path, reservation),
        restoreForm(reservation),
      ],
  ];
}

/** @type {(path: string, reservation: Reservation) => View} */
function deadlineForm(path, reservation) {
  const form = new Form(`deadline ${path}`, { expiresAt: reservation.expiresAt });
  /** @type {(name: string, body: object) => () => void} */
  const extend = (name, body) =>
    form.request(name, {
      build: async () => {
        form.requireNoConflict(await api("GET", path));
        return [["POST", `${path}/extend`, body, { "X-User-Id": reservation.userId }]];
      },
      done: () => words("saved"),
    });
  const [set, clear] = [
    extend("set", { expiresAt: form.value("expiresAt") }),
    extend("clear", { clearDeadline: true }),
  ];
  return card(
    words("expiresAt"),
    h("p", {}, reservation.expiresAt ? t("due", localTime(reservation.expiresAt)) : t("never")),
    form.view(
      ".stack",
      "deadline",
      set,
      fieldGroup(field(form, "expiresAt", "time", { required: true })),
      formButtons(form, t("setDeadline"), reservation.expiresAt && button(t("clearDeadline"), clear)),
    ),
  );
}

/** @param {Reservation} reservation */
function restoreForm(reservation) {
  const { fundingId, userId, status, revision, totalAmount, reservedItems } = reservation;
  const form = new Form(`restore ${fundingId}`, { moneyMoved: false });
  const restore = form.request("restore", {
    build: async () => {
      const settled = settledOf(form, reservation);
      const effect = [
        h("p", {}, h("strong", {}, t("stands", stateName(status), amountOf(totalAmount, reservedItems)))),
        itemList(reservedItems),
        h("p", {}, "settled" in settled ? [words("final"), " ", settledNote()] : t("noRefund")),
      ];
      const values = new URLSearchParams({ reason: form.value("reason"), expectedRevision: `${revision}`, ...settled });
      return (
        (await ask(t("sure"), t("restore"), effect, ".danger")) && [
          ["POST", `/internal/rewards/restore-stock/${fundingId}?${values}`, undefined, { "X-User-Id": userId }],
        ]
      );
    },
  });
  return (
    (status !== "RESTORED" || form.locked) &&
    card(
      t("restore"),
      form.view(
        ".stack",
        "restore",
        restore,
        settledFields(form, reservation),
        row(field(form, "reason", "text", { maxLength: 200, required: true }), h("button.danger", {}, t("restore"))),
      ),
    )
  );
}
