import { measure } from "../lib/measure.js";
import { percent, table } from "../lib/report.js";
import { wrk } from "../lib/wrk.js";

/**
 * Best-available picking in half-sold halls. Each party of two gives its seats back, so that the hall stays half sold.
 * @param {import("../lib/service.js").Service} service
 */
export async function picking({ api }) {
  const began = Date.now();
  await api.hall(1000, 100);
  const loadSeconds = (Date.now() - began) / 1000;
  /** @type {(rewardId: string) => ReturnType<typeof wrk>} */
  const churn = (rewardId) => wrk(api, "restore", [rewardId], { quantity: 2 });
  const counted = await api.reward();
  const plain = await measure(api, "a counted reward", () => churn(counted));
  /** @param {number} rows */
  const inHall = (rows) =>
    measure(
      api,
      `a hall of ${rows * 100}`,
      async () => {
        const hall = await api.hall(rows, 100);
        await wrk(api, "reserve", [hall], { count: rows * 25, quantity: 2, connections: 50 });
        return churn(hall);
      },
      2,
    );
  const [small, large] = [await inHall(100), await inHall(1000)];
  await api.audit();
  return table(
    ["Case", "Target", "Measured"],
    [
      ["Loading 100,000 seats, cold", "5 s", `${loadSeconds.toFixed(1)} s`],
      [
        "100,000 seats, against a counted reward",
        "50% of the rate",
        `${percent(large.rate / plain.rate)}: ${large.spread} against ${plain.spread}`,
      ],
      [
        "100,000 seats, against 10,000",
        "70% of the rate",
        `${percent(large.rate / small.rate)}: against ${small.spread}`,
      ],
    ],
  );
}
