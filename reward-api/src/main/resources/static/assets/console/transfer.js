import { ask } from "../common/dialog.js";
import { translator } from "../common/language.js";
import { h } from "../common/view.js";
import { readAgain } from "./data.js";
import { Draft } from "./drafts.js";
import { checkbox, field, formButtons, submit, WHOLE_ID } from "./forms.js";
import { itemList } from "./items.js";
import { words } from "./messages.js";
import { card } from "./components.js";
import { chosenItems, portionField } from "./unit-picker.js";
import { api } from "./session.js";
import { go, may } from "./state.js";

const t = translator({
  title: ["Give to another user", "다른 사용자에게 양도"],
  give: ["Transfer", "양도"],
  past: ["Even past the recipient's limit", "받는 사람의 구매 한도와 관계없이"],
  sure: ["Transfer this to {0}?", "{0} 사용자에게 양도할까요?"],
  whole: ["The reservation keeps its id, and its present owner loses it.", "예약 ID는 그대로이고 소유자만 바뀝니다."],
  part: [
    "These leave it, with their prices, as a paid reservation of their own.",
    "선택한 항목이 가격 그대로 새 결제 완료 예약으로 분리됩니다.",
  ],
  done: ["Transferred.", "양도했습니다."],
});

/** @param {Reservation} reservation */
export function transferForm(reservation) {
  const { fundingId, userId, revision, status, reservedItems } = reservation;
  const draft = new Draft(`transfer ${fundingId}`, { past: false });
  const units = (/** @type {Item[]} */ items) => items.reduce((sum, { quantity }) => sum + quantity, 0);
  const onSubmit = submit(async () => {
    const [toUserId, items] = [draft.value("toUserId").trim(), chosenItems(draft, reservation)];
    const part = items.length > 0 && units(items) !== units(reservedItems) && { items, newFundingId: draft.id };
    if (
      !(await ask(t("sure", toUserId), t("give"), [
        itemList(part ? items : reservedItems),
        h("p.soft", {}, t(part ? "part" : "whole")),
      ]))
    )
      return;
    const body = {
      toUserId,
      expectedRevision: revision,
      reason: draft.value("reason"),
      bypass: draft.value("past") ? ["PURCHASE_LIMIT"] : [],
      ...part,
    };
    const theirs = await api("POST", `/internal/reservations/${fundingId}/transfer`, body, {
      "X-User-Id": userId,
    }).finally(readAgain);
    draft.clear();
    go(`#/reservations/${theirs.fundingId}`);
    return t("done");
  });
  return card(
    t("title"),
    h(
      "form.stack",
      { id: "transfer", onSubmit },
      status === "CONFIRMED" && units(reservedItems) > 1 && portionField(draft, reservation),
      h(
        "div.fields",
        {},
        field(draft, "toUserId", "text", { required: true, pattern: WHOLE_ID }),
        field(draft, "reason", "text", { maxLength: 200, hint: words("optional") }),
      ),
      may("manage") && checkbox(t("past"), draft.value("past"), (checked) => draft.edit("past", checked)),
      formButtons(draft, t("give")),
    ),
  );
}
