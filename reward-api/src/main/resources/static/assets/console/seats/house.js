import { ask } from "../../common/dialog.js";
import { Declined, newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { needsOption, typesFor } from "../../common/options.js";
import { h, labelled, select } from "../../common/view.js";
import { field, WHOLE_ID } from "../form/fields.js";
import { Form } from "../form/form.js";
import { card } from "../support/components.js";

const t = translator({
  title: ["House seats", "초대석 배정"],
  book: ["Book the selected seats", "선택한 좌석 배정"],
  sure: ["Book the seats for {0}?", "{0} 님에게 좌석을 배정할까요?"],
  effect: [
    "They are booked at once and cost nothing, past any block, limit, waiting room or closing time.",
    "차단, 구매 한도, 대기열, 마감과 관계없이 바로 무료로 배정됩니다.",
  ],
  type: ["Ticket type {0}", "권종 {0}"],
  selectFirst: ["Select from 1 to 100 seats first.", "먼저 1~100석을 선택해 주세요."],
  booked: ["Booked: {0}.", "배정했습니다: {0}."],
});

/** @type {(reward: Reward, seats: Seat[], done: () => void) => View} */
export function houseSeatsForm(reward, seats, done) {
  const form = new Form(`house seats ${reward.rewardId}`, {});
  const build = async () => {
    if (seats.length === 0 || seats.length > 100) throw new Declined(t("selectFirst"));
    const groups = d3.groups(seats, ({ category }) => category);
    const types = groups.map(([category], i) => {
      const choices = typesFor(reward, category).map(
        ({ optionId, name }) => /** @type {[string, string]} */ ([optionId, name]),
      );
      return (
        needsOption(reward) &&
        choices.length > 0 &&
        labelled(
          t("type", category ?? ""),
          select(choices[0][0], choices, () => {}, { name: `${i}` }),
        )
      );
    });
    const labels = seats.map(({ seat }) => seat).join(", ");
    const chosen = await ask(t("sure", form.value("guest").trim()), t("book"), [
      h("p", {}, labels),
      h("p.soft", {}, t("effect")),
      types,
    ]);
    if (!chosen) return null;
    const items = groups.map(([, some], i) => ({
      rewardId: reward.rewardId,
      optionId: chosen[i],
      quantity: some.length,
      itemAmount: 0,
      seats: some.map(({ seat }) => seat),
    }));
    return booking(form.value("guest").trim(), items);
  };
  const book = form.request("book", {
    build,
    done: (/** @type {Reservation} */ booked) => {
      done();
      return t("booked", booked.reservedItems.flatMap((item) => item.seats ?? []).join(", "));
    },
  });
  return card(
    t("title"),
    form.view(
      ".stack",
      "house",
      book,
      field(form, "guest", "text", { required: true, maxLength: 200, pattern: ".*\\S.*" }),
      h("button", {}, t("book")),
    ),
  );
}

/** @type {(guest: string, items: Item[]) => Call[]} */
function booking(guest, items) {
  const fundingId = newId();
  const hasAccount = new RegExp(`^${WHOLE_ID}$`).test(guest);
  // A guest with no account is a user of their own, the same on every try.
  const user = { "X-User-Id": hasAccount ? guest : fundingId };
  const bypass = ["SALE_WINDOW", "WAITING_ROOM", "PURCHASE_LIMIT", "BLOCKED_SEATS", "MAIN_REWARD"];
  return [
    [
      "POST",
      "/internal/rewards/reserve-stock",
      { fundingId, items, bypass, reference: hasAccount ? null : guest },
      user,
    ],
    ["POST", `/internal/rewards/confirm-reservations/${fundingId}`, undefined, user],
  ];
}
