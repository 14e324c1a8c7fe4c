import { execFileSync } from "node:child_process";

import { mkdirSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";

import { requirePrograms } from "./lib/programs.js";
import { progress } from "./lib/report.js";
import { JAR, OTHER_UNPACKED, UNPACKED } from "./lib/service.js";
import { distance, versusAtADistance } from "./suites/distance.js";
import { fastPath } from "./suites/fast-path.js";
import { history } from "./suites/history.js";
import { limits } from "./suites/limits.js";
import { maps } from "./suites/maps.js";
import { money, versusMoney } from "./suites/money.js";
import { neighbours } from "./suites/neighbours.js";
import { rush } from "./suites/rush.js";
import { season } from "./suites/season.js";
import { stages } from "./suites/stages.js";
import { upgrade } from "./suites/upgrade.js";
import { versus } from "./suites/versus.js";
import { warmUp } from "./suites/warm-up.js";
import { workloads } from "./suites/workloads.js";

/**
 * Those marked other need BENCH_JAR, and those marked byName run only when they are named.
 * @type {Record<string, {run: () => Promise<string>, needs: string[], other?: boolean, byName?: boolean}>}
 */
const SUITES = {
  workloads: { run: workloads, needs: ["wrk"] },
  stages: { run: stages, needs: ["k6"], byName: true },
  "warm-up": { run: warmUp, needs: ["wrk"] },
  "fast-path": { run: fastPath, needs: ["wrk"] },
  distance: { run: distance, needs: ["wrk", "psql", "pg_basebackup"] },
  history: { run: history, needs: ["wrk", "psql"] },
  money: { run: money, needs: ["wrk"] },
  limits: { run: limits, needs: ["wrk", "psql"] },
  neighbours: { run: neighbours, needs: [] },
  rush: { run: rush, needs: ["rabbitmq-server"] },
  season: { run: season, needs: [] },
  maps: { run: maps, needs: [] },
  versus: { run: versus, needs: ["wrk", "psql"], other: true },
  "versus-distance": { run: versusAtADistance, needs: ["wrk", "psql"], other: true },
  "versus-money": { run: versusMoney, needs: ["wrk", "psql"], other: true },
  upgrade: { run: upgrade, needs: ["psql"], other: true },
};

const chosen =
  process.argv.length > 2
    ? process.argv.slice(2)
    : Object.keys(SUITES).filter((name) => !SUITES[name].byName && (!SUITES[name].other || process.env.BENCH_JAR));
const unknown = chosen.filter((name) => !Object.hasOwn(SUITES, name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(", ")}. Choose from: ${Object.keys(SUITES).join(", ")}`);
  process.exit(2);
}
requirePrograms(chosen.flatMap((name) => SUITES[name].needs));

const comparing = chosen.filter((name) => SUITES[name].other);
if (comparing.length > 0 && !process.env.BENCH_JAR) {
  console.error(`Set BENCH_JAR, the jar to compare with, for ${comparing.join(" and ")}.`);
  process.exit(2);
}
if (!process.env.BENCH_OWN_JAR) {
  progress("building");
  execFileSync("mvn", ["--batch-mode", "--quiet", "-DskipTests", "package"], { stdio: "inherit" });
}
mkdirSync("perf/out", { recursive: true });
execFileSync("./prepare", [JAR, UNPACKED], { stdio: "inherit" });
if (process.env.BENCH_JAR) execFileSync("./prepare", [process.env.BENCH_JAR, OTHER_UNPACKED], { stdio: "inherit" });

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
for (const name of chosen) {
  const began = Date.now();
  const figures = await SUITES[name].run();
  const minutes = ((Date.now() - began) / 60_000).toFixed(1);
  const report = `## ${name}\n\n${machine}, ${new Date().toISOString().slice(0, 10)}, ${minutes} minutes\n\n${figures}\n`;
  writeFileSync(`perf/out/${name}.md`, report);
  console.log(`\n${report}`);
}
