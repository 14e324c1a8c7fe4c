import { ask } from "../../common/dialog.js";
import { Declined } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { button, fieldGroup, h, labelled, row, select } from "../../common/view.js";
import { checkbox, formButtons, guarded, reasonField } from "../form/fields.js";
import { Form, same } from "../form/form.js";
import { useRewards } from "../projects/projects.js";
import { labelOf, useHall } from "../seats/seats.js";
import { card } from "../support/components.js";
import { amountOf, itemList, stockName, useMoney, useReward } from "../support/items.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { may, state } from "../support/state.js";
import { settledFields, settledNote, settledOf } from "./settled.js";

const t = translator({
  title: ["Change the items", "항목 변경"],
  line: ["Item {0}", "항목 {0}"],
  option: ["Option", "옵션"],
  noOption: ["None", "선택 안 함"],
  quantity: ["Quantity", "수량"],
  seats: ["Seats, one a line (empty to have them picked)", "좌석 (한 줄에 하나, 비우면 자동 배정)"],
  added: ["Added units cost", "추가되는 수량의 가격"],
  today: ["Today's price", "현재 가격"],
  keep: ["Keep the price paid: {0}", "결제한 가격 유지: {0}"],
  remove: ["Remove", "빼기"],
  add: ["Add an item", "항목 추가"],
  past: ["Even past a closed sale, a waiting room or a limit", "마감, 대기열, 구매 한도와 관계없이"],
  preview: ["See the new total", "바뀐 합계 보기"],
  sure: ["Save this change?", "이대로 변경할까요?"],
  same: ["The total stays {0}.", "합계는 {0} 그대로입니다."],
  differs: ["The total goes from {0} to {1}.", "합계가 {0}에서 {1}(으)로 바뀝니다."],
  refund: ["Your platform must refund {0}.", "플랫폼에서 {0}을 환불해야 합니다."],
  charge: ["Your platform must charge {0} more.", "플랫폼에서 {0}을 추가로 결제해야 합니다."],
  amount: ["The whole line costs ({0}, empty to work it out)", "이 항목의 총액 ({0}, 비우면 자동 계산)"],
});

/** @typedef {{rewardId: string, optionId: string, quantity: string, seats: string, keepPriceOf: string, itemAmount: string}} Line As it is typed. */

/** @type {(reservation: Reservation) => Line[]} */
function linesOf({ reservedItems }) {
  return reservedItems.map(({ reservationId, rewardId, optionId, quantity, seats = [] }) => ({
    rewardId,
    optionId: optionId ?? "",
    quantity: `${quantity}`,
    seats: seats.join("\n"),
    keepPriceOf: reservationId,
    itemAmount: "",
  }));
}

/** @param {Line[]} lines */
function inWords(lines) {
  return lines
    .map((line) => `${stockName(line)} × ${line.quantity} ${seatsOf(line.seats).join(" ")}`.trim())
    .join(", ");
}

/**
 * The items whose price a line can take over: it gains units, and they lose some.
 * @type {(line: Line, lines: Line[], had: ReservedItem[]) => ReservedItem[]}
 */
function lenders(line, lines, had) {
  /** @type {(stock: Line | ReservedItem, among: (Line | ReservedItem)[]) => number} */
  const units = (stock, among) =>
    among
      .filter(({ rewardId, optionId }) => rewardId === stock.rewardId && (optionId ?? "") === (stock.optionId ?? ""))
      .reduce((sum, { quantity }) => sum + Number(quantity), 0);
  const gains = !line.itemAmount && units(line, lines) > units(line, had);
  return had.filter((item) => gains && units(item, lines) < units(item, had));
}

/** @param {Reservation} reservation */
export function changeForm(reservation) {
  const { fundingId, reservedItems } = reservation;
  const form = new Form(`change ${fundingId}`, { lines: linesOf(reservation), past: false, moneyMoved: false });
  const change = form.request("change", changing(fundingId, form));
  /** @type {Line[]} */
  const lines = form.value("lines");
  const replace = (/** @type {number} */ index, /** @type {Line[]} */ ...by) =>
    form.edit(
      "lines",
      lines.flatMap((line, i) => (i === index ? by : line)),
    );
  return card(
    t("title"),
    form.view(
      ".stack",
      "change",
      change,
      guarded(
        form,
        "lines",
        "",
        lines.map((line, i) =>
          h(
            "fieldset.fields",
            {},
            h("legend", {}, t("line", i + 1)),
            lineFields(line, reservedItems, lenders(line, lines, reservedItems), (more) =>
              replace(i, { ...line, ...more }),
            ),
            lines.length > 1 && row(button(t("remove"), () => replace(i))),
          ),
        ),
        inWords,
      ),
      row(
        button(t("add"), () =>
          form.edit("lines", [...lines, { ...lines[0], quantity: "1", seats: "", itemAmount: "" }]),
        ),
      ),
      may("override") && checkbox(t("past"), form.value("past"), (checked) => form.edit("past", checked)),
      settledFields(form, reservation),
      fieldGroup(reasonField(form)),
      formButtons(form, t("preview")),
    ),
  );
}

/** @type {(line: Line, had: ReservedItem[], lending: ReservedItem[], edit: (more: Partial<Line>) => void) => View} */
function lineFields(line, had, lending, edit) {
  const known = useReward(line.rewardId);
  const rewards = (known && useRewards(known.projectId)) ?? (known ? [known] : []);
  const reward = rewards.find(({ rewardId }) => rewardId === line.rewardId);
  const typed =
    (/** @type {(value: string) => Partial<Line>} */ read) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) =>
      edit(read(target.value));
  /** @type {(label: string, name: keyof Line, choices: string[][], also?: Partial<Line>) => View} */
  const choice = (label, name, choices, also) =>
    labelled(
      label,
      select(
        choices.some(([value]) => value === line[name]) ? line[name] : "",
        /** @type {[string, string][]} */ (choices),
        (value) => edit({ ...also, [name]: value }),
        {
          name,
        },
      ),
    );
  // The plan is read only for a seat that was typed.
  if (seatsOf(line.seats).some((seat) => !had.some(({ seats }) => seats?.includes(seat)))) hallOf(line);
  const money = useMoney([line]);
  const withSeats = (/** @type {string} */ seats) => ({ seats, quantity: `${seatsOf(seats).length || line.quantity}` });
  return [
    choice(
      words("rewardId"),
      "rewardId",
      rewards.map(({ rewardId, name }) => [rewardId, name]),
      { optionId: "", seats: "" },
    ),
    Boolean(reward?.options.length) &&
      choice(t("option"), "optionId", [
        ["", t("noOption")],
        ...(reward?.options ?? []).map((option) => [option.optionId, optionName(option)]),
      ]),
    labelled(
      t("quantity"),
      h("input", {
        name: "quantity",
        type: "number",
        required: true,
        min: 1,
        max: 10_000,
        value: line.quantity,
        onInput: typed((quantity) => ({ quantity, seats: "" })),
      }),
    ),
    reward?.seatPlanId &&
      labelled(t("seats"), h("textarea", { name: "seats", value: line.seats, onInput: typed(withSeats) })),
    lending.length > 0 &&
      choice(t("added"), "keepPriceOf", [
        ...lending.map((item) => [item.reservationId, t("keep", stockName(item))]),
        ["", t("today")],
      ]),
    may("override") &&
      money &&
      h(
        "label",
        { key: "amount" },
        t("amount", money.currency),
        h("input", {
          name: "itemAmount",
          type: "number",
          min: 0,
          max: Number.MAX_SAFE_INTEGER / 10 ** money.currencyDigits,
          step: 1 / 10 ** money.currencyDigits,
          value: line.itemAmount,
          onInput: typed((itemAmount) => ({ itemAmount })),
        }),
      ),
  ];
}

/** @param {Line} line */
function hallOf({ rewardId }) {
  const reward = useReward(rewardId);
  return reward?.seatPlanId ? useHall(reward, 600_000) : undefined;
}

/**
 * In the currency's smallest unit.
 * @param {Line} line
 */
function statedAmount(line) {
  const digits = useMoney([line])?.currencyDigits;
  if (line.itemAmount && digits === undefined) throw new Declined(words("loading"));
  return line.itemAmount ? Math.round(Number(line.itemAmount) * 10 ** Number(digits)) : null;
}

/** @param {string} typed */
function seatsOf(typed) {
  return typed
    .split("\n")
    .map((seat) => seat.trim())
    .filter(Boolean);
}

/** @type {(fundingId: string, form: Form) => FormRequest} */
function changing(fundingId, form) {
  const path = `/internal/reservations/${fundingId}`;
  const build = async () => {
    if (!form.edits.lines) throw new Declined(words("unchanged"));
    /** @type {Reservation} */
    const now = await api("GET", path);
    form.requireNoConflict({ ...form.state.filled, lines: linesOf(now) });
    /** @type {Line[]} */
    const lines = form.value("lines");
    const body = {
      items: lines.map((line) => ({
        rewardId: line.rewardId,
        optionId: line.optionId || null,
        quantity: Number(line.quantity),
        seats: seatsOf(line.seats).map((typed) => labelOf(hallOf(line), typed)),
        keepPriceOf: lenders(line, lines, now.reservedItems).find((item) => item.reservationId === line.keepPriceOf)
          ?.reservationId,
        itemAmount: statedAmount(line),
      })),
      expectedRevision: now.revision,
      reason: form.value("reason"),
      bypass: form.value("past") ? ["SALE_WINDOW", "WAITING_ROOM", "PURCHASE_LIMIT"] : [],
      ...settledOf(form, now),
    };
    const user = { "X-User-Id": now.userId };
    /** @type {Reservation} */
    const tried = await api("PUT", `${path}/items?dryRun=true`, body, user);
    if (!(await ask(t("sure"), words("save"), [itemList(tried.reservedItems), effect(now, tried, "settled" in body)])))
      return null;
    // The seats that were shown are the ones that are taken.
    if (tried.reservedItems.length === body.items.length)
      body.items.forEach((item, i) => (item.seats = tried.reservedItems[i].seats ?? []));
    return /** @type {Call[]} */ ([["PUT", `${path}/items`, { ...body, expectedAmount: tried.totalAmount }, user]]);
  };
  return {
    build,
    overtaken: async ([[, , sent]], retried) => {
      const { expectedRevision, expectedAmount } = /** @type {Record<string, number>} */ (sent);
      const step = (await api("GET", path)).history[expectedRevision];
      return retried &&
        same([step?.type, step?.actor, step?.totalAmount], ["CHANGED", state.settings.actor, expectedAmount])
        ? []
        : null;
    },
    done: () => words("saved"),
  };
}

/** @type {(before: Reservation, after: Reservation, settled: boolean) => View} */
function effect({ status, totalAmount: before, reservedItems }, { totalAmount: after }, settled) {
  const amount = (/** @type {number} */ value) => amountOf(value, reservedItems);
  if (before === after) return h("p.note.good", {}, t("same", amount(after)));
  const owed = settled ? settledNote() : t(after > before ? "charge" : "refund", amount(Math.abs(after - before)));
  return h(
    "p.note.warn",
    {},
    t("differs", amount(before), amount(after)),
    status === "CONFIRMED" && [" ", h("strong", {}, owed)],
  );
}
