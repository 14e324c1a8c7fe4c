import { compared, inTurn, warm } from "../lib/measure.js";
import { fine, table } from "../lib/report.js";
import { withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const STORED = 50_000;

/** @typedef {import("../lib/service.js").Service} Service */

/** @type {(service: Service, label: string) => Promise<() => Promise<number>>} */
async function warmRate({ api }, label) {
  const limited = await api.reward({ purchaseLimitPerPerson: 2 });
  const load = () => wrk(api, "confirm", [limited]);
  await warm(api, label, load, 2);
  return async () => (await load()).rate;
}

/**
 * From empty tables, with indexes. Autovacuum is off, since where it happens to run moves the figure by several percent.
 * @param {Service} service
 */
async function bytesAConfirmed({ api, sql }) {
  const tables = ["reservation", "purchase_count", "event_batch", "event_row", "project_batch"];
  sql(`truncate ${tables.join(", ")}`, ...tables.map((name) => `alter table ${name} set (autovacuum_enabled = off)`));
  const size = () => Number(sql("select sum(pg_total_relation_size(relid)) from pg_stat_user_tables"));
  const [rewardId, before] = [await api.reward(), size()];
  await wrk(api, "confirm", [rewardId], { count: 2 * STORED });
  return (size() - before) / (await api.stock(rewardId)).sold;
}

/** What a paid reservation costs in this code and in BENCH_JAR. Both stay up, and are measured in turn. */
export function confirms() {
  return withService("other", [], (other) =>
    withService("batched", [], async (own) => {
      const rates = [await warmRate(own, "this code"), await warmRate(other, "the other")];
      const [ours, theirs] = await inTurn("reserve then confirm", rates, 15);
      const [ourBytes, theirBytes] = await inTurn(
        "bytes",
        [() => bytesAConfirmed(own), () => bytesAConfirmed(other)],
        3,
      );
      return table(
        ["Reserve then confirm", "This code", "The other", "Ratio"],
        [
          ["Requests/s, with a purchase limit", ...compared(ours, theirs, fine)],
          ["Bytes on disk a confirmed reservation", ...compared(ourBytes, theirBytes, fine)],
        ],
      );
    }),
  );
}
