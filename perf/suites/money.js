import { randomUUID } from "node:crypto";
import { TOKEN } from "../lib/client.js";
import { compared, inTurn, warm } from "../lib/measure.js";
import { fine, table, timed, whole } from "../lib/report.js";
import { withPeaks, withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const [A_CALL, IMPORTED, EXPORTED] = [100, 100_000, 1_000_000];

/**
 * The file is counted as it comes, and never kept.
 * @type {(api: import("../lib/client.js").Client, path: string) => Promise<number>}
 */
async function countLines(api, path) {
  const { body, ok } = await fetch(api.url + path, { headers: { Authorization: `Bearer ${TOKEN}` } });
  if (!ok) throw new Error(`${path} was refused`);
  let lines = 0;
  for await (const chunk of body ?? []) lines += Buffer.from(chunk).toString("latin1").split("\n").length - 1;
  return lines;
}

/**
 * Answers how many orders a second were stored.
 * @type {(api: import("../lib/client.js").Client, workload: "batch" | "import", rewardId: string) => Promise<{rate: number}>}
 */
async function send(api, workload, rewardId) {
  const before = await api.stock(rewardId);
  const seconds = await timed(() =>
    wrk(api, workload, [rewardId], { quantity: A_CALL, connections: 20, count: IMPORTED / A_CALL }),
  );
  const after = await api.stock(rewardId);
  return { rate: (after.held + after.sold - before.held - before.sold) / seconds };
}

/** This code against BENCH_JAR: imports, and then the reads of a project with a million entries. */
export function versusMoney() {
  return withService("other", [], (other) =>
    withService("batched", [], async (own) => {
      const [apis, projectId, rewardId] = [[own.api, other.api], randomUUID(), randomUUID()];
      for (const api of apis) await api.reward({ projectId, rewardId });
      const imports = apis.map((api) => async () => (await send(api, "import", rewardId)).rate);
      await inTurn("warming imports", imports, 3);
      const [ours, theirs] = await inTurn("imports", imports, EXPORTED / IMPORTED - 3);
      const rows = [["Imported orders/s", ...compared(ours, theirs, fine)]];
      for (const { sql } of [own, other]) sql("vacuum analyze", "checkpoint");
      const [, peaks] = await withPeaks(own.api, async () => {
        for (const [name, path] of Object.entries({
          Totals: `billing/totals?projectId=${projectId}`,
          Export: `billing.csv?projectId=${projectId}`,
          Summary: `projects/${projectId}/summary`,
          Audit: `audit?projectId=${projectId}`,
        })) {
          const reads = apis.map((api) => () => timed(() => countLines(api, `/internal/${path}`)));
          const [a, b] = await inTurn(name, reads, 3);
          rows.push([`${name} of ${whole(EXPORTED)} entries, s`, ...compared(a, b, fine, fine)]);
        }
      });
      return `${table(["Case", "This code", "The other", "Ratio"], rows)}\n\nThe peak heap was ${whole(peaks.heapMiB)} MiB.`;
    }),
  );
}

/** Imports against batch reserves, and then the reads of a project with a million entries. */
export function money() {
  return withService("batched", [], async ({ api }) => {
    const projectId = randomUUID();
    const [reserved, imported] = [await api.reward(), await api.reward({ projectId })];
    await warm(api, "batch reserves", () => send(api, "batch", reserved), 2);
    await send(api, "import", imported);
    const [imports, reserves] = await inTurn("imports and reserves", [
      async () => (await send(api, "import", imported)).rate,
      async () => (await send(api, "batch", reserved)).rate,
    ]);
    while ((await api.stock(imported)).sold < EXPORTED) await send(api, "import", imported);

    let lines = 0;
    const [exporting, peaks] = await withPeaks(api, () =>
      timed(async () => (lines = await countLines(api, `/internal/billing.csv?projectId=${projectId}`))),
    );
    const read = (/** @type {string} */ path) => timed(() => api.ok("GET", `/internal/${path}`));
    return [
      table(
        ["Orders/s", "Imported", "Reserved", "Ratio"],
        [[`${whole(IMPORTED)} in batches of ${A_CALL}`, ...compared(imports, reserves, fine)]],
      ),
      table(
        [`A project of ${whole(lines - 1)} entries`, "Seconds"],
        [
          [`Their export, with a peak heap of ${whole(peaks.heapMiB)} MiB`, fine(exporting)],
          ["A page of 100", fine(await read(`billing?projectId=${projectId}`))],
          ["Their totals", fine(await read(`billing/totals?projectId=${projectId}`))],
          ["Its summary", fine(await read(`projects/${projectId}/summary`))],
          ["Its audit", fine(await read(`audit?projectId=${projectId}`))],
        ],
      ),
    ].join("\n\n");
  });
}
