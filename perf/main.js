import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { warm } from "./lib/measure.js";
import { requirePrograms } from "./lib/programs.js";
import { progress } from "./lib/report.js";
import { JAR, OTHER_UNPACKED, UNPACKED, withService } from "./lib/service.js";
import { wrk } from "./lib/wrk.js";
import { aftersale } from "./suites/aftersale.js";
import { campaign } from "./suites/campaign.js";
import { confirms } from "./suites/confirms.js";
import { distance } from "./suites/distance.js";
import { evening } from "./suites/evening.js";
import { history } from "./suites/history.js";
import { limits } from "./suites/limits.js";
import { money } from "./suites/money.js";
import { neighbours } from "./suites/neighbours.js";
import { picking } from "./suites/picking.js";
import { platform } from "./suites/platform.js";
import { room } from "./suites/room.js";
import { rush } from "./suites/rush.js";
import { stages } from "./suites/stages.js";
import { versus } from "./suites/versus.js";
import { viewers } from "./suites/viewers.js";
import { workloads } from "./suites/workloads.js";

/**
 * Those marked warm share one service of the default profile, since warming one takes minutes. Those marked other need BENCH_JAR.
 * @type {Record<string, {run: (service: any) => Promise<string>, needs: string[], warm?: boolean, other?: boolean}>}
 */
const SUITES = {
  stages: { run: stages, needs: ["k6"] },
  workloads: { run: workloads, needs: ["wrk"] },
  versus: { run: versus, needs: ["wrk", "psql"], other: true },
  confirms: { run: confirms, needs: ["wrk", "psql"], other: true },
  distance: { run: distance, needs: ["wrk", "psql", "pg_basebackup"], other: true },
  history: { run: history, needs: ["wrk", "psql"] },
  platform: { run: platform, needs: ["wrk", "psql"] },
  rush: { run: rush, needs: ["rabbitmq-server"] },
  evening: { run: evening, needs: ["psql"] },
  money: { run: money, needs: ["wrk"] },
  neighbours: { run: neighbours, needs: [] },
  campaign: { run: campaign, needs: ["wrk"], warm: true },
  picking: { run: picking, needs: ["wrk"], warm: true },
  room: { run: room, needs: ["wrk"], warm: true },
  viewers: { run: viewers, needs: ["wrk"], warm: true },
  aftersale: { run: aftersale, needs: ["wrk"], warm: true },
  limits: { run: limits, needs: ["wrk", "psql"], warm: true },
};

const chosen =
  process.argv.length > 2
    ? process.argv.slice(2)
    : Object.keys(SUITES).filter((name) => !SUITES[name].other || process.env.BENCH_JAR);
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
if (comparing.length > 0)
  execFileSync("./prepare", [String(process.env.BENCH_JAR), OTHER_UNPACKED], { stdio: "inherit" });

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
/**
 * @param {string} name
 * @param {import("./lib/service.js").Service} [service]
 */
async function runSuite(name, service) {
  const report = `## ${name}\n\n${machine}, ${new Date().toISOString().slice(0, 10)}\n\n${await SUITES[name].run(service)}\n`;
  writeFileSync(`perf/out/${name}.md`, report);
  console.log(`\n${report}`);
}

const sharing = chosen.filter((each) => SUITES[each].warm);
if (sharing.length > 0) {
  await withService("batched", [], async (service) => {
    const rewardId = await service.api.reward();
    await warm(service.api, "batched", () => wrk(service.api, "restore", [rewardId], { seconds: 10 }), 2);
    for (const name of sharing) {
      service.api.projectId = randomUUID();
      await runSuite(name, service);
    }
  });
}
for (const name of chosen.filter((each) => !SUITES[each].warm)) await runSuite(name);
