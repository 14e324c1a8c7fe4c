import { compared } from "../lib/measure.js";
import { fine, table, whole } from "../lib/report.js";
import { withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const [ROUNDS, SECONDS] = [3, 5];

/** @param {boolean} enabled */
function firstSeconds(enabled) {
  return withService("batched", [`--reward.warm-up.enabled=${enabled}`], async ({ api, launchSeconds }) => ({
    launchSeconds,
    ...(await wrk(api, "reserve", [await api.reward()], { seconds: SECONDS })),
  }));
}

/** A rush that begins as soon as a node is ready, with its warm-up and without. */
export async function warmUp() {
  /** @type {Awaited<ReturnType<typeof firstSeconds>>[][]} */
  const [on, off] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    on.push(await firstSeconds(true));
    off.push(await firstSeconds(false));
  }
  /** @type {(name: string, figure: "rate" | "p99" | "launchSeconds", show?: (value: number) => string) => string[]} */
  const row = (name, figure, show) => [
    name,
    ...compared(
      on.map((run) => run[figure]),
      off.map((run) => run[figure]),
      fine,
      show,
    ),
  ];
  const failed = [on, off].map((runs) => whole(runs.reduce((sum, run) => sum + run.failed, 0)));
  return table(
    [`The first ${SECONDS} seconds`, "Warm-up on", "Off", "Ratio"],
    [
      row("Reserves/s", "rate"),
      row("p99 ms", "p99"),
      row("Seconds from launch until ready", "launchSeconds", (seconds) => seconds.toFixed(1)),
      ["Failures", ...failed, ""],
    ],
  );
}
