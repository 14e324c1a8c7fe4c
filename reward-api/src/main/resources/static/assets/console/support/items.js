// A reservation's items in words, each in its own project's currency.
import { count, price, translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { h } from "../../common/view.js";
import { use } from "./data.js";
import { moneyOf } from "./state.js";

const t = translator({ redeemed: ["Redeemed: {0}", "사용·발송: {0}"] });

/** @type {(rewardId: string) => Reward | undefined} */
export function useReward(rewardId) {
  return use(`/internal/rewards/${rewardId}`, 60_000);
}

/** @type {(items: {rewardId: string}[]) => Money | undefined} */
export function useMoney([first]) {
  const reward = first && useReward(first.rewardId);
  const project = reward && use(`/internal/projects/${reward.projectId}`, 5000);
  return project && moneyOf(project);
}

/** @type {(amount: number, items: {rewardId: string}[]) => string} */
export function amountOf(amount, items) {
  const money = useMoney(items);
  return money ? price(amount, money) : count(amount);
}

/** @param {Pick<Item, "rewardId" | "optionId">} item */
export function stockName({ rewardId, optionId }) {
  const reward = useReward(rewardId);
  const option = reward?.options.find((each) => each.optionId === optionId);
  return [reward?.name ?? rewardId.slice(0, 8), option && optionName(option)].filter(Boolean).join(" · ");
}

/** @param {(Item & Partial<Pick<ReservedItem, "itemAmount" | "redeemed" | "redeemedSeats">>)[]} items */
export function itemList(items) {
  return h(
    "ul",
    {},
    items.map((item) => {
      const { quantity, seats, itemAmount, redeemed, redeemedSeats } = item;
      return h(
        "li",
        {},
        `${stockName(item)} × ${quantity}${seats?.length ? ` (${seats.join(", ")})` : ""} `,
        itemAmount !== undefined && useMoney([item]) && h("span.figure", {}, amountOf(itemAmount, [item])),
        Boolean(redeemed) && [
          " ",
          h("span.badge.good.used", {}, t("redeemed", redeemedSeats?.join(", ") ?? Number(redeemed))),
        ],
      );
    }),
  );
}
