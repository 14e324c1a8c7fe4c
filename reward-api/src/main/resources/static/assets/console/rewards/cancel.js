import { localTime, price, translator } from "../../common/language.js";
import { h, row } from "../../common/view.js";
import { flagField } from "../form/fields.js";
import { Form } from "../form/form.js";
import { agreesToRefund, keptNote, refundPreview, whomToRefund } from "../money/refunds.js";
import { sweepProgress } from "../projects/ending.js";
import { useRewards } from "../projects/projects.js";
import { card, sureByName } from "../support/components.js";
import { words } from "../support/messages.js";

const t = translator({
  title: ["Call it off", "리워드 취소"],
  about: [
    "It closes for good, and leaves every reservation that has it. The rest of the project goes on.",
    "영구히 마감되고 모든 예약에서 빠집니다. 프로젝트의 나머지는 그대로 진행됩니다.",
  ],
  cancel: ["Cancel this reward", "이 리워드 취소"],
  sure: ["Cancel {0}?", "{0}을(를) 취소할까요?"],
  held: [
    "Reservations yet to be paid: {0}, for {1}. Still waiting: {2}.",
    "결제 전 예약은 {0}건({1}), 대기 중인 예약은 {2}건입니다.",
  ],
  cancelled: ["Cancelled on {0}.", "{0}에 취소했습니다."],
  seeKept: ["See those with {0}", "{0} 예약 보기"],
});

/**
 * A reservation may have kept only an add-on, or an add-on to that.
 * @type {(projectId: string, rewardId: string) => View}
 */
function linksToKept(projectId, rewardId) {
  const rewards = useRewards(projectId) ?? [];
  const covered = new Set(rewards.filter((reward) => reward.rewardId === rewardId));
  for (const main of covered) {
    rewards.filter(({ addOnTo }) => addOnTo.includes(main.rewardId)).forEach((addOn) => covered.add(addOn));
  }
  const list = `#/reservations?projectId=${projectId}&status=CONFIRMED`;
  return row(
    [...covered]
      .filter(({ sold }) => sold > 0)
      .map((kept) => h("a.button", { href: `${list}&rewardId=${kept.rewardId}` }, t("seeKept", kept.name))),
  );
}

/** @type {(reward: Reward, money: Money) => View} */
export function cancelProgress({ rewardId, projectId, ending }, money) {
  return (
    ending && [
      sweepProgress(rewardId, ending.remaining, t("cancelled", localTime(ending.at)), [
        ending.skipped > 0 && [keptNote(ending.skipped, ending.refundRedeemed), linksToKept(projectId, rewardId)],
      ]),
      whomToRefund({ projectId, cancelledRewardId: rewardId }, money, ending.remaining),
    ]
  );
}

/** @type {(reward: Reward, money: Money) => View} */
export function cancelCard({ rewardId, name, ending }, money) {
  const form = new Form(`cancel ${rewardId}`, { refundRedeemed: false });
  const refundRedeemed = Boolean(ending) || form.value("refundRedeemed");
  const action = ending ? words("refundRedeemed") : t("cancel");
  const cancel = form.request("cancel", {
    build: async () =>
      (await agreesToRefund(
        `/console/rewards/${rewardId}/stake?refundRedeemed=${refundRedeemed}`,
        ({ held, paid, undecided, skipped }, warning) =>
          sureByName(ending ? `${action}?` : t("sure", name), action, name, [
            warning,
            refundPreview(paid, skipped, refundRedeemed, money),
            !ending && h("p", {}, t("held", held.reservations, price(held.amount, money), undecided)),
          ]),
      )) && [["PUT", `/internal/rewards/${rewardId}/ending`, { outcome: "CANCELLED", refundRedeemed }]],
  });
  return (
    (!ending || (ending.skipped > 0 && !ending.refundRedeemed) || form.locked) &&
    card(
      t("title"),
      form.view(
        ".stack",
        "cancel",
        cancel,
        !ending && [h("p.soft", {}, t("about")), flagField(form, "refundRedeemed")],
        row(h("button.danger", {}, action)),
      ),
    )
  );
}
