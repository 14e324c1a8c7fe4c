import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { withBroker } from "../lib/broker.js";
import { crowd } from "../lib/client.js";
import { measure, percentile } from "../lib/measure.js";
import { percent, table } from "../lib/report.js";
import { withService } from "../lib/service.js";

const [ROWS, SEATS_A_ROW, BUYERS] = [40, 50, 3000];
const POLL_MILLIS = 100;

const DESIGNS = [
  { name: "Queue and lock", profile: "redis", gate: false, queued: true },
  { name: "Lua gate, then the lock", profile: "redis", gate: true, queued: false },
  { name: "Batched, with the gate", profile: "batched", gate: true, queued: false },
  { name: "Batched", profile: "batched", gate: false, queued: false },
];

/** Learns how queued requests were decided from the event feed. A poll for each buyer would starve the consumer. */
class Decisions {
  /** @param {import("../lib/client.js").Client} api */
  constructor(api) {
    this.api = api;
    this.cursor = "0";
    /** @type {Map<string, (type: string) => void>} */
    this.waiting = new Map();
  }

  /**
   * @param {string} fundingId
   * @returns {Promise<string>}
   */
  of(fundingId) {
    return new Promise((resolve) => this.waiting.set(fundingId, resolve));
  }

  /** @param {Promise<unknown>} rush */
  async followUntil(rush) {
    let over = false;
    for (rush.finally(() => (over = true)); !over; await sleep(POLL_MILLIS)) {
      const page = await this.api.ok("GET", `/internal/events?limit=1000&after=${this.cursor}`);
      this.cursor = page.next;
      for (const { type, fundingId } of page.items) if (type !== "QUEUED") this.waiting.get(fundingId)?.(type);
    }
  }
}

/**
 * Each buyer tries one seat once. Half of them aim at the first five rows.
 * @param {import("../lib/client.js").Client} api
 * @param {Decisions | null} queued
 * @param {{fallback?: string, buyers?: number}} [options]
 */
async function oneRush(api, queued, { fallback, buyers = BUYERS } = {}) {
  const rewardId = await api.hall(ROWS, SEATS_A_ROW);
  /** @type {number[]} */
  const waits = [];
  const counts = { won: 0, taken: 0, failed: 0 };
  const began = performance.now();
  const rush = crowd(buyers, async () => {
    const seat = `R${1 + Math.floor(Math.random() ** 3 * ROWS)}-${1 + Math.floor(Math.random() * SEATS_A_ROW)}`;
    const body = { fundingId: randomUUID(), items: [{ rewardId, quantity: 1, seats: [seat], fallback }] };
    const asked = performance.now();
    const decision = queued?.of(body.fundingId);
    const answer = await api.call("POST", `/internal/rewards/reserve-stock${queued ? "/queued" : ""}`, {
      body,
      user: randomUUID(),
    });
    const result = answer.status === 202 ? await decision : (answer.body.code ?? "RESERVED");
    waits.push(performance.now() - asked);
    counts[result === "RESERVED" ? "won" : result === "REJECTED" || result === "SEAT_TAKEN" ? "taken" : "failed"]++;
  });
  await Promise.all([rush, queued?.followUntil(rush)]);
  const rate = (counts.won + counts.taken) / ((performance.now() - began) / 1000);
  return { ...counts, buyers, rate, p50: percentile(waits, 0.5), p99: percentile(waits, 0.99) };
}

/**
 * @param {import("../lib/client.js").Client} api
 * @param {string} name
 * @param {() => ReturnType<typeof oneRush>} run
 * @param {number} patience
 */
async function row(api, name, run, patience) {
  const { spread, median, total } = await measure(api, name, run, patience);
  const buyers = total((each) => each.buyers);
  return [
    name,
    spread,
    median((each) => each.p50),
    median((each) => each.p99),
    percent(total((each) => each.taken) / buyers),
    percent(total((each) => each.failed) / buyers),
  ];
}

/** The seat rush in each design. Only the queued one is given a broker. */
export async function rush() {
  /** @type {(string | number)[][]} */
  const rows = [];
  for (const { name, profile, gate, queued } of DESIGNS) {
    /** @param {string[]} settings */
    const run = (settings) =>
      withService(profile, [`--reward.seats.gate=${gate}`, ...settings], async ({ api }) => {
        const decisions = queued ? new Decisions(api) : null;
        // A batched rush is over in well under a second, so it takes many to see the rate level off.
        rows.push(await row(api, name, () => oneRush(api, decisions), profile === "batched" ? 5 : 1));
        if (profile === "batched" && !gate)
          rows.push(
            await row(
              api,
              "Batched, 2,000 buyers with NEAREST",
              () => oneRush(api, null, { fallback: "NEAREST", buyers: 2000 }),
              5,
            ),
          );
        await api.audit();
      });
    await (queued ? withBroker((address) => run([`--spring.rabbitmq.addresses=${address}`])) : run([]));
  }
  return table(["Design", "Decisions/s", "Knows in, p50 ms", "p99 ms", 'Told "taken"', "Failures"], rows);
}
