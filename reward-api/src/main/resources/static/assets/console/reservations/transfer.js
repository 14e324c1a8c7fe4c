import { ask } from "../../common/dialog.js";
import { newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { fieldGroup, h } from "../../common/view.js";
import { checkbox, field, formButtons, reasonField, WHOLE_ID } from "../form/fields.js";
import { Form } from "../form/form.js";
import { card } from "../support/components.js";
import { itemList } from "../support/items.js";
import { go, may } from "../support/state.js";
import { chosenItems, portionField } from "./unit-picker.js";

const t = translator({
  title: ["Give to another user", "다른 사용자에게 양도"],
  everything: ["The whole reservation", "예약 전체"],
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
  const form = new Form(`transfer ${fundingId}`, { past: false });
  const units = (/** @type {Item[]} */ items) => items.reduce((sum, { quantity }) => sum + quantity, 0);
  const divisible = status === "CONFIRMED" && units(reservedItems) > 1;
  /** @returns {Promise<Call[] | null>} */
  const build = async () => {
    const toUserId = form.value("toUserId").trim();
    const items = divisible ? chosenItems(form, reservation, reservedItems) : reservedItems;
    const part = units(items) !== units(reservedItems) && { items, newFundingId: newId() };
    const effect = [itemList(part ? items : reservedItems), h("p.soft", {}, t(part ? "part" : "whole"))];
    const body = {
      toUserId,
      expectedRevision: revision,
      reason: form.value("reason"),
      bypass: form.value("past") ? ["PURCHASE_LIMIT"] : [],
      ...part,
    };
    return (
      (await ask(t("sure", toUserId), t("give"), effect)) && [
        ["POST", `/internal/reservations/${fundingId}/transfer`, body, { "X-User-Id": userId }],
      ]
    );
  };
  const give = form.request("give", {
    build,
    done: (theirs) => {
      go(`#/reservations/${theirs.fundingId}`);
      return t("done");
    },
  });
  return card(
    t("title"),
    form.view(
      ".stack",
      "transfer",
      give,
      divisible && portionField(form, reservation, t("everything")),
      fieldGroup(field(form, "toUserId", "text", { required: true, pattern: WHOLE_ID }), reasonField(form)),
      may("override") && checkbox(t("past"), form.value("past"), (checked) => form.edit("past", checked)),
      formButtons(form, t("give")),
    ),
  );
}
