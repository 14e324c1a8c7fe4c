import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { storeHistory } from "../lib/history.js";
import { address, psql, using, withPostgres } from "../lib/postgres.js";
import { table, whole } from "../lib/report.js";
import { withService } from "../lib/service.js";

/** Nine in ten are confirmed, which makes a million. */
const STORED = 1_120_000;
const BUYERS = 20;

/** @typedef {import("../lib/client.js").Client} Client */

/** Buyers who send each reserve to one node after another, until one of them answers 200. */
class Crowd {
  /** @type {string[]} */
  answered = [];
  longestPauseMillis = 0;
  #lastAnswer = performance.now();
  #stopping = false;

  /**
   * @param {Client[]} nodes which the caller may change
   * @param {string} rewardId
   */
  constructor(nodes, rewardId) {
    this.nodes = nodes;
    this.buying = Promise.all(Array.from({ length: BUYERS }, () => this.#buy(rewardId)));
  }

  async stop() {
    this.#stopping = true;
    await this.buying;
  }

  /** @param {string} rewardId */
  async #buy(rewardId) {
    while (!this.#stopping) {
      const call = { user: randomUUID(), body: { fundingId: randomUUID(), items: [{ rewardId, quantity: 1 }] } };
      for (let attempt = 0, status = 0; status !== 200; attempt++) {
        await sleep(100);
        const answer = this.nodes[attempt % this.nodes.length].call("POST", "/internal/rewards/reserve-stock", call);
        status = await answer.then(
          (given) => given.status,
          () => 0,
        );
      }
      this.answered.push(call.body.fundingId);
      this.longestPauseMillis = Math.max(this.longestPauseMillis, performance.now() - this.#lastAnswer);
      this.#lastAnswer = performance.now();
    }
  }
}

/** This code replaces BENCH_JAR on a large database, in mid-sale. */
export function upgrade() {
  return withPostgres((port) =>
    withService("other", using(port, "postgres"), async (old) => {
      const sql = (/** @type {string[]} */ ...statements) => psql(address(port), ...statements);
      await storeHistory(old.api, sql, STORED);
      const rewardId = await old.api.reward();
      const crowd = new Crowd([old.api], rewardId);
      await sleep(3000);
      return withService("batched", using(port, "postgres"), async ({ api, launchSeconds }) => {
        crowd.nodes.push(api);
        await sleep(3000);
        const call = { user: randomUUID(), body: { fundingId: randomUUID(), items: [{ rewardId, quantity: 1 }] } };
        const { status } = await old.api.call("POST", "/internal/rewards/reserve-stock", call);
        await crowd.stop();
        const stored = new Set(
          sql(`select funding_id from reservation where reward_ids && '{${rewardId}}'`).split("\n"),
        );
        const lost = crowd.answered.filter((fundingId) => !stored.has(fundingId)).length;
        return table(
          [`On ${whole(STORED)} reservations`, "Measured"],
          [
            ["From the new node's launch until it is ready, s", launchSeconds.toFixed(1)],
            ["The longest pause in selling, s", (crowd.longestPauseMillis / 1000).toFixed(1)],
            [
              "Reserves answered, units held, and answers lost",
              [crowd.answered.length, (await api.stock(rewardId)).held, lost].map(whole).join("; "),
            ],
            ["The old node's answer afterwards", status],
          ],
        );
      });
    }),
  );
}
