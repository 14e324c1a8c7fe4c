import { count, price, translator } from "../../common/language.js";
import { h, rewardBadge } from "../../common/view.js";
import { awaited, card, exportLink, figures, panel, table, titleRow } from "../support/components.js";
import { use } from "../support/data.js";
import { words } from "../support/messages.js";
import { may, moneyOf } from "../support/state.js";
import { salesChart } from "./chart.js";
import { endingProgress, failureRefunds } from "./ending.js";
import { drawersOf } from "./pools.js";
import { usePools, useRewards } from "./projects.js";

const t = translator({
  amount: ["Amount paid", "결제 완료 금액"],

  pledgers: ["Backers yet to pay", "결제 전 후원자"],
  payers: ["Backers who have paid", "결제한 후원자"],
  rewards: ["Rewards", "리워드"],
  newReward: ["New reward", "새 리워드"],
  addOn: ["add-on", "추가 상품"],
  toShip: ["What to ship", "발송할 수량"],
  download: ["Download as CSV", "CSV로 받기"],
  redeemed: ["Redeemed", "사용·발송"],
  left: ["Left", "남은 수량"],
  listLeft: ["List what is left to ship", "발송할 예약 보기"],
  exportLeft: ["Export what is left to ship", "발송할 예약 내보내기"],
  drawnBy: ["Drawn on by", "사용하는 리워드"],
});

/** @typedef {Schemas["SummaryLine"]} Line */

/** @param {Project} project */
export function overview(project) {
  const { projectId } = project;
  const money = moneyOf(project);
  const path = `/internal/projects/${projectId}/summary`;
  /** @type {Schemas["Summary"] | undefined} */
  const summary = use(path, 6000);
  const [rewards, pools = []] = [useRewards(projectId), usePools(projectId)];
  const categories = new Map(
    rewards?.flatMap(({ options }) => options.map(({ optionId, category }) => [optionId, category])),
  );
  const lineName = (/** @type {Line} */ line) =>
    [line.rewardName, categories.get(line.optionId ?? ""), line.optionName].filter(Boolean).join(" · ");
  const failed = project.ending?.outcome === "FAILED";
  const over = failed && summary?.lines.length === 0;

  return [
    endingProgress(project),
    failureRefunds(project),
    summary
      ? !over &&
        figures([
          ["paid", words("sold"), price(summary.sold.amount, money)],
          ["payers", t("payers"), count(summary.sold.backers)],
          ["pledged", words("held"), price(summary.held.amount, money)],
          ["pledgers", t("pledgers"), count(summary.held.backers)],
        ])
      : awaited(path),
    panel(
      "rewards",
      titleRow(
        t("rewards"),
        may("manage") &&
          project.ending?.outcome !== "FAILED" &&
          h("a.button.primary", { href: `#/projects/${projectId}/new-reward` }, t("newReward")),
      ),
      rewards
        ? table(
            [words("name"), words("status"), words("price"), words("available"), words("held"), words("sold")],
            rewards.map((reward) => [
              [
                h("a", { href: `#/rewards/${reward.rewardId}` }, reward.name),
                reward.addOnTo.length > 0 && h("span.soft", {}, ` ${t("addOn")}`),
              ],
              rewardBadge(reward),
              price(reward.price, money),
              count(reward.available),
              count(reward.held),
              count(reward.sold),
            ]),
          )
        : h("p.soft", {}, words("loading")),
    ),
    !over && salesChart(projectId, money),
    summary &&
      !over &&
      panel(
        "to-ship",
        titleRow(t("toShip"), exportLink(t("download"), `projects/${projectId}/summary.csv`)),
        table(
          [words("rewardId"), words("sold"), t("redeemed"), t("left"), words("held"), t("amount")],
          summary.lines.map((line) => [
            lineName(line),
            count(line.sold),
            count(line.redeemed),
            h("strong", {}, count(line.sold - line.redeemed)),
            count(line.held),
            price(line.soldAmount, money),
          ]),
        ),
        h(
          "div.row",
          { id: "left" },
          h("a.button", { href: `#/reservations?projectId=${projectId}&unredeemed=true` }, t("listLeft")),
          exportLink(t("exportLeft"), "reservations.csv", { projectId, unredeemed: "true" }),
        ),
      ),

    pools.length > 0 &&
      card(
        words("pools"),
        table(
          [words("name"), words("available"), words("held"), words("sold"), t("drawnBy")],
          pools.map((pool) => [
            pool.name,
            count(pool.available),
            count(pool.held),
            count(pool.sold),
            drawersOf(pool, rewards ?? []).join(", "),
          ]),
        ),
      ),
  ];
}
