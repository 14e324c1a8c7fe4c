import { localTime, price, translator } from "../common/language.js";
import { button, h } from "../common/view.js";
import { readAgain } from "./data.js";
import { sweepProgress } from "./ending.js";
import { card, sureByName } from "./components.js";
import { refundLinks } from "./refunds.js";
import { api } from "./session.js";
import { act } from "./state.js";

const t = translator({
  title: ["Call it off", "리워드 취소"],
  about: [
    "It closes for good, and leaves every reservation that has it. The rest of the project goes on.",
    "영구히 마감되고 모든 예약에서 빠집니다. 프로젝트의 나머지는 그대로 진행됩니다.",
  ],
  cancel: ["Cancel this reward", "이 리워드 취소"],
  sure: ["Cancel {0}?", "{0}을(를) 취소할까요?"],
  paid: [
    "Backers who have paid: {0}. Your platform must refund them {1}, and any add-on that goes with it.",
    "결제한 후원자 {0}명에게 {1}과 함께 빠지는 추가 상품 금액을 플랫폼에서 환불해야 합니다.",
  ],
  held: [
    "Backers yet to pay: {0}, for {1}. Still waiting: {2}.",
    "결제 전 후원자는 {0}명({1}), 대기 중인 예약은 {2}건입니다.",
  ],
  skipped: [
    "Reservations with units that are redeemed: {0}. They stay as they are until that is undone.",
    "사용·발송된 항목이 있는 예약 {0}건은 되돌리기 전까지 그대로 둡니다.",
  ],
  cancelled: ["Cancelled on {0}.", "{0}에 취소했습니다."],
  partly: [
    "The list has those who lost all that they had. One who keeps other items has a Changed step, with the fall in their total.",
    "목록에는 예약 전체가 반환된 경우만 나옵니다. 다른 항목이 남은 예약은 이력의 변경 단계에서 줄어든 합계를 볼 수 있습니다.",
  ],
  seeSkipped: ["See what was skipped", "건너뛴 예약 보기"],
});

/** @param {Reward} reward */
export function cancelProgress({ rewardId, projectId, ending }) {
  return (
    ending &&
    sweepProgress(rewardId, ending.remaining, t("cancelled", localTime(ending.at)), [
      h("p.soft", {}, t("partly")),
      refundLinks({ projectId, rewardId }),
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
    ])
  );
}

/** @type {(reward: Reward, money: Money) => import("../common/view.js").View} */
export function cancelCard({ rewardId, name, ending }, money) {
  const cancel = async () => {
    const { held, sold, undecided, redeemed } = await api(
      "GET",
      `/console/rewards/${rewardId}/stake`,
      undefined,
      {},
      60_000,
    );
    const consequences = [
      h("p", {}, t("paid", sold.backers, price(sold.amount, money))),
      h("p", {}, t("held", held.backers, price(held.amount, money), undecided)),
      redeemed > 0 && h("p", {}, t("skipped", redeemed)),
    ];
    if (await sureByName(t("sure", name), t("cancel"), name, consequences))
      await api("PUT", `/internal/rewards/${rewardId}/ending`, { outcome: "CANCELLED" }).finally(readAgain);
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
