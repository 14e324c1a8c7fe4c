import { compared, inTurn, warm } from "../lib/measure.js";
import { fine, table } from "../lib/report.js";
import { withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

/** One hot reward through FastPathFilter, and through Spring MVC. Both stay up, and are measured in turn. */
export function fastPath() {
  return withService("spring-mvc", [], (mvc) =>
    withService("batched", [], async (own) => {
      const rates = [];
      for (const [label, { api }] of Object.entries({ "the fast path": own, "Spring MVC": mvc })) {
        const hot = await api.reward();
        await warm(api, label, () => wrk(api, "reserve", [hot]), 2);
        rates.push(async () => (await wrk(api, "reserve", [hot])).rate);
      }
      const [fast, slow] = await inTurn("reserves", rates);
      return table(
        ["One hot reward", "The fast path", "Spring MVC", "Ratio"],
        [["Reserves/s", ...compared(fast, slow, fine)]],
      );
    }),
  );
}
