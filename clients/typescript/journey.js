// The TypeScript compiler checks this file against the generated types, and then Node.js runs it.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import createClient from "openapi-fetch";

/** @type {import("openapi-fetch").Client<import("../target/api.js").paths>} */
const api = createClient({
  baseUrl: process.env.SERVICE_URL,
  headers: { Authorization: `Bearer ${process.env.SERVICE_TOKEN}` },
});
const headers = { "Content-Type": "application/merge-patch+json" };

test("a season has the same seat on each night", async () => {
  const items = [];
  for (const plan of ["A,1-3", "A,3-5"]) {
    const { data: hall } = await api.POST("/internal/rewards", {
      body: { projectId: randomUUID(), name: "Night", price: 9000, totalQuantity: 0 },
    });
    assert.ok(hall);
    await api.PUT("/internal/rewards/{rewardId}/seats", {
      params: { path: { rewardId: hall.rewardId } },
      headers: { "Content-Type": "text/csv" },
      body: `row,number\n${plan}\n`,
      bodySerializer: String,
    });
    items.push({ rewardId: hall.rewardId, quantity: 1 });
  }
  const { data: season } = await api.POST("/internal/rewards/reserve-stock", {
    params: { header: { "X-User-Id": randomUUID() } },
    body: { fundingId: randomUUID(), items, sameSeats: true },
  });
  assert.deepEqual(
    season?.reservedItems.flatMap(({ seats }) => seats),
    ["A-3", "A-3"],
  );
});

test("a reward is made, edited, sold and sold out", async () => {
  const { data: reward } = await api.POST("/internal/rewards", {
    body: { projectId: randomUUID(), name: "LP", description: "Red", price: 3000, totalQuantity: 2, holdSeconds: null },
  });
  assert.ok(reward);
  const path = { rewardId: reward.rewardId };

  const edited = await api.PATCH("/internal/rewards/{rewardId}", {
    params: { path },
    headers,
    body: { description: null },
  });
  assert.deepEqual([edited.data?.description, edited.data?.totalQuantity], [null, 2]);
  const mistyped = await api.PATCH("/internal/rewards/{rewardId}", {
    params: { path },
    headers,
    // @ts-expect-error A patch is typed.
    body: { price: "free" },
  });
  assert.equal(mistyped.error?.code, "INVALID_REQUEST");

  const header = { "X-User-Id": randomUUID() };
  const reserve = () =>
    api.POST("/internal/rewards/reserve-stock", {
      params: { header },
      body: { fundingId: randomUUID(), items: [{ ...path, quantity: 2 }] },
    });
  const { data: held } = await reserve();
  assert.ok(held);
  /** @type {[number, string | null, number]} None of these may be optional. */
  const fields = [held.totalAmount, held.expiresAt, held.reservedItems[0].quantity];
  assert.deepEqual(fields, [6000, null, 2]);

  const paid = await api.POST("/internal/rewards/confirm-reservations/{fundingId}", {
    params: { header, path: { fundingId: held.fundingId }, query: { expectedAmount: held.totalAmount } },
  });
  assert.equal(paid.data?.status, "CONFIRMED");
  assert.equal((await reserve()).error?.code, "OUT_OF_STOCK");

  const own = { header, path: { fundingId: held.fundingId } };
  const used = await api.POST("/internal/reservations/{fundingId}/redemptions", {
    params: own,
    body: { redemptionId: randomUUID(), items: [{ ...path, quantity: 1 }] },
  });
  assert.equal(used.data?.reservedItems[0].redeemed, 1);
  const given = await api.POST("/internal/reservations/{fundingId}/transfer", {
    params: own,
    body: { toUserId: randomUUID(), newFundingId: randomUUID(), items: [{ ...path, quantity: 1 }] },
  });
  assert.equal(given.data?.totalAmount, 3000);

  await api.PUT("/internal/reservations/{fundingId}/items", {
    params: own,
    body: { items: [{ ...path, quantity: 1, itemAmount: 2500 }] },
  });
  const totals = await api.GET("/internal/billing/totals", { params: { query: { payerFundingId: held.fundingId } } });
  assert.deepEqual(totals.data?.items[0].refunded, { reservations: 1, amount: 500 });
});
