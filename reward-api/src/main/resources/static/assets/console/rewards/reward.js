// A reward's heading, and how its sale stands.
import { count, translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { rewardBadge } from "../../common/view.js";
import { salesChart } from "../projects/chart.js";
import { card, figures, heading, table } from "../support/components.js";
import { projectName, words } from "../support/messages.js";
import { may, moneyOf } from "../support/state.js";
import { cancelCard, cancelProgress } from "./cancel.js";

const t = translator({
  sale: ["Sale", "판매 현황"],
  seats: ["Seats", "좌석"],
  plan: ["Load a plan", "배치 파일"],
  room: ["Waiting room", "대기열"],
  history: ["History", "변경 이력"],
  options: ["Options", "옵션"],
});

/** @param {string} address of one of a reward's screens, or its last part */
export function offered(address) {
  return may("manage") || !/(settings|plan|room)$/.test(address);
}

/** @type {(reward: Reward, project: Project) => View} */
export function rewardHeading(reward, project) {
  const { rewardId, name, seatPlanId, projectId } = reward;
  const base = `#/rewards/${rewardId}`;
  /** @type {[string, string][]} */
  const tabs = [
    [base, t("sale")],
    [`${base}/settings`, words("settings")],
    [`${base}/seats`, t("seats")],
    [`${base}/plan`, t("plan")],
    [`${base}/room`, t("room")],
    [`#/reservations?projectId=${projectId}&rewardId=${rewardId}`, words("reservations")],
    [`${base}/history`, t("history")],
  ];
  return heading(
    name,
    [[`#/projects/${projectId}`, projectName(project)]],
    tabs.filter(([href]) => offered(href) && (seatPlanId || !href.endsWith("/seats"))),
    rewardBadge(reward),
  );
}

/** @type {(reward: Reward, project: Project) => View} */
export function saleScreen(reward, project) {
  return [
    cancelProgress(reward, moneyOf(project)),
    figures([
      ["available", words("available"), reward.ending ? "–" : count(reward.available)],
      ["held", words("held"), count(reward.held)],
      ["sold", words("sold"), count(reward.sold)],
      ["waiting", words("waiting"), count(reward.waitingRoom?.waiting ?? 0)],
    ]),
    !reward.ending && salesChart(reward.projectId, moneyOf(project), reward.rewardId),
    reward.options.length > 0 &&
      card(
        t("options"),
        table(
          [words("name"), words("onSale"), words("available"), words("held"), words("sold")],
          reward.options.map((option) => [
            optionName(option),
            words(option.onSale ? "yes" : "no"),
            count(option.available),
            count(option.held),
            count(option.sold),
          ]),
        ),
      ),
    may("manage") && cancelCard(reward, moneyOf(project)),
  ];
}
