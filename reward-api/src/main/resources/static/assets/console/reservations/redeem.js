import { ask } from "../../common/dialog.js";
import { newId } from "../../common/http.js";
import { localTime, translator } from "../../common/language.js";
import { button, fieldGroup, h } from "../../common/view.js";
import { formButtons, reasonField } from "../form/fields.js";
import { Form } from "../form/form.js";
import { card, table } from "../support/components.js";
import { readAgain } from "../support/data.js";
import { itemList } from "../support/items.js";
import { actorName, words } from "../support/messages.js";
import { api } from "../support/session.js";
import { act, may, state } from "../support/state.js";
import { chosenItems, portionField, unredeemedItems } from "./unit-picker.js";

const t = translator({
  title: ["Shipped or admitted", "발송·입장"],
  everything: ["All that is left", "남은 것 전체"],
  mark: ["Mark as shipped or admitted", "발송·입장 처리"],
  done: ["Marked as redeemed.", "사용·발송 처리했습니다."],
  undo: ["Undo", "되돌리기"],
  sure: ["Undo this redemption?", "사용·발송 처리를 되돌릴까요?"],
  effect: [
    "These can then be used again. If their project has failed or their reward was cancelled, they are restored at once.",
    "다시 사용할 수 있게 됩니다. 프로젝트가 무산되었거나 리워드가 취소되었다면 바로 반환됩니다.",
  ],
});

const OWN_UNDO_MILLIS = 15 * 60_000;

/** @param {Reservation} reservation */
export function redemptions(reservation) {
  const { fundingId, userId, redemptions: done = [] } = reservation;
  const [path, user] = [`/internal/reservations/${fundingId}/redemptions`, { "X-User-Id": userId }];
  const form = new Form(`redeem ${fundingId}`, {});
  const left = unredeemedItems(reservation);
  const divisible = reservation.reservedItems.length > 1 || reservation.reservedItems[0].quantity > 1;
  const redeem = form.request("redeem", {
    build: async () => {
      const items = divisible ? chosenItems(form, reservation, left) : left;
      return [["POST", path, { redemptionId: newId(), items, reason: form.value("reason") }, user]];
    },
    done: () => t("done"),
  });
  const mayUndo = (/** @type {(typeof done)[number]} */ { actor, at }) =>
    may("sell") || (may("redeem") && actor === state.settings.actor && Date.now() - Date.parse(at) < OWN_UNDO_MILLIS);
  const undo = async (/** @type {(typeof done)[number]} */ { redemptionId, items }) => {
    if (await ask(t("sure"), t("undo"), [itemList(items), h("p.soft", {}, t("effect"))], ".danger"))
      await api("DELETE", `${path}/${redemptionId}`, undefined, user).finally(readAgain);
  };
  if (done.length === 0 && !may("redeem")) return null;
  return card(
    t("title"),
    done.length > 0 &&
      h(
        "div",
        { id: "redemptions" },
        table(
          [words("when"), words("who"), words("items"), ...(done.some(mayUndo) ? [t("undo")] : [])],
          done.map((each) => [
            localTime(each.at),
            actorName(each.actor),
            itemList(each.items),
            ...(done.some(mayUndo) ? [mayUndo(each) && button(t("undo"), () => act(() => undo(each)), ".small")] : []),
          ]),
        ),
      ),
    may("redeem") &&
      (left.length > 0 || form.locked) &&
      form.view(
        ".stack",
        "redeem",
        redeem,
        divisible && portionField(form, reservation, t("everything")),
        fieldGroup(reasonField(form)),
        formButtons(form, t("mark")),
      ),
  );
}
