import { setTimeout as sleep } from "node:timers/promises";
import { withLink } from "../lib/link.js";
import { compared, inTurn, warm } from "../lib/measure.js";
import { address, psql, using, withPostgres } from "../lib/postgres.js";
import { fine, table, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const AWAY_MILLIS = 2;

/** @typedef {{api: import("../lib/client.js").Client, rewardId: string}} Seller */
/** @typedef {{port: number, millis: number}} Link */
/** @typedef {(string | number)[]} Row */

/** @type {(seller: Seller, connections: number) => ReturnType<typeof wrk>} */
const rush = ({ api, rewardId }, connections) => wrk(api, "reserve", [rewardId], { connections, seconds: 3 });

/** @type {<T>(profile: string, link: Link, work: (seller: Seller) => Promise<T>, rewardId?: string) => Promise<T>} */
const withSeller = (profile, link, work, rewardId) =>
  withService(profile, using(link.port, profile), async ({ api }) => {
    const seller = { api, rewardId: rewardId ?? (await api.reward()) };
    await warm(api, profile, () => rush(seller, 500), 2);
    return work(seller);
  });

/** @type {(link: Link, own: Seller) => Promise<Row[]>} */
async function againstNearby(link, own) {
  /** @type {(millis: number, crowd: number) => () => Promise<number>} */
  const at = (millis, crowd) => async () => {
    link.millis = millis;
    // A node takes about a second to notice how far away its database is.
    await sleep(1200);
    return (await rush(own, crowd)).rate;
  };
  const rates = await inTurn(
    "the distance",
    [50, 500].flatMap((crowd) => [at(0, crowd), at(AWAY_MILLIS, crowd)]),
    3,
  );
  return [50, 500].map((crowd, i) => [
    `${AWAY_MILLIS} ms against 0 ms, ${crowd} callers`,
    ...compared(rates[2 * i + 1], rates[2 * i], fine),
  ]);
}

/** @type {(sellers: Seller[]) => Promise<Row[]>} */
async function againstTheOther(sellers) {
  /** @type {Record<string, (seller: Seller) => ReturnType<typeof wrk>>} */
  const loads = {
    "50 callers": (seller) => rush(seller, 50),
    "500 callers": (seller) => rush(seller, 500),
    "50 callers, best-available seats": async ({ api }) => rush({ api, rewardId: await api.hall(200, 200) }, 50),
  };
  const rows = [];
  for (const [name, load] of Object.entries(loads)) {
    for (const seller of sellers) await warm(seller.api, name, () => load(seller), 1);
    const [ours, theirs] = await inTurn(
      name,
      sellers.map((seller) => async () => (await load(seller)).rate),
    );
    rows.push([`Against the other jar, ${name}`, ...compared(ours, theirs, fine)]);
  }
  return rows;
}

/** @type {(nodes: Seller[]) => Promise<Row[]>} */
async function threeNodes(nodes) {
  let failed = 0;
  const together = async () => {
    const runs = await Promise.all(nodes.map((node) => rush(node, 167)));
    failed += runs.reduce((sum, run) => sum + run.failed, 0);
    return runs.reduce((sum, run) => sum + run.rate, 0);
  };
  await inTurn("warming three nodes", [together], 5);
  const [three, one] = await inTurn("three nodes", [together, async () => (await rush(nodes[0], 500)).rate]);
  return [
    [`Three nodes on one reward against one, 500 callers, with ${failed} failures`, ...compared(three, one, fine)],
  ];
}

/**
 * The standby is as far from the primary as the service is.
 * @type {(port: number, link: Link, own: Seller) => Promise<Row[]>}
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
      `A synchronous standby against an asynchronous one, ${crowd} callers`,
      ...compared(rates[2 * i], rates[2 * i + 1], fine),
    ]);
  }, [port, link.port]);
}

/** @type {(work: (port: number, link: Link, own: Seller) => Promise<Row[]>) => Promise<string>} */
function behindALink(work) {
  return withPostgres((port) =>
    withLink(port, (link) => {
      link.millis = AWAY_MILLIS;
      psql(address(port), "create database batched");
      return withSeller("batched", link, async (own) => {
        const [rows, peaks] = await withPeaks(own.api, () => work(port, link, own));
        return `${table(["Reserves/s", "This", "The other", "Ratio"], rows)}\n\nThe peak heap was ${whole(peaks.heapMiB)} MiB.`;
      });
    }),
  );
}

/** One hot reward with PostgreSQL behind a proxy that adds a distance. */
export function distance() {
  return behindALink(async (port, link, own) => {
    /** @type {(work: (node: Seller) => Promise<Row[]>) => Promise<Row[]>} */
    const withAnotherNode = (work) => withSeller("batched", link, work, own.rewardId);
    return [
      ...(await againstNearby(link, own)),
      ...(await withAnotherNode((second) => withAnotherNode((third) => threeNodes([own, second, third])))),
      ...(await synchronous(port, link, own)),
    ];
  });
}

/** This code against BENCH_JAR at that distance. */
export function versusAtADistance() {
  return behindALink((port, link, own) => {
    psql(address(port), "create database other");
    return withSeller("other", link, (other) => againstTheOther([own, other]));
  });
}
