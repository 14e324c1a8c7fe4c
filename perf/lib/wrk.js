import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Times are in milliseconds. "failed" is every 5xx, timeout and broken connection.
 * @typedef {{rate: number, p50: number, p99: number, max: number, requests: number, failed: number, timeouts: number,
 *   broken: number, statuses: Record<string, number>}} Run
 */

/**
 * Runs one of load.lua's workloads for some seconds, or until it has sent `count` requests.
 *
 * @param {import("./client.js").Client} api
 * @param {string} workload
 * @param {string[]} rewardIds
 * @param {{seconds?: number, connections?: number, count?: number, quantity?: number}} [options]
 * @returns {Promise<Run>}
 */
export async function wrk(api, workload, rewardIds, options = {}) {
  const { count = 0, seconds = count ? 600 : 4, connections = 500, quantity = 1 } = options;
  const child = spawn(
    "wrk",
    [
      "-t1",
      `-c${connections}`,
      `-d${seconds}s`,
      "--timeout",
      "5s",
      "-s",
      "perf/wrk/load.lua",
      api.url,
      "--",
      workload,
      randomBytes(2).toString("hex"),
      `${count}`,
      `${quantity}`,
      ...rewardIds,
    ],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (String(chunk).includes("REACHED")) child.kill("SIGINT");
  });
  await once(child, "close");
  await drained(api);
  const run = JSON.parse(output.slice(output.indexOf("RESULT") + "RESULT".length));
  const serverErrors = Object.entries(run.statuses).reduce(
    (sum, [status, n]) => sum + (Number(status) >= 500 ? n : 0),
    0,
  );
  return { ...run, failed: serverErrors + run.timeouts + run.broken };
}

/**
 * wrk hangs up on the requests in flight, and the service still works through them. That must not count against the next run.
 * @param {import("./client.js").Client} api
 */
async function drained(api) {
  const answered = async () =>
    String(
      (await api.ok("GET", "/actuator/prometheus?includedNames=reward_commands")).match(
        /^reward_commands.*"(reserve|confirm|import)".*/gm,
      ),
    );
  for (let [before, now] = ["", await answered()]; now !== before; [before, now] = [now, await answered()])
    await sleep(100);
}
