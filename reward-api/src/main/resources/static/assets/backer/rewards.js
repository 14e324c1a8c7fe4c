import { countdown, localTime, price } from "../common/language.js";
import { h, rewardBadge } from "../common/view.js";
import { t } from "./messages.js";
import { orderForm } from "./order.js";
import { holds, itemsIn, reservations, unitsOf } from "./own.js";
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

/** @type {(reward: Reward, project: Heading) => import("../common/view.js").View} */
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

/** @type {(reward: Reward, project: Heading) => import("../common/view.js").View} */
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
  const onSale = reward.options.filter((option) => option.onSale).map(({ additionalPrice }) => additionalPrice);
  const extraPrices = reward.optionRequired && onSale.length > 0 ? onSale : [0, ...onSale];
  const details =
    status === "CLOSED"
      ? []
      : [
          available === null ? t("unlimited") : t(reward.seatPlanId ? "seatsLeft" : "left", available),
          own > 0 && t("youHold", own),
          status === "SOLD_OUT" && reward.held > own && t("mayReturn", reward.held - own),
          limit && t("limit", limit),
          room && t("inRoom", room.waiting),
          closesAt && t("closesAt", localTime(closesAt)),
        ];
  return h(
    "div",
    {},
    h(
      "p.figure.price",
      {},
      priceRange(
        extraPrices.map((extra) => reward.price + extra),
        project,
      ),
    ),
    (draws.length > 1 || draws[0]?.units > 1) &&
      h(
        "p.contents",
        {},
        t("contains", draws.map(({ poolId, units }) => `${project.poolNames[poolId]} × ${units}`).join(", ")),
      ),
    h("p.soft.facts", {}, details.filter(Boolean).join(" · ")),
    status !== "CLOSED" &&
      extras.length > 0 &&
      h("p.soft", {}, t("hasAddOns", extras.map(({ name }) => name).join(", "))),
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
