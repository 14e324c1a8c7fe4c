import { execFileSync } from "node:child_process";
import { scratchFolder, startServer } from "./processes.js";
import { testClassPath } from "./programs.js";

/**
 * Runs each statement by itself, and answers what they print.
 * @type {(url: string, ...statements: string[]) => string}
 */
export function psql(url, ...statements) {
  const options = ["-XAtq", "-v", "ON_ERROR_STOP=1", "-U", "postgres"];
  return execFileSync("psql", [...options, ...statements.flatMap((each) => ["-c", each]), url], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** @type {(port: number, database?: string) => string} */
export function address(port, database = "postgres") {
  return `postgresql://127.0.0.1:${port}/${database}`;
}

/**
 * A service's settings for a database of this server.
 * @type {(port: number, database: string) => string[]}
 */
export function using(port, database) {
  return [`--spring.datasource.url=jdbc:${address(port, database)}`, "--spring.datasource.username=postgres"];
}

/**
 * Runs the work with the embedded PostgreSQL and no service, by a class that is among the tests.
 * @template T
 * @param {(port: number) => Promise<T>} work
 * @param {number[]} [standbyOf] the port that it is copied from, and the one that it follows
 */
export async function withPostgres(work, standbyOf = []) {
  const folder = scratchFolder();
  const ready = /Ready on (\d+)/;
  const server = await startServer(
    folder,
    ["java", "-cp", testClassPath(), "io.rewardstock.api.support.BenchPostgres", folder, ...standbyOf.map(String)],
    (log) => ready.test(log),
  );
  try {
    return await work(Number(ready.exec(server.log())?.[1]));
  } finally {
    await server.stop();
  }
}
