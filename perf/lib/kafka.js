import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, scratchFolder, startServer } from "./processes.js";
import { testClassPath } from "./programs.js";

/**
 * Runs the work with the tests' own Kafka broker on loopback.
 * @template T
 * @param {(address: string, pay: (fundingIds: string[]) => Promise<void>) => Promise<T>} work
 */
export async function withKafka(work) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const payments = join(folder, "payments");
  const broker = await startServer(
    folder,
    [
      "java",
      "-Xmx1g",
      "-XX:+UseParallelGC",
      "-cp",
      testClassPath(),
      "io.rewardstock.api.support.BenchKafka",
      `${port}`,
      payments,
    ],
    (log) => log.includes("Ready"),
  );
  try {
    return await work(`127.0.0.1:${port}`, async (fundingIds) => {
      writeFileSync(
        `${payments}.new`,
        fundingIds.map((fundingId) => JSON.stringify({ payload: { fundingId } })).join("\n"),
      );
      renameSync(`${payments}.new`, payments);
      while (existsSync(payments)) await sleep(20);
    });
  } finally {
    await broker.stop();
  }
}
