import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../lib/measure.js";
import { table, whole } from "../lib/report.js";
import { withService } from "../lib/service.js";

const [ROWS, SEATS_A_ROW, VIEWERS, SALES, SALES_A_SECOND] = [150, 100, 300, 1500, 100];

/** Follows a hall as the backer's page does: it loads the hall, listens, and loads it again when its layout changes. */
class Viewer {
  /** @type {Map<string, number>} When each seat was first seen as taken. */
  seen = new Map();
  loads = 0;

  /** @param {string} url @param {string} token @param {string} rewardId @param {AbortSignal} signal */
  constructor(url, token, rewardId, signal) {
    this.rewardId = rewardId;
    this.get = async (/** @type {string} */ path) => {
      const request = () => fetch(`${url}/api/${path}`, { headers: { Authorization: `Bearer ${token}` }, signal });
      let response = await request();
      for (; !response.ok; response = await request()) await Promise.all([response.text(), sleep(500)]);
      return response;
    };
    this.following = this.#follow().catch((failure) => {
      if (!signal.aborted) throw failure;
    });
  }

  async #follow() {
    for (;;) {
      /** @type {any} */ const campaign = await (await this.get("campaign")).json();
      /** @type {any} */ const hall = await (await this.get(`rewards/${this.rewardId}/seats`)).json();
      for (const { seat, status } of hall.seats) if (status === "HELD") this.#see(seat);
      const stream = await this.get(`live?after=${Math.min(campaign.position, hall.position)}`);
      this.loads++;
      await this.#listen(stream, campaign.layouts[this.rewardId]);
    }
  }

  /** @param {Response} stream @param {unknown} layout */
  async #listen({ body }, layout) {
    let unfinished = "";
    for await (const chunk of body ?? []) {
      const events = (unfinished + Buffer.from(chunk).toString()).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events) {
        if (event.startsWith("event: reset")) return;
        const update = JSON.parse(event.slice(event.indexOf("data: ") + "data: ".length));
        for (const seat of update.seats?.[this.rewardId]?.HELD ?? []) this.#see(seat);
        if ((update.layouts?.[this.rewardId] ?? layout) !== layout) return;
      }
    }
  }

  /** @param {string} seat */
  #see(seat) {
    if (!this.seen.has(seat)) this.seen.set(seat, performance.now());
  }
}

/** How far behind the open seat maps are while a hall sells, and its waiting room is widened three times. */
export function maps() {
  return withService("batched", [], async ({ api }) => {
    const rewardId = await api.hall(ROWS, SEATS_A_ROW);
    const admit = (/** @type {number} */ maxActive) =>
      api.ok("PUT", `/internal/rewards/${rewardId}/waiting-room`, { body: { maxActive } });
    await admit(SALES);
    const closing = new AbortController();
    /** @type {Viewer[]} */
    const viewers = [];
    while (viewers.length < VIEWERS) {
      const body = { userId: randomUUID(), projectId: api.projectId, checkoutUrl: api.url };
      const { token } = await api.ok("POST", "/internal/backer-sessions", { body });
      const viewer = new Viewer(api.url, token, rewardId, closing.signal);
      viewers.push(viewer);
      while (viewer.loads === 0) await sleep(5);
    }

    const sell = async () => {
      const body = { fundingId: randomUUID(), items: [{ rewardId, quantity: 1 }] };
      const hold = await api.ok("POST", "/internal/rewards/join-waiting-room", { body, user: randomUUID() });
      return { seat: hold.reservedItems[0].seats[0], at: performance.now() };
    };
    const sales = [];
    while (sales.length < SALES) {
      sales.push(sell());
      if (sales.length % (SALES / 3) === SALES / 6) await admit(SALES + sales.length);
      await sleep(1000 / SALES_A_SECOND);
    }
    const sold = await Promise.all(sales);
    await sleep(3000);
    closing.abort();
    await Promise.all(viewers.map(({ following }) => following));

    const lags = viewers.flatMap(({ seen }) => sold.map(({ seat, at }) => (seen.get(seat) ?? Infinity) - at));
    return table(
      [`${whole(ROWS * SEATS_A_ROW)} seats, ${VIEWERS} viewers, ${whole(SALES)} sales`, "Measured"],
      [
        ["From a sale's answer until a map shows it, median ms", percentile(lags, 0.5)],
        ["The longest, ms", percentile(lags, 1)],
        ["Downloads of the hall after the first", viewers.reduce((sum, { loads }) => sum + loads - 1, 0)],
      ],
    );
  });
}
