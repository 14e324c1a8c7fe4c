import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @type {Set<import("node:child_process").ChildProcess>} */
const children = new Set();
process.on("exit", () => children.forEach((child) => child.kill()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "reward-bench-"));
}

/**
 * Starts a server and waits until it is ready. Stopping it also removes its folder.
 * @param {string} folder
 * @param {string[]} command
 * @param {(log: string) => boolean | Promise<boolean>} ready
 * @param {Record<string, string>} [environment]
 */
export async function startServer(folder, [program, ...args], ready, environment = {}) {
  const logFile = join(folder, "output.log");
  const out = openSync(logFile, "a");
  const child = spawn(program, args, { stdio: ["ignore", out, out], env: { ...process.env, ...environment } });
  const exited = once(child, "exit");
  children.add(child);
  const log = () => readFileSync(logFile, "utf8");
  for (const deadline = Date.now() + 300_000; !(await ready(log())); await sleep(200)) {
    if (child.exitCode !== null || Date.now() > deadline) throw new Error(`${program} did not start:\n${log()}`);
  }
  return {
    log,
    async stop() {
      child.kill();
      await exited;
      children.delete(child);
      rmSync(folder, { recursive: true });
    },
  };
}
