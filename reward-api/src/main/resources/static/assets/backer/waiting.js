// How a wait in a room stands.
import { countdown } from "../common/language.js";
import { h } from "../common/view.js";
import { t } from "./messages.js";
import { millisUntil, rewardOf, state } from "./state.js";

/** @param {Reservation} wait */
function stalled({ reservedItems: [{ rewardId, optionId }] }) {
  const reward = rewardOf(rewardId);
  if (reward?.waitingRoom?.maxActive === 0) return t("paused");
  return reward?.options.find((each) => each.optionId === optionId)?.onSale === false && t("waitOffSale");
}

/** @param {Reservation} wait */
function place(wait) {
  const turn = state.turns.get(wait.fundingId);
  return (
    turn &&
    (turn.soldOut ? t("notEnoughShort") : turn.ahead > 0 ? t("ahead", turn.ahead) : t(stalled(wait) ? "first" : "next"))
  );
}

/** @param {Reservation} wait */
export function waitSummary(wait) {
  const reward = rewardOf(wait.reservedItems[0].rewardId);
  return reward?.status === "UPCOMING"
    ? t("opensIn", countdown(millisUntil(reward.opensAt)))
    : [stalled(wait) && t("pausedShort"), place(wait)].filter(Boolean).join(" · ");
}

/** @param {Reservation} wait */
export function waitStatus(wait) {
  const { rewardId, optionId, quantity } = wait.reservedItems[0];
  const reward = rewardOf(rewardId);
  const option = reward?.options.find((each) => each.optionId === optionId);
  const turn = state.turns.get(wait.fundingId);
  if (reward?.status === "UPCOMING")
    return h(
      "p.note.warn",
      {},
      h("strong", {}, t("opensIn", countdown(millisUntil(reward.opensAt)))),
      h("br"),
      t("draw"),
    );
  if (!turn || !reward) return h("p.soft", {}, t("loading"));
  const { available, held } = option ?? reward;
  if (turn.soldOut)
    return h(
      "p.note.bad",
      { role: "alert" },
      Number(available) + held > 0 ? t("tooFewForParty", quantity) : t("soldOut"),
    );
  const moved = Math.max(0, turn.first - turn.ahead);
  const perMinute = Math.ceil(moved / Math.max(1, (Date.now() - turn.since) / 60_000));
  const delay = stalled(wait);
  return h(
    "div.stack",
    {},
    h("p.figure.ahead", { "aria-live": "polite" }, place(wait)),
    h("progress", { max: turn.first + 1, value: moved, "aria-hidden": true }),
    moved > 0 && h("p.soft", {}, t("moved", moved, perMinute)),
    delay ? h("p.note.warn", {}, delay) : h("p.soft", {}, t("stay")),
  );
}
