import { randomUUID } from "node:crypto";
import { besideARush, end } from "../lib/background.js";
import { compared, inTurn, warm } from "../lib/measure.js";
import { percent, table, whole } from "../lib/report.js";
import { wrk } from "../lib/wrk.js";

const PLEDGES = 100_000;

/** @typedef {import("../lib/client.js").Client} Client */

/**
 * Ends a project while a crowd buys from another.
 * @param {Client} api
 * @param {string} projectId
 * @param {object} body
 * @param {string} other
 */
async function ending(api, projectId, body, other) {
  const { seconds, share } = await besideARush(api, other, () => end(api, `/internal/projects/${projectId}`, body));
  return `${seconds.toFixed(1)} s, while another project kept ${percent(share)} of its rate`;
}

/**
 * What pools cost, and how long a large project takes to end.
 * @param {import("../lib/service.js").Service} service
 */
export async function campaign({ api }) {
  const plain = await api.reward();
  const draws = [];
  while (draws.length < 3) draws.push({ poolId: await api.pool(), units: 1 });
  const bundle = await api.reward({ draws });
  /** @type {string[]} */
  const ten = [];
  while (ten.length < 10) ten.push(await api.reward({ draws: draws.slice(0, 1) }));
  await warm(api, "pools", () => wrk(api, "reserve", [bundle, ...ten]), 1);
  const [alone, shared, bundled] = await inTurn(
    "pools",
    [[plain], ten, [bundle]].map((ids) => async () => (await wrk(api, "reserve", ids)).rate),
  );

  const projectId = randomUUID();
  await wrk(api, "reserve", [await api.reward({ projectId })], { count: PLEDGES });
  const funded = await ending(api, projectId, { outcome: "FUNDED", payBy: new Date(Date.now() + 86_400_000) }, plain);
  const failed = await ending(api, projectId, { outcome: "FAILED" }, plain);
  await api.audit();
  return [
    table(
      ["Reserves/s", "With pools", "A plain reward", "Ratio"],
      [
        ["Ten rewards on one pool", ...compared(shared, alone)],
        ["A bundle of three pools", ...compared(bundled, alone)],
      ],
    ),
    table(
      [`A project of ${whole(PLEDGES)} reservations`, "Measured"],
      [
        ["Funded", funded],
        ["Failed", failed],
      ],
    ),
  ].join("\n\n");
}
