import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { progress, whole } from "./report.js";

/**
 * Stores so many reservations of other creators, 10,000 to a project.
 * @param {import("./client.js").Client} api
 * @param {(...statements: string[]) => string} sql
 * @param {number} count
 */
export async function storeHistory(api, sql, count) {
  progress(`storing ${whole(count)} reservations`);
  for (let stored = 0; stored < count; stored += 10_000) await api.reward({ projectId: randomUUID(), name: "History" });
  sql(readFileSync("perf/sql/history.sql", "utf8"), "call history()");
  while (Number(sql("select count(*) from event_batch where last_position is null")) > 0) await sleep(500);
  sql("vacuum analyze", "checkpoint");
  // The service has closed its idle connections meanwhile, unnoticed.
  api.agent.destroy();
  await sleep(100);
}
