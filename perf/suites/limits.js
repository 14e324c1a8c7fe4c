import { randomUUID } from "node:crypto";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { TOKEN } from "../lib/client.js";
import { inTurn, percentile, warm } from "../lib/measure.js";
import { table, timed, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

/** @typedef {import("../lib/client.js").Client} Client */

/**
 * @param {Client} api
 * @returns {Promise<string>}
 */
function exportAll(api) {
  const began = Date.now();
  let lines = 0;
  return new Promise((resolve, reject) => {
    get(`${api.url}/internal/reservations.csv`, { headers: { Authorization: `Bearer ${TOKEN}` } }, (response) => {
      response.on("data", (/** @type {Buffer} */ chunk) => (lines += chunk.toString("latin1").split("\n").length - 1));
      response
        .on("error", reject)
        .on("end", () => resolve(`${whole(lines - 1)} rows in ${whole((Date.now() - began) / 1000)} s`));
    }).on("error", reject);
  });
}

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

/** How the default profile bears a large project, a wave of expiries and too many connections. */
export const limits = () => withService("batched", [], fill);

/** @param {import("../lib/service.js").Service} service */
async function fill({ api, sql }) {
  const [rows, peaks] = await withPeaks(api, async () => {
    const hot = await api.reward();
    await warm(api, "batched", () => wrk(api, "reserve", [hot]), 2);
    const flood = await wrk(api, "reserve", [hot], { connections: 5000, seconds: 15 });
    await sleep(2000);
    sql(
      "truncate reward, reservation, purchase_count, taken_seat, waiter, event_row, event_batch, project_batch, pool cascade",
    );
    const projectId = (api.projectId = randomUUID());
    await wrk(api, "reserve", [await api.reward()], { count: 100_000 });
    const [summary, page] = (
      await inTurn(
        "reads",
        [`/internal/projects/${projectId}/summary`, `/internal/reservations?projectId=${projectId}&order=newest`].map(
          (path) => () => timed(() => api.ok("GET", path)),
        ),
      )
    ).map((seconds) => `${whole(1000 * percentile(seconds, 0.5))} ms`);
    const exported = await exportAll(api);
    const expiry = await massExpiry(api);
    await api.audit();
    return [
      ["100,000 holds due at once", expiry],
      ["The summary of a project of 100,000", summary],
      ["A page of its newest reservations", page],
      [
        "5,000 connections for 15 s",
        `${Object.entries(flood.statuses)
          .map(([status, n]) => `${whole(n)} × ${status}`)
          .join(", ")}, ${flood.timeouts} timeouts, ${flood.broken} broken, slowest ${whole(flood.max)} ms`,
      ],
      ["The export", exported],
    ];
  });
  return table(["Case", "Measured"], [...rows, ["Peak heap over all of these", `${whole(peaks.heapMiB)} MiB`]]);
}
