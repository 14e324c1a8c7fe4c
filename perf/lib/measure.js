import { progress, whole } from "./report.js";

const REPEATS = 3;
const MAX_WARM_UP_MILLIS = 120_000;

/**
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/**
 * Repeats a run until `patience` runs in a row fail to beat the best by 3%, or the time for it is up.
 * @param {string} label
 * @param {() => Promise<{rate: number}>} run
 * @param {number} patience
 */
export async function warm(label, run, patience) {
  let best = 0;
  const deadline = Date.now() + MAX_WARM_UP_MILLIS;
  for (let flat = 0; flat < patience && Date.now() < deadline;) {
    const { rate } = await run();
    flat = rate > best * 1.03 ? 0 : flat + 1;
    best = Math.max(best, rate);
    progress(`${label}: warming, ${whole(rate)}/s`);
  }
}

/**
 * Warms up, then repeats the run. A fresh JVM needs more patience than one that only meets a new workload.
 * @template {{rate: number}} R
 * @param {string} label
 * @param {() => Promise<R>} run
 * @param {number} [patience]
 */
export async function measure(label, run, patience = 1) {
  await warm(label, run, patience);
  /** @type {R[]} */
  const runs = [];
  while (runs.length < REPEATS) runs.push(await run());
  /** @param {(run: R) => number} figure */
  const median = (figure) => percentile(runs.map(figure), 0.5);
  const rates = runs.map(({ rate }) => rate);
  const rate = percentile(rates, 0.5);
  const spread = `${whole(rate)} (${whole(Math.min(...rates))}–${whole(Math.max(...rates))})`;
  progress(`${label}: ${spread}/s`);
  /** @param {(run: R) => number} figure */
  const total = (figure) => runs.reduce((sum, each) => sum + figure(each), 0);
  return { rate, spread, median, total };
}
