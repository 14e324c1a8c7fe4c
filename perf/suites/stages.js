import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { TOKEN } from "../lib/client.js";
import { chart, progress, table } from "../lib/report.js";
import { PROFILES, withPeaks, withService } from "../lib/service.js";

const THRESHOLD_MISSED = 99;

/**
 * @param {string} url
 * @param {string} stage
 * @returns {Promise<Record<string, any>>}
 */
function k6(url, stage) {
  progress(`${stage}: k6 is running`);
  const env = { ...process.env, BASE_URL: url, TEST_STAGE: stage, SERVICE_TOKEN: TOKEN };
  return new Promise((resolve, reject) => {
    execFile(
      "k6",
      ["run", "--quiet", "--no-usage-report", "--address=", "perf/k6/stage.js"],
      { env, maxBuffer: 2 ** 28 },
      (failure, output) => {
        if (failure && failure.code !== THRESHOLD_MISSED) reject(failure);
        else resolve({ ...JSON.parse(output), thresholds: failure ? "missed" : "met" });
      },
    );
  });
}

/**
 * What the service says of the reserves that it could not decide.
 * @param {import("../lib/client.js").Client} api
 */
async function causesOfFailures(api) {
  /** @type {string} */
  const series = await api.ok("GET", "/actuator/prometheus?includedNames=reward_commands");
  return [...series.matchAll(/command="reserve",outcome="(?!OK"|OUT_OF_STOCK")(\w+)".* (\S+)$/gm)]
    .map(([, code, count]) => `${Number(count)} × ${code}`)
    .join(", ");
}

/** The staged k6 run on each profile, from a cold start. */
export async function stages() {
  /** @type {Record<string, any>[]} */
  const results = [];
  for (const profile of PROFILES) {
    const [run, peaks] = await withService(profile, [], ({ api }) =>
      withPeaks(api, async () => Object.assign(await k6(api.url, profile), { causes: await causesOfFailures(api) })),
    );
    if (!run.stockMatches || !run.auditClean) throw new Error(`The stock is wrong: ${JSON.stringify(run)}`);
    results.push({ ...run, ...peaks });
  }
  const figures = {
    rate: "Requests/s",
    p50: "p50 ms",
    p95: "p95 ms",
    p99: "p99 ms",
    reserved: "200",
    refused: "409",
    failed: "Failures",
    active: "Peak active",
    pending: "Peak pending",
    heapMiB: "Peak heap MiB",
  };
  const panels = Object.entries(figures).map(([key, title]) => ({
    title,
    values: results.map((result) => result[key]),
  }));
  writeFileSync("perf/out/stages.svg", chart("The staged k6 run, from a cold start", PROFILES, panels));
  return table(
    ["Stage", ...Object.values(figures), "Thresholds", "Causes of 503"],
    results.map((result) => [
      result.stage,
      ...Object.keys(figures).map((key) => result[key]),
      result.thresholds,
      result.causes,
    ]),
  );
}
