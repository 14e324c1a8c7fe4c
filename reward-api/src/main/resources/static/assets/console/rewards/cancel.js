import { localTime, price, translator } from "../../common/language.js";
import { button, h } from "../../common/view.js";
import { agreesToRefund, refundPreview, whomToRefund } from "../money/refunds.js";
import { sweepProgress } from "../projects/ending.js";
import { card, sureByName } from "../shared/components.js";
import { readAgain } from "../shared/data.js";
import { api } from "../shared/session.js";
import { act } from "../shared/state.js";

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
  skipped: [
    "Reservations that keep redeemed units: {0}. Their other units are refunded.",
    "사용·발송된 항목이 남는 예약은 {0}건입니다. 나머지 항목은 환불됩니다.",
  ],
  cancelled: ["Cancelled on {0}.", "{0}에 취소했습니다."],
  seeSkipped: ["See those reservations", "해당 예약 보기"],
});

/** @type {(reward: Reward, money: Money) => import("../../common/view.js").View} */
export function cancelProgress({ rewardId, projectId, ending }, money) {
  return (
    ending && [
      sweepProgress(rewardId, ending.remaining, t("cancelled", localTime(ending.at)), [
        ending.skipped > 0 && [
          h("p", {}, t("skipped", ending.skipped)),
          h(
            "div",
            {},
            h(
              "a.button",
              { href: `#/reservations?projectId=${projectId}&rewardId=${rewardId}&status=CONFIRMED` },
              t("seeSkipped"),
            ),
          ),
        ],
      ]),
      whomToRefund({ projectId, cancelledRewardId: rewardId }, money, ending.remaining),
    ]
  );
}

/** @type {(reward: Reward, money: Money) => import("../../common/view.js").View} */
export function cancelCard({ rewardId, name, ending }, money) {
  const cancel = async () => {
    const agreed = await agreesToRefund(
      `/console/rewards/${rewardId}/stake`,
      ({ held, paid, undecided, skipped }, warning) =>
        sureByName(t("sure", name), t("cancel"), name, [
          warning,
          refundPreview(paid, money),
          h("p", {}, t("held", held.reservations, price(held.amount, money), undecided)),
          skipped > 0 && h("p", {}, t("skipped", skipped)),
        ]),
    );
    if (agreed) await api("PUT", `/internal/rewards/${rewardId}/ending`, { outcome: "CANCELLED" }).finally(readAgain);
  };
  return (
    !ending &&
    card(
      t("title"),
      h("p.soft", {}, t("about")),
      h(
        "div",
        {},
        button(t("cancel"), () => act(cancel), ".danger"),
      ),
    )
  );
}
