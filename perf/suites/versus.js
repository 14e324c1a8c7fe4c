import { compared, inTurn, warm } from "../lib/measure.js";
import { fine, percent, table, whole } from "../lib/report.js";
import { withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

/** @typedef {import("../lib/service.js").Service} Service */

/**
 * Its first ten seconds, and then its loads, each of them warm.
 * @param {Service} service
 * @param {string} label
 */
async function ready({ api }, label) {
  const hot = await api.reward();
  const first = await wrk(api, "reserve", [hot], { seconds: 10 });
  const gone = await api.reward({ totalQuantity: 0 });
  /** @type {string[]} */
  const many = [];
  while (many.length < 1000) many.push(await api.reward());
  const loads = {
    "One hot reward": () => wrk(api, "reserve", [hot]),
    "1,000 rewards": () => wrk(api, "reserve", many),

    "Sold out": () => wrk(api, "reserve", [gone]),
  };
  for (const [i, [name, load]] of Object.entries(loads).entries())
    await warm(api, `${label}, ${name}`, load, i === 0 ? 3 : 1);
  return { hot, first, loads: Object.entries(loads) };
}

/** This code against BENCH_JAR. Both stay up, and are measured in turn. */
export function versus() {
  return withService("other", [], async (other) => {
    const theirs = await ready(other, "the other");
    return withService("batched", [], async (own) => {
      const ours = await ready(own, "this code");
      const rows = [];
      let level = [0, 0];
      for (const [i, [name, load]] of ours.loads.entries()) {
        const [a, b] = await inTurn(name, [
          async () => (await load()).rate,
          async () => (await theirs.loads[i][1]()).rate,
        ]);
        if (i === 0) level = [a, b].map((rates) => rates.toSorted((x, y) => x - y)[2]);
        rows.push([`${name}, requests/s`, ...compared(a, b, fine)]);
      }
      const [batched, single] = await inTurn("the batch route", [
        async () => 100 * (await wrk(own.api, "batch", [ours.hot], { quantity: 100, connections: 20 })).rate,
        async () => (await wrk(own.api, "reserve", [ours.hot])).rate,
      ]);
      const floods = [
        await wrk(own.api, "reserve", [ours.hot], { connections: 2500, seconds: 8 }),
        await wrk(other.api, "reserve", [theirs.hot], { connections: 2500, seconds: 8 }),
      ];
      await own.api.audit();

      return [
        table(
          ["Case", "This code", "The other", "Ratio"],
          [
            ...rows,
            [
              "The first 10 s, and its share of the level",
              ...[ours, theirs].map(({ first }, i) => `${whole(first.rate)}, ${percent(first.rate / level[i])}`),
              fine(ours.first.rate / theirs.first.rate),
            ],
            ["Its p99, ms", ours.first.p99, theirs.first.p99, ""],
            [
              "Launch to ready, s",
              own.launchSeconds.toFixed(1),
              other.launchSeconds.toFixed(1),
              fine(own.launchSeconds / other.launchSeconds),
            ],
            [
              "Failures with 2,500 connections",
              ...floods.map((run) => `${whole(run.failed)} of ${whole(run.requests)}`),
              "",
            ],
          ],
        ),
        table(
          ["Reserves/s", "100 a call", "One a call", "Ratio"],
          [["The batch route", ...compared(batched, single, fine)]],
        ),
      ].join("\n\n");
    });
  });
}
