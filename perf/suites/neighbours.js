import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { end } from "../lib/background.js";
import { besideABystander } from "../lib/bystander.js";
import { Client } from "../lib/client.js";
import { progress, table, timed, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";

/** @typedef {(creator: Client, platform: Client) => Promise<() => Promise<string>>} Case It sets up, and answers the work to measure. */

const inAWeek = () => new Date(Date.now() + 7 * 86_400_000).toJSON();

/** @type {(work: () => Promise<unknown>) => Promise<string>} */
const took = async (work) => `${(await timed(work)).toFixed(1)} s`;

/** @type {<T>(count: number, make: (index: number) => Promise<T>) => Promise<T[]>} */
const times = async (count, make) => {
  const made = [];
  for (let i = 0; i < count; i++) made.push(await make(i));
  return made;
};

/** Halls of one section share a plan. @type {(api: Client, section: string, seats: number, terms?: object) => Promise<string>} */
async function hall(api, section, seats, terms) {
  const rewardId = await api.reward(terms);
  const rows = Array.from({ length: seats / 500 }, (_, row) => `${section},R${row},1-500,S`);
  await api.ok("PUT", `/internal/rewards/${rewardId}/seats`, {
    body: `section,row,number,category\n${rows.join("\n")}`,
    type: "text/csv",
  });
  return rewardId;
}

/** It resends after a 503, as a platform would. @type {(api: Client, items: object[]) => Promise<{status: number, body: any}>} */
async function reserve(api, items) {
  const request = {
    user: randomUUID(),
    body: { fundingId: randomUUID(), items: items.map((item) => ({ quantity: 1, ...item })) },
  };
  let answer = await api.call("POST", "/internal/rewards/reserve-stock", request);
  for (let tries = 1; answer.status === 503 && tries < 10; tries++)
    answer = await api.call("POST", "/internal/rewards/reserve-stock", request);
  return answer;
}

/** @type {(api: Client, rewardId: string) => Promise<number>} How many of a batch of 500 reserves were taken. */
async function batch(api, rewardId) {
  const commands = Array.from({ length: 500 }, () => ({
    type: "RESERVE",
    userId: randomUUID(),
    fundingId: randomUUID(),
    items: [{ rewardId, quantity: 1 }],
  }));
  const { results } = await api.ok("POST", "/internal/reservations/batch", { body: { commands } });
  return results.filter((/** @type {{status: number}} */ { status }) => status === 200).length;
}

/** @type {(seconds: number, callers: number, step: () => Promise<number>) => Promise<number>} The sum of what the steps answer. */
async function keepUp(seconds, callers, step) {
  const until = Date.now() + seconds * 1000;
  let sum = 0;
  await Promise.all(
    Array.from({ length: callers }, async () => {
      while (Date.now() < until) {
        const more = await step();
        sum += more;
      }
    }),
  );
  return sum;
}

/** @type {(api: Client, commands: object[]) => Promise<number>} It resends what was not decided, and answers how many went through. */
async function runAll(api, commands) {
  let [left, done] = [commands, 0];
  for (let tries = 0; left.length > 0 && tries < 30; tries++) {
    /** @type {{status: number}[]} */
    const results = (await api.ok("POST", "/internal/reservations/batch", { body: { commands: left } })).results;
    done += results.filter(({ status }) => status === 200).length;
    left = left.filter((_, i) => results[i].status === 503);
  }
  return done;
}

/** @type {(items: object[]) => {type: string, userId: string, fundingId: string, items: object[]}} */
const order = (items) => ({ type: "RESERVE", userId: randomUUID(), fundingId: randomUUID(), items });

/** Rewards with eight options, each with as much metadata as it may have. @type {(api: Client, count: number) => Promise<object[]>} */
function fullRewards(api, count) {
  const metadata = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`key${i}`, "가".repeat(500)]));
  return times(count, async () => {
    const options = Array.from({ length: 8 }, (_, i) => ({ optionId: randomUUID(), name: `Option ${i}`, metadata }));
    return { rewardId: await api.reward({ options }), optionId: options[0].optionId, quantity: 1 };
  });
}

/** @type {Record<string, Case>} */
const CASES = {
  async "One batch redeems 500 orders of 50 items and 10,000 units"(creator) {
    const rewardId = await creator.reward();
    const orders = Array.from({ length: 500 }, () => order(Array(50).fill({ rewardId, quantity: 200 })));
    for (let i = 0; i < orders.length; i += 50) await runAll(creator, orders.slice(i, i + 50));
    const each = (/** @type {() => object} */ fields) =>
      orders.map(({ userId, fundingId }) => ({ userId, fundingId, ...fields() }));
    await runAll(
      creator,
      each(() => ({ type: "CONFIRM" })),
    );
    return () =>
      took(() =>
        runAll(
          creator,
          each(() => ({ type: "REDEEM", redemptionId: randomUUID() })),
        ),
      );
  },
  async "2,000 rewards on 50 limited pools: 500 carts of one, and 10 of 50"(creator) {
    const body = { projectId: creator.projectId, name: "Pool", totalQuantity: null, purchaseLimitPerPerson: 9999 };
    const pools = await times(50, async () => (await creator.ok("POST", "/internal/pools", { body })).poolId);
    const items = await times(2000, async (i) => {
      const draws = Array.from({ length: 20 }, (_, n) => ({ poolId: pools[(i + n) % 50], units: 1 }));
      return { rewardId: await creator.reward({ draws }), quantity: 1 };
    });
    await times(40, (i) => reserve(creator, items.slice(50 * i, 50 * i + 50)));
    return async () => {
      const small = await took(() =>
        runAll(
          creator,
          items.slice(0, 500).map((item) => order([item])),
        ),
      );
      return `${small}; ${await took(() => times(10, (i) => reserve(creator, items.slice(50 * i, 50 * i + 50))))}`;
    };
  },
  async "2,200 rewards of 8 full options: each is reserved in batches; then 16 backers load the page for 10 s"(
    creator,
  ) {
    const items = await fullRewards(creator, 2200);
    const body = { userId: randomUUID(), projectId: creator.projectId, checkoutUrl: creator.url };
    const links = await times(16, async () => {
      const session = await creator.ok("POST", "/internal/backer-sessions", {
        body: { ...body, userId: randomUUID() },
      });
      return { Authorization: `Bearer ${session.token}` };
    });
    return async () => {
      const reserving = await took(() =>
        times(5, (i) =>
          runAll(
            creator,
            items.slice(440 * i, 440 * i + 440).map((item) => order([item])),
          ),
        ),
      );
      let [calls, bytes] = [0, 0];
      const loads = await keepUp(10, 16, async () => {
        const page = await fetch(`${creator.url}/api/campaign`, { headers: links[calls++ % 16] });
        bytes = Math.max(bytes, (await page.arrayBuffer()).byteLength);
        return page.ok ? 1 : 0;
      });
      return `${reserving}; ${whole(loads)} loads of ${(bytes / 1e6).toFixed(1)} MB`;
    };
  },
  async "A chain of gifts as long as it may be"(creator) {
    const rewardId = await creator.reward();
    let { fundingId, userId } = (await reserve(creator, [{ rewardId, quantity: 5000 }])).body;
    await runAll(creator, [{ type: "CONFIRM", fundingId, userId }]);
    return async () => {
      for (let owners = 1; owners < 4000; owners++) {
        const body = {
          toUserId: randomUUID(),
          newFundingId: randomUUID(),
          items: [{ rewardId, quantity: 5000 - owners }],
        };
        const { status } = await creator.call("POST", `/internal/reservations/${fundingId}/transfer`, {
          user: userId,
          body,
        });
        if (status !== 200) return `${status} after ${owners} owners`;
        [fundingId, userId] = [body.newFundingId, body.toUserId];
      }
      return "no end";
    };
  },
  async "A season of 120 nights of 25,000 seats is funded"(creator) {
    await times(120, async () => reserve(creator, [{ rewardId: await hall(creator, "Arena", 25_000) }]));
    return () =>
      took(() => end(creator, `/internal/projects/${creator.projectId}`, { outcome: "FUNDED", payBy: inAWeek() }));
  },

  async "30 different halls of 100,000 seats: a hold in each expires; a reserve over 12, and over 10; their audit"(
    creator,
  ) {
    const halls = await times(30, (i) => hall(creator, `Hall ${i}`, 100_000));
    const holds = await times(30, async (i) => (await reserve(creator, [{ rewardId: halls[i] }])).body);
    /** @param {number} count */
    const over = (count) =>
      reserve(
        creator,
        halls.slice(0, count).map((rewardId) => ({ rewardId })),
      );
    return async () => {
      const body = { expiresAt: new Date(Date.now() + 3000).toJSON() };
      for (const { fundingId, userId } of holds)
        await creator.ok("POST", `/internal/reservations/${fundingId}/extend`, { user: userId, body });
      await sleep(Date.parse(body.expiresAt) - Date.now());
      const expiry = await took(async () => {
        while ((await creator.ok("GET", "/internal/reservations?status=PENDING")).items.length > 0) await sleep(100);
      });
      const statuses = `${(await over(12)).status}, ${(await over(10)).status}`;
      return `${expiry}; ${statuses}; ${await took(() => creator.audit())}`;
    };
  },

  async "A project of 200 rewards of 200 options, with a pledge on each, fails"(creator) {
    const options = Array.from({ length: 200 }, (_, i) => ({ name: `Option ${i}` }));
    await times(200, async () => {
      const reward = await creator.stock(await creator.reward({ options }));
      await reserve(creator, [{ rewardId: reward.rewardId, optionId: reward.options[0].optionId }]);
    });
    return () => took(() => end(creator, `/internal/projects/${creator.projectId}`, { outcome: "FAILED" }));
  },

  async "Ten batches of 500 in flight for 10 s"(creator) {
    const rewardId = await creator.reward();
    return async () => `${whole(await keepUp(10, 10, () => batch(creator, rewardId)))} reserved`;
  },

  async "Two downloads of 50,000 rows that nobody reads, until the key is revoked"(creator, platform) {
    const rewardId = await creator.reward();
    await times(100, () => batch(creator, rewardId));
    return async () => {
      const options = { headers: { Authorization: `Bearer ${creator.token}` } };
      /** @type {import("node:http").IncomingMessage[]} */
      const downloads = await Promise.all(
        [1, 2].map(async () => (await once(get(`${creator.url}/internal/reservations.csv`, options), "response"))[0]),
      );
      await sleep(5000);
      await platform.ok("DELETE", `/internal/keys/${creator.projectId}`);
      await Promise.all(
        downloads.map(
          (download) => new Promise((resolve) => download.on("error", resolve).on("close", resolve).resume()),
        ),
      );
      return downloads.map(({ statusCode, complete }) => (complete ? statusCode : "broken off")).join(", ");
    };
  },

  async "Eight readers for 10 s of a history with as many changes as it may have"(creator) {
    const rewardId = await creator.reward();
    const items = Array.from({ length: 5 }, () => ({ rewardId, quantity: 1 }));
    const { fundingId, userId } = (await reserve(creator, items)).body;
    const path = `/internal/reservations/${fundingId}`;
    let steps = 1;
    while (
      steps < 5000 &&
      (await creator.call("PUT", `${path}/items`, { user: userId, body: { items } })).status === 200
    )
      steps++;
    return async () =>
      `${whole(await keepUp(10, 8, async () => ((await creator.call("GET", path)).status === 200 ? 1 : 0)))} reads of ${whole(steps)} steps`;
  },
};

/** What one creator's largest legal calls cost another project. */
export function neighbours() {
  return withService("batched", [], async ({ api }) => {
    const [rows, peaks] = await withPeaks(api, () =>
      times(Object.keys(CASES).length, async (i) => {
        const [name, setUp] = Object.entries(CASES)[i];
        progress(name);
        const projectId = randomUUID();
        const { token } = await api.ok("POST", "/internal/keys", {
          body: { name: projectId, scopes: ["manage"], projectIds: [projectId] },
        });
        const creator = Object.assign(new Client(api.port, token), { projectId });
        const work = await setUp(creator, api);
        api.projectId = randomUUID();
        const { result, calls, failed, slowest, latestExpiry } = await besideABystander(api, work);
        creator.agent.destroy();
        return [name, result, `${failed} of ${whole(calls)}`, slowest, latestExpiry];
      }),
    );
    await api.audit();
    return `${table(["The creator", "Its result", "The bystander's failures", "Its slowest answer, ms", "Its latest expiry, ms"], rows)}\n\nThe peak heap was ${whole(peaks.heapMiB)} MiB.`;
  });
}
