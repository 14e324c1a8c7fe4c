import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { requirePrograms } from "./lib/programs.js";
import { progress } from "./lib/report.js";
import { evening } from "./suites/evening.js";
import { limits } from "./suites/limits.js";
import { picking } from "./suites/picking.js";
import { room } from "./suites/room.js";
import { rush } from "./suites/rush.js";
import { stages } from "./suites/stages.js";
import { viewers } from "./suites/viewers.js";
import { workloads } from "./suites/workloads.js";

/** @type {Record<string, {run: () => Promise<string>, needs: string[]}>} */
const SUITES = {
  stages: { run: stages, needs: ["k6"] },
  workloads: { run: workloads, needs: ["wrk"] },
  limits: { run: limits, needs: ["wrk", "psql"] },
  rush: { run: rush, needs: ["rabbitmq-server"] },
  picking: { run: picking, needs: ["wrk"] },
  room: { run: room, needs: ["wrk"] },
  evening: { run: evening, needs: ["psql"] },
  viewers: { run: viewers, needs: ["wrk"] },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = chosen.filter((name) => !Object.hasOwn(SUITES, name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(", ")}. Choose from: ${Object.keys(SUITES).join(", ")}`);
  process.exit(2);
}
requirePrograms(chosen.flatMap((name) => SUITES[name].needs));

if (!process.env.BENCH_JAR) {
  progress("building");
  execFileSync("mvn", ["--batch-mode", "--quiet", "-DskipTests", "package"], { stdio: "inherit" });
}
mkdirSync("perf/out", { recursive: true });
const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
for (const name of chosen) {
  const report = `## ${name}\n\n${machine}, ${new Date().toISOString().slice(0, 10)}\n\n${await SUITES[name].run()}\n`;
  writeFileSync(`perf/out/${name}.md`, report);
  console.log(`\n${report}`);
}
