import { randomUUID } from "node:crypto";

import { setTimeout as sleep } from "node:timers/promises";
import { storeHistory } from "../lib/history.js";
import { compared, inTurn, warm } from "../lib/measure.js";
import { address, psql, using, withPostgres } from "../lib/postgres.js";
import { fine, table, timed, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const [FEW, MANY] = [1_000_000, 10_000_000];

/** @typedef {{api: import("../lib/client.js").Client, hot: string, small: string, sql: (...statements: string[]) => string}} Aged */

/**
 * A warm service on a server of its own, with so many reservations of others and then a project of 100.
 * @template T
 * @param {number} stored
 * @param {(service: Aged) => Promise<T>} work
 */
function withHistory(stored, work) {
  return withPostgres((port) =>
    withService("batched", using(port, "postgres"), async ({ api }) => {
      const sql = (/** @type {string[]} */ ...statements) => psql(address(port), ...statements);
      const hot = await api.reward();
      await warm(api, "batched", () => wrk(api, "reserve", [hot]), 2);
      sql("truncate reservation, purchase_count, event_batch, event_row, project_batch, billing_entry");
      await storeHistory(api, sql, stored);
      const small = randomUUID();
      await wrk(api, "confirm", [await api.reward({ projectId: small })], { count: 200, connections: 1 });
      await sleep(500);
      return work({ api, hot, small, sql });
    }),
  );
}

/** A small project's reads, and a hot reward's rate, beside ten million reservations and beside one million. */
export function history() {
  return withHistory(MANY, (old) =>
    withHistory(FEW, async (young) => {
      const bytes = Number(old.sql("select pg_database_size('postgres')")) / MANY;
      const [rows, peaks] = await withPeaks(old.api, async () => {
        const rows = [];
        for (const [name, path] of Object.entries({
          "Its feed from no cursor": "events?projectId=@",
          "Its audit": "audit?projectId=@",
          "Its summary": "projects/@/summary",
          "Its list": "reservations?projectId=@",
          "Its export": "reservations.csv?projectId=@",
          "Its billing entries": "billing?projectId=@",
          "Their totals": "billing/totals?projectId=@",
          "Everyone's list of those waiting": "reservations?status=WAITING",
        })) {
          const reads = [old, young].map(
            ({ api, small }) =>
              async () =>
                1000 * (await timed(() => api.ok("GET", `/internal/${path.replace("@", small)}`))),
          );
          await inTurn(`warming: ${name}`, reads, 10);
          const [a, b] = await inTurn(name, reads, 15);
          rows.push([`${name}, ms`, ...compared(a, b, fine, (millis) => millis.toFixed(1))]);
        }
        const rushes = [old, young].map(
          ({ api, hot }) =>
            async () =>
              (await wrk(api, "reserve", [hot])).rate,
        );
        await inTurn("warming the caches", rushes, 2);
        const [a, b] = await inTurn("reserves", rushes);
        return [...rows, ["Reserves/s", ...compared(a, b, fine)]];
      });
      return `${table(["A project of 100", `Beside ${whole(MANY)}`, `Beside ${whole(FEW)}`, "Ratio"], rows)}\n\nEach stored reservation took ${whole(bytes)} bytes. The peak heap was ${whole(peaks.heapMiB)} MiB.`;
    }),
  );
}
