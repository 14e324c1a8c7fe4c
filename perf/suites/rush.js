import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { withBroker } from "../lib/broker.js";
import { crowd } from "../lib/client.js";
import { measure, percentile } from "../lib/measure.js";
import { percent, table } from "../lib/report.js";
import { withService } from "../lib/service.js";

const [ROWS, SEATS_A_ROW, BUYERS] = [40, 50, 4000];
const POLL_MILLIS = 250;

const DESIGNS = [
  { name: "Queue and lock", profile: "redis", gate: false, queued: true },
  { name: "Lua gate, then the lock", profile: "redis", gate: true, queued: false },
  { name: "Batched, with the gate", profile: "batched", gate: true, queued: false },
  { name: "Batched", profile: "batched", gate: false, queued: false },
];

/**
 * Each buyer tries one seat once. Half of them aim at the first five rows.
 * @param {import("../lib/client.js").Client} api
 * @param {boolean} queued
 * @param {{fallback?: string, buyers?: number}} [options]
 */
async function oneRush(api, queued, { fallback, buyers = BUYERS } = {}) {
  const rewardId = await api.hall(ROWS, SEATS_A_ROW);
  /** @type {number[]} */
  const waits = [];
  const counts = { won: 0, taken: 0, failed: 0 };
  const began = performance.now();
  await crowd(buyers, async () => {
    const seat = `R${1 + Math.floor(Math.random() ** 3 * ROWS)}-${1 + Math.floor(Math.random() * SEATS_A_ROW)}`;
    const body = { fundingId: randomUUID(), items: [{ rewardId, quantity: 1, seats: [seat], fallback }] };
    const asked = performance.now();
    let answer = await api.call("POST", `/internal/rewards/reserve-stock${queued ? "/queued" : ""}`, {
      body,
      user: randomUUID(),
    });
    while (answer.body.status === "QUEUED") {
      await sleep(POLL_MILLIS);
      answer = await api.call("GET", `/internal/reservations/${body.fundingId}`);
    }
    waits.push(performance.now() - asked);
    counts[
      answer.body.status === "PENDING"
        ? "won"
        : (answer.body.refusal ?? answer.body).code === "SEAT_TAKEN"
          ? "taken"
          : "failed"
    ]++;
  });
  const rate = (counts.won + counts.taken) / ((performance.now() - began) / 1000);
  return { ...counts, buyers, rate, p50: percentile(waits, 0.5), p99: percentile(waits, 0.99) };
}

/**
 * @param {string} name
 * @param {() => ReturnType<typeof oneRush>} run
 * @param {number} patience
 */
async function row(name, run, patience) {
  const { spread, median, total } = await measure(name, run, patience);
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
        // A batched rush is over in well under a second, so it takes many to see the rate level off.
        rows.push(await row(name, () => oneRush(api, queued), profile === "batched" ? 12 : 2));
        if (profile === "batched" && !gate)
          rows.push(
            await row(
              "Batched, 2,000 buyers with NEAREST",
              () => oneRush(api, false, { fallback: "NEAREST", buyers: 2000 }),
              6,
            ),
          );
        await api.audit();
      });
    await (queued ? withBroker((address) => run([`--spring.rabbitmq.addresses=${address}`])) : run([]));
  }
  return table(["Design", "Decisions/s", "Knows in, p50 ms", "p99 ms", 'Told "taken"', "Failures"], rows);
}
