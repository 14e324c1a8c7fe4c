import { ask } from "../../common/dialog.js";
import { Declined } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { button, h, select } from "../../common/view.js";
import { Draft } from "../form/drafts.js";
import { checkbox, field, formButtons, submit } from "../form/forms.js";
import { useRewards } from "../projects/projects.js";
import { labelOf, useHall } from "../seats/seats.js";
import { card } from "../shared/components.js";
import { readAgain } from "../shared/data.js";
import { amountOf, itemList, stockName, useMoney, useReward } from "../shared/items.js";
import { words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { may } from "../shared/state.js";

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

/** @param {Reservation} reservation */
export function changeForm(reservation) {
  const { fundingId, reservedItems } = reservation;
  /** @type {Line[]} */
  const stored = reservedItems.map(({ reservationId, rewardId, optionId, quantity, seats = [] }) => ({
    rewardId,
    optionId: optionId ?? "",
    quantity: `${quantity}`,
    seats: seats.join("\n"),
    keepPriceOf: reservationId,
    itemAmount: "",
  }));
  // Lines that were typed over other items would undo what has changed since.
  const draft = new Draft(`change ${fundingId} ${JSON.stringify(stored)}`, { lines: stored, past: false });
  /** @type {Line[]} */
  const lines = draft.value("lines");
  const replace = (/** @type {number} */ index, /** @type {Line[]} */ ...by) =>
    draft.edit(
      "lines",
      lines.flatMap((line, i) => (i === index ? by : line)),
    );
  return card(
    t("title"),
    h(
      "form.stack",
      { id: "change", onSubmit: submit(() => save(reservation, draft)) },
      lines.map((line, i) =>
        h(
          "fieldset.fields",
          {},
          h("legend", {}, t("line", i + 1)),
          lineFields(line, reservedItems, (more) => replace(i, { ...line, ...more })),
          lines.length > 1 &&
            h(
              "div.row",
              {},
              button(t("remove"), () => replace(i)),
            ),
        ),
      ),
      h(
        "div",
        {},
        button(t("add"), () =>
          draft.edit("lines", [...lines, { ...lines[0], quantity: "1", seats: "", itemAmount: "" }]),
        ),
      ),
      may("override") && checkbox(t("past"), draft.value("past"), (checked) => draft.edit("past", checked)),
      h("div.fields", {}, field(draft, "reason", "text", { maxLength: 200, hint: words("optional") })),
      formButtons(draft, t("preview")),
    ),
  );
}

/** @type {(line: Line, had: ReservedItem[], edit: (more: Partial<Line>) => void) => import("../../common/view.js").View} */
function lineFields(line, had, edit) {
  const known = useReward(line.rewardId);
  const rewards = (known && useRewards(known.projectId)) ?? (known ? [known] : []);
  const reward = rewards.find(({ rewardId }) => rewardId === line.rewardId);
  const typed =
    (/** @type {(value: string) => Partial<Line>} */ read) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) =>
      edit(read(target.value));
  /** @type {(label: string, name: keyof Line, choices: string[][], also?: Partial<Line>) => import("../../common/view.js").View} */
  const choice = (label, name, choices, also) =>
    h(
      "label",
      {},
      label,
      select(line[name], /** @type {[string, string][]} */ (choices), (value) => edit({ ...also, [name]: value }), {
        name,
      }),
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
    h(
      "label",
      {},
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
      h("label", {}, t("seats"), h("textarea", { name: "seats", value: line.seats, onInput: typed(withSeats) })),
    !line.itemAmount &&
      choice(t("added"), "keepPriceOf", [
        ...had.map((item) => [item.reservationId, t("keep", stockName(item))]),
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

/** @type {(reservation: Reservation, draft: Draft) => Promise<string | void>} */
async function save({ fundingId, userId, status, revision, totalAmount, reservedItems }, draft) {
  const body = {
    items: draft.value("lines").map((/** @type {Line} */ line) => ({
      rewardId: line.rewardId,
      optionId: line.optionId || null,
      quantity: Number(line.quantity),
      seats: seatsOf(line.seats).map((typed) => labelOf(hallOf(line), typed)),
      keepPriceOf: (!line.itemAmount && line.keepPriceOf) || null,
      itemAmount: statedAmount(line),
    })),
    expectedRevision: revision,
    reason: draft.value("reason"),
    bypass: draft.value("past") ? ["SALE_WINDOW", "WAITING_ROOM", "PURCHASE_LIMIT"] : [],
  };
  const [path, user] = [`/internal/reservations/${fundingId}/items`, { "X-User-Id": userId }];
  /** @type {Reservation} */
  const tried = await api("PUT", `${path}?dryRun=true`, body, user);
  const [before, after] = [totalAmount, tried.totalAmount].map((amount) => amountOf(amount, reservedItems));
  const rise = tried.totalAmount - totalAmount;
  const owed = status === "CONFIRMED" && [
    " ",
    h("strong", {}, t(rise > 0 ? "charge" : "refund", amountOf(Math.abs(rise), reservedItems))),
  ];
  const effect =
    totalAmount === tried.totalAmount
      ? h("p.note.good", {}, t("same", after))
      : h("p.note.warn", {}, t("differs", before, after), owed);
  if (!(await ask(t("sure"), words("save"), [itemList(tried.reservedItems), effect]))) return;
  // The seats that were shown are the ones that are taken.
  const items = body.items.map((/** @type {Item} */ item, /** @type {number} */ i) => ({
    ...item,
    seats: tried.reservedItems.length === body.items.length ? tried.reservedItems[i].seats : item.seats,
  }));
  await api("PUT", path, { ...body, items, expectedAmount: tried.totalAmount }, user).finally(readAgain);
  draft.clear();
  return words("saved");
}
