import { ask } from "../../common/dialog.js";
import { newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { Draft } from "../form/drafts.js";
import { checkbox, field, formButtons, submit, WHOLE_ID } from "../form/forms.js";
import { heldInputs, sendOnce } from "../form/resend.js";
import { card } from "../shared/components.js";
import { itemList } from "../shared/items.js";
import { words } from "../shared/messages.js";
import { go, may } from "../shared/state.js";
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
  const draft = new Draft(`transfer ${fundingId}`, { past: false });
  const units = (/** @type {Item[]} */ items) => items.reduce((sum, { quantity }) => sum + quantity, 0);
  const divisible = status === "CONFIRMED" && units(reservedItems) > 1;
  /** @returns {Promise<Parameters<typeof import("../shared/session.js").api>[] | null>} */
  const build = async () => {
    const toUserId = draft.value("toUserId").trim();
    const items = divisible ? chosenItems(draft, reservation, reservedItems) : reservedItems;
    const part = units(items) !== units(reservedItems) && { items, newFundingId: newId() };
    const effect = [itemList(part ? items : reservedItems), h("p.soft", {}, t(part ? "part" : "whole"))];
    const body = {
      toUserId,
      expectedRevision: revision,
      reason: draft.value("reason"),
      bypass: draft.value("past") ? ["PURCHASE_LIMIT"] : [],
      ...part,
    };
    return (
      (await ask(t("sure", toUserId), t("give"), effect)) && [
        ["POST", `/internal/reservations/${fundingId}/transfer`, body, { "X-User-Id": userId }],
      ]
    );
  };
  const onSubmit = submit(async () => {
    const theirs = await sendOnce(draft, build);
    if (!theirs) return;
    go(`#/reservations/${theirs.fundingId}`);
    return t("done");
  });
  return card(
    t("title"),
    h(
      "form.stack",
      { id: "transfer", onSubmit },
      heldInputs(
        draft,
        divisible && portionField(draft, reservation, t("everything")),
        h(
          "div.fields",
          {},
          field(draft, "toUserId", "text", { required: true, pattern: WHOLE_ID }),
          field(draft, "reason", "text", { maxLength: 200, hint: words("optional") }),
        ),
        may("override") && checkbox(t("past"), draft.value("past"), (checked) => draft.edit("past", checked)),
      ),
      formButtons(draft, t("give")),
    ),
  );
}
