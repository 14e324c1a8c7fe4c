import { randomUUID } from "node:crypto";
import { end } from "../lib/background.js";
import { compared, inTurn } from "../lib/measure.js";
import { fine, table, timed } from "../lib/report.js";
import { newSeries, wrk } from "../lib/wrk.js";

const TICKETS = 50_000;
const CALLED_OFF = 100_000;

/**
 * Redeeming against confirming, a door beside a rush, and a cancelled reward against a failed project.
 * @param {import("../lib/service.js").Service} service
 */
export async function aftersale({ api }) {
  let series = "";
  const confirms = async () => {
    series = newSeries();
    await wrk(api, "reserve", [await api.reward()], { count: TICKETS + 2000, series });
    return (await wrk(api, "pay", [], { count: TICKETS + 1000, series })).rate;
  };
  const redeems = async () => (await wrk(api, "redeem", [], { count: TICKETS, series })).rate;
  await inTurn("warming the door", [confirms, redeems], 2);
  const [confirmed, redeemed] = await inTurn("the door", [confirms, redeems], 3);

  await confirms();
  const hot = await api.reward();
  const [rush, door] = await Promise.all([
    wrk(api, "reserve", [hot], { connections: 2000 }),
    wrk(api, "redeem", [], { connections: 4, series }),
  ]);

  /** @param {"rewards" | "projects"} kind */
  const callOff = (kind) => async () => {
    const projectId = randomUUID();
    const rewardId = await api.reward({ projectId });
    await wrk(api, "batch", [rewardId], { count: CALLED_OFF / 100, quantity: 100, connections: 10 });
    return timed(() =>
      end(api, `/internal/${kind}/${kind === "rewards" ? rewardId : projectId}`, {
        outcome: kind === "rewards" ? "CANCELLED" : "FAILED",
      }),
    );
  };
  const [cancelled, failed] = await inTurn("calling off", [callOff("rewards"), callOff("projects")], 3);
  await api.audit();
  return table(
    ["Case", "This", "The other", "Ratio"],
    [
      ["Redemptions/s of distinct tickets, against confirms", ...compared(redeemed, confirmed)],
      [
        "The p50 in ms of four scanners, against that of a rush of 2,000 on another reward",
        door.p50,
        rush.p50,
        fine(door.p50 / rush.p50),
      ],
      [
        "Seconds to cancel a reward of 100,000, against failing such a project",
        ...compared(cancelled, failed, fine, fine),
      ],
    ],
  );
}
