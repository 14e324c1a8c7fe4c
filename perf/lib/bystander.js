import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./client.js").Client} Client */

/**
 * Another project's ordinary traffic while the work runs: a reserve and a read twenty times a second, a scan five times a second, a summary every
 * second, and one hold of a second after another.
 * @type {(api: Client, work: () => Promise<string>) => Promise<{result: string, calls: number, failed: number, slowest: number, latestExpiry: number}>}
 */
export async function besideABystander(api, work) {
  const [record, brief] = [await api.reward(), await api.reward({ holdSeconds: 1 })];
  const seen = { calls: 0, failed: 0, slowest: 0, latestExpiry: 0 };
  let over = false;

  /** @param {Parameters<Client["call"]>} args */
  const call = async (...args) => {
    const began = performance.now();
    const answer = await api.call(...args);
    seen.calls++;
    seen.failed += answer.status === 200 ? 0 : 1;
    seen.slowest = Math.max(seen.slowest, performance.now() - began);
    return answer.body;
  };
  /** @param {string} rewardId */
  const reserve = (rewardId) =>
    call("POST", "/internal/rewards/reserve-stock", {
      user: randomUUID(),
      body: { fundingId: randomUUID(), items: [{ rewardId, quantity: 1 }] },
    });
  /** @type {(millis: number, step: () => Promise<unknown>) => Promise<void>} */
  const repeat = async (millis, step) => {
    while (!over) await Promise.all([step(), sleep(millis)]);
  };

  const traffic = Promise.all([
    repeat(50, async () => call("GET", `/internal/reservations/${(await reserve(record)).fundingId}`)),
    repeat(200, async () => {
      const { fundingId, userId: user } = await reserve(record);
      await call("POST", `/internal/rewards/confirm-reservations/${fundingId}`, { user });
      await call("POST", `/internal/reservations/${fundingId}/redemptions`, {
        user,
        body: { redemptionId: randomUUID() },
      });
    }),
    repeat(1000, () => call("GET", `/internal/projects/${api.projectId}/summary`)),
    repeat(0, async () => {
      const due = Date.parse((await reserve(brief)).expiresAt);
      while ((await call("GET", `/internal/rewards/${brief}`)).held > 0 && Date.now() < due + 60_000) await sleep(50);
      seen.latestExpiry = Math.max(seen.latestExpiry, Date.now() - due);
    }),
  ]);
  const result = await work().finally(() => (over = true));
  await traffic;
  return { result, ...seen };
}
