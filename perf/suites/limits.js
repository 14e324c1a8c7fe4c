import { setTimeout as sleep } from "node:timers/promises";
import { bytesAConfirmed } from "../lib/disk.js";
import { warm } from "../lib/measure.js";
import { table, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

/** @typedef {import("../lib/client.js").Client} Client */

/**
 * The hold length is cut as the holds go in, so that all their deadlines fall in the same second or two.
 * @param {Client} api
 */
async function massExpiry(api) {
  const dueAt = Date.now() + 30_000;
  const rewardId = await api.reward({ totalQuantity: 100_000, holdSeconds: 30 });
  const edit = (/** @type {object} */ body) =>
    api.ok("PATCH", `/internal/rewards/${rewardId}`, { body, type: "application/merge-patch+json" });
  const shorten = setInterval(() => edit({ holdSeconds: Math.max(1, Math.ceil((dueAt - Date.now()) / 1000)) }), 250);
  await wrk(api, "reserve", [rewardId], { count: 100_000, seconds: 28 });
  clearInterval(shorten);
  const { held } = await api.stock(rewardId);
  const other = await api.reward();
  await sleep(dueAt - Date.now());
  const meanwhile = wrk(api, "reserve", [other], { seconds: 20 });
  while ((await api.stock(rewardId)).held > 0) await sleep(100);
  const seconds = (Date.now() - dueAt) / 1000;
  const { rate, failed } = await meanwhile;
  return `${whole(held)} returned in ${seconds.toFixed(1)} s, beside ${whole(rate)} reserves/s with ${failed} failures`;
}

/** How the default profile bears too many connections and a wave of expiries, and how much disk it uses. */
export const limits = () => withService("batched", [], fill);

/** @param {import("../lib/service.js").Service} service */
async function fill(service) {
  const { api, sql } = service;
  const [rows, peaks] = await withPeaks(api, async () => {
    const hot = await api.reward();
    await warm(api, "batched", () => wrk(api, "reserve", [hot]), 2);
    const flood = await wrk(api, "reserve", [hot], { connections: 5000, seconds: 15 });
    await sleep(2000);
    sql(
      "truncate reward, reservation, purchase_count, taken_seat, waiter, event_row, event_batch, project_batch, pool cascade",
    );
    const expiry = await massExpiry(api);
    await api.audit();
    return [
      ["100,000 holds due at once", expiry],
      [
        "5,000 connections for 15 s",
        `${Object.entries(flood.statuses)
          .map(([status, n]) => `${whole(n)} × ${status}`)
          .join(", ")}, ${flood.timeouts} timeouts, ${flood.broken} broken, slowest ${whole(flood.max)} ms`,
      ],
      ["Bytes on disk a confirmed reservation", whole(await bytesAConfirmed(service))],
    ];
  });
  return table(["Case", "Measured"], [...rows, ["Peak heap over all of these", `${whole(peaks.heapMiB)} MiB`]]);
}
