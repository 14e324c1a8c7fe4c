import { setTimeout as sleep } from "node:timers/promises";
import { withLink } from "../lib/link.js";
import { compared, inTurn, percentile, warm } from "../lib/measure.js";
import { address, psql, using, withPostgres } from "../lib/postgres.js";
import { fine, percent, table, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const AWAY_MILLIS = 2;
const CROWDS = [1, 50, 500];

/** @typedef {{api: import("../lib/client.js").Client, rewardId: string}} Seller */
/** @typedef {{port: number, millis: number}} Link */

/** @type {(seller: Seller, connections: number) => ReturnType<typeof wrk>} */
const rush = ({ api, rewardId }, connections) => wrk(api, "reserve", [rewardId], { connections, seconds: 3 });

/** @type {<T>(profile: string, link: Link, work: (seller: Seller) => Promise<T>, rewardId?: string) => Promise<T>} */
const withSeller = (profile, link, work, rewardId) =>
  withService(profile, using(link.port, profile), async ({ api }) => {
    const seller = { api, rewardId: rewardId ?? (await api.reward()) };
    link.millis = 0;
    await warm(api, profile, () => rush(seller, 500), 2);
    return work(seller);
  });

/** @type {(link: Link, own: Seller, other: Seller) => Promise<(string | number)[][]>} */
async function againstTheOther(link, own, other) {
  const cases = CROWDS.flatMap((crowd) => [0, AWAY_MILLIS].map((millis) => ({ crowd, millis })));
  const rates = await inTurn(
    "the distance",
    cases.flatMap(({ crowd, millis }) =>
      [own, other].map((seller) => async () => {
        link.millis = millis;
        return (await rush(seller, crowd)).rate;
      }),
    ),
    3,
  );
  return [
    ...cases.map(({ crowd, millis }, i) => [
      `${millis} ms away, ${crowd} at once, against the other`,
      ...compared(rates[2 * i], rates[2 * i + 1], fine),
    ]),
    [
      `${AWAY_MILLIS} ms away against 0 ms, 500 at once`,
      ...compared(rates[rates.length - 2], rates[rates.length - 4], fine),
    ],
  ];
}

/** @type {(link: Link, nodes: Seller[]) => Promise<[(string | number)[], string]>} */
async function threeNodes(link, nodes) {
  link.millis = AWAY_MILLIS;
  let failed = 0;
  /** @type {number[]} */
  const leastShares = [];
  const together = async () => {
    const runs = await Promise.all(nodes.map((node) => rush(node, 167)));
    const rate = runs.reduce((sum, run) => sum + run.rate, 0);
    failed += runs.reduce((sum, run) => sum + run.failed, 0);
    leastShares.push(Math.min(...runs.map((run) => run.rate)) / rate);
    return rate;
  };
  await inTurn("warming three nodes", [together], 3);
  const [three, one] = await inTurn("three nodes", [together, async () => (await rush(nodes[0], 500)).rate]);
  return [
    ["Three nodes on one reward against one", ...compared(three, one, fine)],
    `The three nodes had ${failed} failures, and the slowest had ${percent(percentile(leastShares, 0.5))} of the answers.`,
  ];
}

/**
 * The standby is as far from the primary as the service is.
 * @type {(port: number, link: Link, own: Seller) => Promise<(string | number)[][]>}
 */
function synchronous(port, link, own) {
  return withPostgres(async () => {
    const sql = (/** @type {string[]} */ ...statements) => psql(address(port), ...statements);
    /** @type {(names: string, crowd: number) => () => Promise<number>} */
    const waitingFor = (names, crowd) => async () => {
      sql(`alter system set synchronous_standby_names = '${names}'`, "select pg_reload_conf()");
      const level = `select count(*) from pg_stat_replication where sync_state = '${names ? "sync" : "async"}' and pg_current_wal_lsn() - replay_lsn < 1e6`;
      while (!Number(sql(level))) await sleep(200);
      return (await rush(own, crowd)).rate;
    };
    const rates = await inTurn(
      "the standby",
      [50, 500].flatMap((crowd) => [waitingFor("*", crowd), waitingFor("", crowd)]),
      3,
    );
    return [50, 500].map((crowd, i) => [
      `A synchronous standby against an asynchronous one, ${crowd} at once`,
      ...compared(rates[2 * i], rates[2 * i + 1], fine),
    ]);
  }, [port, link.port]);
}

/** One hot reward with PostgreSQL behind a proxy that adds a distance. */
export function distance() {
  return withPostgres((port) =>
    withLink(port, (link) => {
      psql(address(port), "create database batched", "create database other");
      return withSeller("batched", link, async (own) => {
        const [[rows, sentence], peaks] = await withPeaks(own.api, async () => {
          const first = await withSeller("other", link, (other) => againstTheOther(link, own, other));
          const [nodes, sentence] = await withSeller(
            "batched",
            link,
            (second) => withSeller("batched", link, (third) => threeNodes(link, [own, second, third]), own.rewardId),
            own.rewardId,
          );
          psql(address(port), "drop database other with (force)");
          return /** @type {const} */ ([[...first, nodes, ...(await synchronous(port, link, own))], sentence]);
        });
        return `${table(["Reserves/s", "This", "The other", "Ratio"], [...rows])}\n\n${sentence} The peak heap was ${whole(peaks.heapMiB)} MiB.`;
      });
    }),
  );
}
