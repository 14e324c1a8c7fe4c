// What a platform and its buyers do. Each story answers what must be left of each of its payments in the end.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

/** @typedef {import("./provider.js").Payer} Payer */
/** @typedef {(platform: Platform, price: () => number) => Promise<[Payer, number][]>} Story */

/** @type {(method: string, path: string, body?: unknown, userId?: string) => Promise<any>} */
export async function call(method, path, body, userId = randomUUID()) {
  const response = await fetch(`${process.env.SERVICE_URL}/internal/${path}`, {
    method,
    headers: {
      Authorization: `Bearer ${process.env.SERVICE_TOKEN}`,
      "Content-Type": "application/json",
      "X-User-Id": userId,
    },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  assert.ok(response.ok, JSON.stringify(answer));
  return answer;
}

/** @type {(rewardId: string, quantity?: number, more?: object) => object} */
const item = (rewardId, quantity = 1, more = {}) => ({ rewardId, quantity, ...more });
/** @type {() => Payer} */
const someone = () => ({ fundingId: randomUUID(), userId: randomUUID() });
/** @type {(payer: Payer) => object} */
const settledBy = ({ fundingId, userId }) => ({ settled: true, payerFundingId: fundingId, payerUserId: userId });

/** It charges cards by the totals that it is shown, and never reads an entry. */
export class Platform {
  projectId = randomUUID();

  /** @param {import("./provider.js").Provider} provider */
  constructor(provider) {
    this.provider = provider;
  }

  /** @type {(price: number, more?: object) => Promise<string>} */
  reward = async (price, more = {}) =>
    (await call("POST", "rewards", { projectId: this.projectId, name: "Night", price, totalQuantity: 99, ...more }))
      .rewardId;

  /** @type {(order: Payer, ...items: object[]) => Promise<any>} */
  hold = ({ fundingId, userId }, ...items) => call("POST", "rewards/reserve-stock", { fundingId, items }, userId);

  /** @param {object[]} items */
  async buy(...items) {
    const order = someone();
    this.provider.move(order, (await this.hold(order, ...items)).totalAmount);
    await call("POST", `rewards/confirm-reservations/${order.fundingId}`, {}, order.userId);
    return order;
  }

  /** @type {(order: Payer, ...items: object[]) => Promise<Payer>} With no items, it goes whole. */
  give = async (order, ...items) => {
    const gift = { ...someone(), ...(items.length === 0 && { fundingId: order.fundingId }) };
    const part = items.length > 0 && { newFundingId: gift.fundingId, items };
    await this.on(order, "POST", "transfer", { toUserId: gift.userId, ...part });
    return gift;
  };

  /** @type {(order: Payer, ...items: object[]) => Promise<void>} */
  change = async (order, ...items) => {
    const before = await call("GET", `reservations/${order.fundingId}`);
    const after = await this.on(order, "PUT", "items?dryRun=true", { items });
    this.provider.move(order, Math.max(0, after.totalAmount - before.totalAmount));
    await this.on(order, "PUT", "items", { items });
  };

  /** @type {(order: Payer, wanted: object, approved: boolean) => Promise<Payer>} Answers the hold, under whose id the card is charged. */
  upgrade = async (order, wanted, approved) => {
    const hold = { ...order, fundingId: randomUUID() };
    await this.hold(hold, wanted);
    const before = await call("GET", `reservations/${order.fundingId}`);
    const change = { items: [wanted], fromHold: hold.fundingId, expectedRevision: before.revision };
    const after = await this.on(order, "PUT", "items?dryRun=true", change);
    if (approved) this.provider.move(hold, after.totalAmount - before.totalAmount);
    await (approved ? this.on(order, "PUT", "items", change) : this.restore(hold));
    return hold;
  };

  /** @type {(order: Payer, more?: object) => Promise<void>} */
  restore = (order, more = {}) => this.batch({ type: "RESTORE", ...order, ...more });

  /** @type {(rewardId: string, refundRedeemed?: boolean) => Promise<void>} */
  cancel = (rewardId, refundRedeemed) =>
    call("PUT", `rewards/${rewardId}/ending`, { outcome: "CANCELLED", refundRedeemed });

  /** @type {(order: Payer, method: string, path: string, body: object) => Promise<any>} */
  on = ({ fundingId, userId }, method, path, body) => call(method, `reservations/${fundingId}/${path}`, body, userId);

  /** @param {object} command */
  async batch(command) {
    const [result] = (await call("POST", "reservations/batch", { commands: [command] })).results;
    assert.equal(result.status, 200, JSON.stringify(result));
  }
}

/** @type {Record<string, Story>} */
export const STORIES = {
  async "a gift is cancelled after the friend has added a night"(platform, price) {
    const [first, second] = [price(), price()];
    const [friday, saturday] = [await platform.reward(first), await platform.reward(second)];
    const giver = await platform.buy(item(friday, 2));
    const friend = await platform.give(giver);
    await platform.change(friend, item(saturday), item(friday, 2));
    await platform.cancel(friday);
    return [
      [giver, 0],
      [friend, second],
    ];
  },

  async "a gift is swapped for a dearer night and then lowered"(platform, price) {
    const paid = price();
    const [floor, box] = [await platform.reward(paid), await platform.reward(paid + price())];
    const giver = await platform.buy(item(floor, 3));
    const friend = await platform.give(giver, item(floor));
    await platform.change(friend, item(box));
    await platform.change(friend, item(box, 1, { itemAmount: paid - 7 }));
    return [
      [giver, 3 * paid - 7],
      [friend, 0],
    ];
  },

  async "the giver's bank takes back a payment whose part the friend has upgraded"(platform, price) {
    const paid = price();
    const [floor, box] = [await platform.reward(paid), await platform.reward(paid + price())];
    const giver = await platform.buy(item(floor, 2));
    const friend = await platform.give(giver, item(floor));
    await platform.change(friend, item(box));
    platform.provider.move(giver, -2 * paid);
    for (const order of [giver, friend]) await platform.restore(order, settledBy(giver));
    return [
      [giver, 0],
      [friend, 0],
    ];
  },

  async "an upgrade is declined, paid with another card, and then lowered"(platform, price) {
    const [paid, rise] = [price(), price()];
    const [floor, box] = [await platform.reward(paid), await platform.reward(paid + rise)];
    const order = await platform.buy(item(floor));
    const declined = await platform.upgrade(order, item(box), false);
    const card = await platform.upgrade(order, item(box), true);
    await platform.change(order, item(box, 1, { itemAmount: paid + rise - 7 }));
    return [
      [order, paid],
      [declined, 0],
      [card, rise - 7],
    ];
  },

  async "a night is cancelled after a paid upgrade to it"(platform, price) {
    const paid = price();
    const [floor, box] = [await platform.reward(paid), await platform.reward(paid + price())];
    const order = await platform.buy(item(floor));
    const card = await platform.upgrade(order, item(box), true);
    await platform.cancel(box);
    return [
      [order, 0],
      [card, 0],
    ];
  },

  async "a night is cancelled after a scan and a parcel"(platform, price) {
    const [ticket, print] = [price(), price()];
    const night = await platform.reward(ticket);
    const poster = await platform.reward(print, { addOnTo: [night] });
    const [party, collector] = [await platform.buy(item(night, 4)), await platform.buy(item(night), item(poster, 2))];
    await platform.batch({ type: "REDEEM", ...party, redemptionId: randomUUID(), items: [item(night)] });
    await platform.batch({ type: "REDEEM", ...collector, redemptionId: randomUUID(), items: [item(poster)] });
    await platform.cancel(night);
    const calledOff = price() % 2 === 0;
    if (calledOff) await platform.cancel(night, true);
    return [
      [party, calledOff ? 0 : ticket],
      [collector, calledOff ? 0 : print],
    ];
  },

  async "orders are imported with their refunds, and one is then halved"(platform, price) {
    const [half, earlier, at] = [price(), price(), "2024-03-01T09:00:00Z"];
    const shirt = await platform.reward(price());
    const [kept, cancelled] = [someone(), someone()];
    const items = [item(shirt, 2, { itemAmount: 2 * half })];
    const order = { type: "IMPORT", items, createdAt: at, confirmedAt: at, refunds: [{ amount: earlier, at }] };
    platform.provider.move(kept, 2 * half);
    platform.provider.move(cancelled, 0);
    await platform.batch({ ...order, ...kept });
    await platform.batch({ ...order, ...cancelled, restoredAt: at });
    await platform.change(kept, item(shirt));
    return [
      [kept, half],
      [cancelled, 0],
    ];
  },
};
