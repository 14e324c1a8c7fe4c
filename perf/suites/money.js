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
  const { body } = await fetch(api.url + path, { headers: { Authorization: `Bearer ${TOKEN}` } });
  let lines = 0;
  for await (const chunk of body ?? []) lines += Buffer.from(chunk).toString("latin1").split("\n").length - 1;
  return lines;
}

/** Imports against batch reserves, and then the reads of a project with a million entries. */
export function money() {
  return withService("batched", [], async ({ api }) => {
    const projectId = randomUUID();
    const [reserved, imported] = [await api.reward(), await api.reward({ projectId })];
    /** @type {(workload: "batch" | "import", rewardId: string, orders: number) => Promise<{rate: number}>} */
    const send = async (workload, rewardId, orders) => {
      const before = await api.stock(rewardId);
      const seconds = await timed(() =>
        wrk(api, workload, [rewardId], { quantity: A_CALL, connections: 20, count: orders / A_CALL }),
      );
      const after = await api.stock(rewardId);
      return { rate: (after.held + after.sold - before.held - before.sold) / seconds };
    };
    await warm(api, "batch reserves", () => send("batch", reserved, IMPORTED), 2);
    await send("import", imported, IMPORTED);
    const [imports, reserves] = await inTurn("imports and reserves", [
      async () => (await send("import", imported, IMPORTED)).rate,
      async () => (await send("batch", reserved, IMPORTED)).rate,
    ]);
    while ((await api.stock(imported)).sold < EXPORTED) await send("import", imported, IMPORTED);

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
