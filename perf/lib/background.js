// Work that the service does in the background.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./measure.js";
import { timed } from "./report.js";
import { wrk } from "./wrk.js";

/** @typedef {import("./client.js").Client} Client */

/**
 * Ends the project or reward at this path, and waits until that has reached every reservation.
 * @type {(api: Client, path: string, body: object) => Promise<void>}
 */
export async function end(api, path, body) {
  await api.ok("PUT", `${path}/ending`, { body });
  while ((await api.ok("GET", path)).ending.remaining > 0) await sleep(500);
}

/**
 * How long the work takes while a crowd buys another reward, and the share of its rate from just before and after that the crowd keeps.
 * @type {(api: Client, rewardId: string, work: () => Promise<unknown>) => Promise<{seconds: number, share: number}>}
 */
export async function besideARush(api, rewardId, work) {
  const rate = async () => (await wrk(api, "reserve", [rewardId], { seconds: 3 })).rate;
  const before = await rate();
  let over = false;
  /** @type {number[]} */
  const rates = [];
  const buying = (async () => {
    while (!over) rates.push(await rate());
  })();
  const seconds = await timed(work);
  over = true;
  await buying;
  return { seconds, share: (2 * percentile(rates, 0.5)) / (before + (await rate())) };
}
