import { writeFileSync } from "node:fs";
import { measure, warm } from "../lib/measure.js";
import { chart, percent, table } from "../lib/report.js";
import { PROFILES, withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const HOT = "One hot reward";
const SPREAD = "1,000 rewards";

/**
 * @param {import("../lib/client.js").Client} api
 * @param {string} profile
 */
async function runAll(api, profile) {
  const [hot, limited, gone] = [
    await api.reward(),
    await api.reward({ purchaseLimitPerPerson: 2 }),
    await api.reward({ totalQuantity: 0 }),
  ];
  /** @type {string[]} */
  const many = [];
  while (many.length < 1000) many.push(await api.reward());
  const loads = {
    [HOT]: () => wrk(api, "reserve", [hot]),
    [SPREAD]: () => wrk(api, "reserve", many),

    "Reserve then confirm, with a limit": () => wrk(api, "confirm", [limited]),
    "Sold out": () => wrk(api, "reserve", [gone]),
  };
  // The JIT compiles by call count, and a one-command profile gets through most calls when they do not contend.
  await warm(api, profile, () => wrk(api, "reserve", many, { seconds: 10, connections: 50 }), 1);
  const results = [];
  for (const [name, load] of Object.entries(loads)) {
    const [result, peaks] = await withPeaks(api, () => measure(api, `${profile}, ${name}`, load, name === HOT ? 2 : 1));
    results.push({
      name,
      profile,
      ...result,
      ...peaks,
      p50: result.median((run) => run.p50),
      p99: result.median((run) => run.p99),
    });
  }
  await api.audit();
  return results;
}

/** Every workload on every profile, warm. */
export async function workloads() {
  /** @type {Awaited<ReturnType<typeof runAll>>} */
  const results = [];
  for (const profile of PROFILES) results.push(...(await withService(profile, [], ({ api }) => runAll(api, profile))));

  /** @param {string} name */
  const of = (name) => results.filter((result) => result.name === name);
  /** @param {string} name */
  const lead = (name) =>
    `${(
      of(name)[3].rate /
      Math.max(
        ...of(name)
          .slice(0, 3)
          .map(({ rate }) => rate),
      )
    ).toFixed(1)} times`;
  const hot = of(HOT);
  writeFileSync(
    "perf/out/workloads.svg",
    chart("500 connections on one reward, warm, with fsync on", PROFILES, [
      { title: "Reserves a second", values: hot.map(({ rate }) => rate) },
      { title: "p99 latency, ms", values: hot.map(({ p99 }) => p99) },
    ]),
  );
  const rows = [...new Set(results.map(({ name }) => name))]
    .flatMap(of)
    .map((r) => [
      r.profile === PROFILES[0] ? r.name : "",
      r.profile,
      r.spread,
      r.p50,
      r.p99,
      percent(r.total((run) => run.failed) / r.total((run) => run.requests)),
      r.active,
      r.pending,
      r.heapMiB,
    ]);
  return [
    table(
      [
        "Workload",
        "Profile",
        "Requests/s",
        "p50 ms",
        "p99 ms",
        "Failures",
        "Peak active",
        "Peak pending",
        "Peak heap MiB",
      ],
      rows,
    ),
    table(
      ["The default profile", "Measured"],
      [
        ["Rate on one hot reward, against the best other", lead(HOT)],
        ["Its p99, against the best other", percent(hot[3].p99 / Math.min(...hot.slice(0, 3).map(({ p99 }) => p99)))],
        ["1,000 rewards, against the best other", lead(SPREAD)],
      ],
    ),
  ].join("\n\n");
}
