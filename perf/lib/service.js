import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, TOKEN } from "./client.js";
import { psql } from "./postgres.js";
import { freePort, scratchFolder, startServer } from "./processes.js";
import { compileTests, TEST_CLASSES } from "./programs.js";
import { progress } from "./report.js";

export const PROFILES = ["baseline", "hikaricp", "redis", "batched"];

/** @typedef {{active: number, pending: number, heapMiB: number}} Peaks */
/** @typedef {{api: Client, sql: (...statements: string[]) => string, launchSeconds: number}} Service */

export const JAR = process.env.BENCH_OWN_JAR ?? "reward-api/target/reward-stock.jar";
export const UNPACKED = "perf/out/unpacked";
export const OTHER_UNPACKED = "perf/out/unpacked-other";

/**
 * Java's arguments, as ./run gives them. "other" is BENCH_JAR in its default profile, and "spring-mvc" is this jar with no fast path.
 * @param {string} profile
 */
function launch(profile) {
  const folder = profile === "other" ? OTHER_UNPACKED : UNPACKED;
  const [options, jar] = [[`@${folder}/options`, "-Xms512m", "-XX:+UseParallelGC"], `${folder}/reward-stock.jar`];
  if (profile === "spring-mvc") {
    compileTests();
    return [...options, "-cp", `${jar}:${TEST_CLASSES}`, "io.rewardstock.api.fastpath.WithoutFastPath"];
  }
  return [...options, "-jar", jar, ...(profile === "other" ? [] : [`--spring.profiles.active=${profile}`])];
}

/**
 * Runs the work against a fresh service with its embedded servers, unless the settings name a database.
 * @template T
 * @param {string} profile
 * @param {string[]} settings
 * @param {(service: Service) => Promise<T>} work
 */
export async function withService(profile, settings, work) {
  progress(`starting ${profile} ${settings.join(" ")}`);
  const began = performance.now();
  const folder = scratchFolder();
  const api = new Client(await freePort());
  const server = await startServer(
    folder,
    [
      "java",
      "-Xmx512m",
      "-XX:+ExitOnOutOfMemoryError",
      ...launch(profile),
      `--reward.service-token=${TOKEN}`,
      `--server.port=${api.port}`,
      `--reward.data-dir=${join(folder, "data")}`,
      ...settings,
    ],
    () =>
      api.call("GET", "/actuator/health").then(
        ({ status }) => status === 200,
        () => false,
      ),
  );
  const launchSeconds = (performance.now() - began) / 1000;
  const passwordFile = join(folder, "data", "postgres.password");
  const password = existsSync(passwordFile) ? `?password=${readFileSync(passwordFile, "utf8")}` : "";
  const database = (server.log().match(/postgresql:\/\/[\d.:]+\/postgres/)?.[0] ?? "") + password;
  /** @param {string[]} statements */ const sql = (...statements) => psql(database, ...statements);
  try {
    return await work({ api, sql, launchSeconds });
  } catch (failure) {
    console.error(server.log().slice(-1000));
    throw failure;
  } finally {
    api.agent.destroy();
    await server.stop();
  }
}

/**
 * Reads the service's own gauges once a second while the work runs.
 * @template T
 * @param {Client} api
 * @param {() => Promise<T>} work
 * @returns {Promise<[T, Peaks]>}
 */
export async function withPeaks(api, work) {
  const peaks = { active: 0, pending: 0, heapMiB: 0 };
  const sample = async () => {
    /** @type {string[]} */
    const lines = (await api.ok("GET", "/actuator/prometheus")).split("\n");
    /** @param {string} prefix */
    const sum = (prefix) =>
      lines
        .filter((line) => line.startsWith(prefix))
        .reduce((total, line) => total + Number(line.split(" ").at(-1)), 0);
    peaks.active = Math.max(peaks.active, sum("hikaricp_connections_active"));
    peaks.pending = Math.max(peaks.pending, sum("hikaricp_connections_pending"));
    peaks.heapMiB = Math.max(peaks.heapMiB, sum('jvm_memory_used_bytes{area="heap"') / 2 ** 20);
  };
  const timer = setInterval(() => sample().catch((failure) => progress(`a sample was missed: ${failure}`)), 1000);
  try {
    return [await work(), peaks];
  } finally {
    clearInterval(timer);
  }
}
