import { countdown, localTime, price } from "../common/language.js";
import { h, rewardBadge } from "../common/view.js";
import { t } from "./messages.js";
import { orderForm } from "./order.js";
import { holds, itemsIn, reservations, unitsOf } from "./reservations.js";
import { addressOf, millisUntil, state } from "./state.js";

/** @param {Heading} project */
export function rewardList(project) {
  return h(
    "section.stack",
    {},
    h(
      "div",
      {},
      h("h1", { tabIndex: -1 }, project.name ?? t("title")),
      project.name && !project.ending && h("p.soft", {}, t("title")),
    ),
    state.rewards.length === 0 && h("p.soft", {}, t("noRewards")),
    h(
      "div.rewards",
      {},
      state.rewards.filter(({ addOnTo }) => addOnTo.length === 0).map((reward) => rewardCard(reward, project)),
    ),
  );
}

/**
 * Those whose main reward the backer holds.
 * @param {Heading} project
 */
export function addOns(project) {
  const offered = state.rewards.filter(({ addOnTo }) => addOnTo.some((main) => itemsIn(holds(), main).length > 0));
  return (
    offered.length > 0 &&
    h(
      "section.stack.add-ons",
      { key: "add-ons" },
      h("h2", {}, t("addOns")),
      offered.map((reward) => rewardCard(reward, project)),
    )
  );
}

/** @type {(reward: Reward, project: Heading) => View} */
function rewardCard(reward, project) {
  const { rewardId, seatPlanId, waitingRoom, status } = reward;
  const choosing = !waitingRoom && status === "AVAILABLE";
  return h(
    "article.card.reward",
    { key: rewardId, id: rewardId },
    h("div.spread", {}, h("h2", {}, reward.name), rewardBadge(reward)),
    reward.description && h("p.soft.description", {}, reward.description),
    facts(reward, project),
    h(
      "div.stack",
      {},
      status !== "CLOSED" && (!seatPlanId || waitingRoom) && orderForm(reward, project),
      seatPlanId &&
        h(
          `a.button${choosing ? ".primary" : ""}`,
          { href: addressOf(rewardId) },
          t(choosing ? "chooseSeats" : "seeSeats"),
        ),
    ),
  );
}

/**
 * The lowest and highest of some prices.
 * @param {number[]} amounts
 * @param {Money} money
 */
export function priceRange(amounts, money) {
  return [...new Set([Math.min(...amounts), Math.max(...amounts)])].map((amount) => price(amount, money)).join("–");
}

/** @type {(reward: Reward, money: Money) => string} */
function prices(reward, money) {
  const onSale = reward.options.filter((option) => option.onSale).map(({ additionalPrice }) => additionalPrice);
  const extras = reward.optionRequired && onSale.length > 0 ? onSale : [0, ...onSale];
  return priceRange(
    extras.map((extra) => reward.price + extra),
    money,
  );
}

/**
 * Seats of a category with no ticket type on sale are free, and yet cannot be had.
 * @param {Reward} reward
 */
function ticketsLeft({ options }) {
  /** @type {Map<string | null, number>} */
  const byCategory = new Map();
  for (const { category, onSale, available } of options)
    byCategory.set(category, Math.max(byCategory.get(category) ?? 0, onSale ? (available ?? Infinity) : 0));
  return byCategory.size === 0 || byCategory.has(null)
    ? Infinity
    : [...byCategory.values()].reduce((sum, left) => sum + left);
}

/** @type {(reward: Reward, project: Heading) => View} */
export function facts(reward, project) {
  const {
    rewardId,
    available,
    purchaseLimitPerPerson: limit,
    waitingRoom: room,
    opensAt,
    closesAt,
    status,
    draws,
  } = reward;
  const own = unitsOf(itemsIn(reservations("PENDING"), rewardId));
  const extras = state.rewards.filter(({ addOnTo }) => addOnTo.includes(rewardId));
  const details =
    status === "CLOSED"
      ? []
      : [
          available === null
            ? t("unlimited")
            : t(reward.seatPlanId ? "seatsLeft" : "left", Math.min(available, ticketsLeft(reward))),
          own > 0 && t("youHold", own),
          status === "SOLD_OUT" && reward.held > own && t("mayReturn", reward.held - own),
          limit && t("limit", limit),
          ...draws
            .map(({ poolId }) => project.pools[poolId])
            .map((pool) => pool?.purchaseLimitPerPerson && t("poolLimit", pool.name, pool.purchaseLimitPerPerson)),
          room && t("inRoom", room.waiting),
          room?.maxActive === 0 && h("strong", {}, t("roomPaused")),
          closesAt && t("closesAt", localTime(closesAt)),
        ];
  return h(
    "div",
    {},
    reward.ending ? h("p.soft", {}, t("noLongerSold")) : h("p.figure.price", {}, prices(reward, project)),
    (draws.length > 1 || draws[0]?.units > 1) &&
      h(
        "p.contents",
        {},
        t("contains", draws.map(({ poolId, units }) => `${project.pools[poolId]?.name} × ${units}`).join(", ")),
      ),
    h(
      "p.soft.facts",
      {},
      details.filter(Boolean).flatMap((detail, i) => (i > 0 ? [" · ", detail] : detail)),
    ),
    status !== "CLOSED" &&
      extras.length > 0 &&
      h("p.soft", {}, t("hasAddOns", extras.map((extra) => `${extra.name} (${prices(extra, project)})`).join(", "))),
    status === "UPCOMING" &&
      opensAt &&
      h(
        "p.note.warn",
        {},
        h("strong", { role: "timer" }, t("opensIn", countdown(millisUntil(opensAt)))),
        h("br"),
        localTime(opensAt),
      ),
  );
}
