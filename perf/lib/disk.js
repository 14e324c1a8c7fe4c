import { wrk } from "./wrk.js";

const STORED = 50_000;

/**
 * A confirmed reservation's bytes on disk, from empty tables and with indexes.
 * Autovacuum is off, since where it happens to run moves the figure by several percent.
 * @param {import("./service.js").Service} service
 */
export async function bytesAConfirmed({ api, sql }) {
  const tables = sql(
    "select tablename from pg_tables where tablename in ('reservation', 'purchase_count', 'event_batch', 'event_row', 'project_batch', 'billing_entry')",
  )
    .trim()
    .split("\n");
  sql(`truncate ${tables.join(", ")}`, ...tables.map((name) => `alter table ${name} set (autovacuum_enabled = off)`));
  const size = () => Number(sql("select sum(pg_total_relation_size(relid)) from pg_stat_user_tables"));
  const [rewardId, before] = [await api.reward(), size()];
  await wrk(api, "confirm", [rewardId], { count: 2 * STORED });
  return (size() - before) / (await api.stock(rewardId)).sold;
}
