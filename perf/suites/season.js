import { randomUUID } from "node:crypto";
import { compared, inTurn, percentile, warm } from "../lib/measure.js";
import { fine, table } from "../lib/report.js";
import { withService } from "../lib/service.js";

const [NIGHTS, ROWS, SEATS_A_ROW, CALLS] = [12, 40, 50, 60];

/**
 * Subscribers have 45% of the seats on every night, and each night has sold another 5% at random.
 * @param {import("../lib/client.js").Client} api
 */
async function halfSoldHalls(api) {
  const labels = Array.from(
    { length: ROWS * SEATS_A_ROW },
    (_, i) => `R${1 + Math.floor(i / SEATS_A_ROW)}-${1 + (i % SEATS_A_ROW)}`,
  );
  const shuffled = (/** @type {string[]} */ seats) =>
    seats
      .map((seat) => ({ seat, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ seat }) => seat);
  const order = shuffled(labels);
  const halls = [];
  while (halls.length < NIGHTS) {
    const rewardId = await api.hall(ROWS, SEATS_A_ROW);
    const sold = [...order.slice(0, 900), ...shuffled(order.slice(900)).slice(0, 100)];
    for (let from = 0; from < sold.length; from += 100) {
      const items = [{ rewardId, quantity: 100, seats: sold.slice(from, from + 100) }];
      await api.ok("POST", "/internal/rewards/reserve-stock", {
        body: { fundingId: randomUUID(), items },
        user: randomUUID(),
      });
    }
    halls.push(rewardId);
  }
  return halls;
}

/** One caller reserves a pair on each of twelve nights, with sameSeats and without. */
export function season() {
  return withService("batched", [], async ({ api }) => {
    const items = (await halfSoldHalls(api)).map((rewardId) => ({ rewardId, quantity: 2 }));
    const millis = async (/** @type {boolean} */ sameSeats) => {
      const times = [];
      while (times.length < CALLS) {
        const [fundingId, user, began] = [randomUUID(), randomUUID(), performance.now()];
        await api.ok("POST", "/internal/rewards/reserve-stock", { body: { fundingId, items, sameSeats }, user });
        times.push(performance.now() - began);
        await api.ok("POST", `/internal/rewards/restore-stock/${fundingId}`, { user });
      }
      return percentile(times, 0.5);
    };
    await warm(api, "season", async () => ({ rate: 1000 / ((await millis(true)) + (await millis(false))) }), 3);
    const [same, plain] = await inTurn("season", [() => millis(true), () => millis(false)], 9);
    await api.audit();
    return table(
      ["Case", "With sameSeats", "Without", "Ratio"],
      [["A pair in 12 half-sold halls of 2,000, ms", ...compared(same, plain, fine, fine)]],
    );
  });
}
