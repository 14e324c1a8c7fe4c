import { bytesAConfirmed } from "../lib/disk.js";
import { compared, inTurn, warm } from "../lib/measure.js";
import { fine, table, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

/** @typedef {import("../lib/service.js").Service} Service */

/**
 * Each answers its rate.
 * @type {(service: Service, label: string) => Promise<Record<string, () => Promise<number>>>}
 */
async function warmLoads({ api }, label) {
  const [hot, limited, gone] = [
    await api.reward(),
    await api.reward({ purchaseLimitPerPerson: 2 }),
    await api.reward({ totalQuantity: 0 }),
  ];
  /** @type {string[]} */
  const many = [];
  while (many.length < 1000) many.push(await api.reward());
  const seconds = 2;
  const loads = Object.entries({
    "One hot reward, requests/s": () => wrk(api, "reserve", [hot], { seconds }),
    "1,000 rewards, requests/s": () => wrk(api, "reserve", many, { seconds }),
    "Reserve then confirm, with a limit, requests/s": () => wrk(api, "confirm", [limited], { seconds }),
    "Sold out, requests/s": () => wrk(api, "reserve", [gone], { seconds }),
    "The last 1,000 units, units/s": async () => {
      const run = await wrk(api, "reserve", [await api.reward({ totalQuantity: 1000 })], { count: 1000 });
      return { rate: (run.rate * 1000) / run.requests };
    },
  });
  for (const [i, [name, load]] of loads.entries()) await warm(api, `${label}, ${name}`, load, i === 0 ? 2 : 1);
  return Object.fromEntries(loads.map(([name, load]) => [name, async () => (await load()).rate]));
}

/** This code against BENCH_JAR, on loopback. Both stay up, and are measured in turn. */
export function versus() {
  return withService("other", [], (other) =>
    withService("batched", [], async (own) => {
      const [ours, theirs] = [await warmLoads(own, "this code"), await warmLoads(other, "the other")];
      const [rows, peaks] = await withPeaks(own.api, async () => {
        const rows = [];
        for (const name of Object.keys(ours)) {
          const [a, b] = await inTurn(name, [ours[name], theirs[name]], name.endsWith("units/s") ? 21 : 13);
          rows.push([name, ...compared(a, b, fine)]);
        }
        return rows;
      });
      const [ourBytes, theirBytes] = await inTurn(
        "bytes",
        [() => bytesAConfirmed(own), () => bytesAConfirmed(other)],
        3,
      );
      rows.push(["Bytes on disk a confirmed reservation", ...compared(ourBytes, theirBytes, fine)]);
      return `${table(["Case", "This code", "The other", "Ratio"], rows)}\n\nThe peak heap was ${whole(peaks.heapMiB)} MiB.`;
    }),
  );
}
