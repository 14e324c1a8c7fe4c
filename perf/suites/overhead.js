import { percentile, showSpread, warm } from "../lib/measure.js";
import { percent, progress, table, whole } from "../lib/report.js";
import { withService } from "../lib/service.js";
import { wrk } from "../lib/wrk.js";

const ROUNDS = 15;

/** @typedef {import("../lib/client.js").Client} Client */
/** @typedef {(api: Client, rewardId: string) => Promise<number>} Figure */

/** @type {Figure} */
const crowdRate = async (api, rewardId) => (await wrk(api, "reserve", [rewardId])).rate;
/** @type {Figure} */
const loneLatency = async (api, rewardId) =>
  (await wrk(api, "reserve", [rewardId], { connections: 1, seconds: 3 })).p50;

/**
 * Starts a service, and warms it with a crowd and with one caller.
 * @template T
 * @param {string} profile
 * @param {(take: (figure: Figure) => Promise<number>) => Promise<T>} work
 */
function withWarm(profile, work) {
  return withService(profile, [], async ({ api }) => {
    const rewardId = profile === "ceiling" ? api.projectId : await api.reward();
    for (const connections of [500, 1])
      await warm(api, profile, () => wrk(api, "reserve", [rewardId], { connections, seconds: 10 }), 2);
    return work((figure) => figure(api, rewardId));
  });
}

/**
 * Takes a figure from two services in turn, so that the machine's drift falls on both.
 * @param {() => Promise<number>} ours
 * @param {() => Promise<number>} theirs
 */
async function inTurn(ours, theirs) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = { ours: await ours(), theirs: await theirs() };
    progress(`round ${rounds.push(round)}: ${round.ours} against ${round.theirs}`);
  }
  return {
    ours: rounds.map((round) => round.ours),
    theirs: rounds.map((round) => round.theirs),
    ratios: rounds.map((round) => round.ours / round.theirs),
  };
}

/**
 * @param {Awaited<ReturnType<typeof inTurn>>} figures
 * @param {(figure: number) => string} showFigure
 * @param {(ratio: number) => string} showRatio
 */
function cells({ ours, theirs, ratios }, showFigure, showRatio) {
  return [showFigure(percentile(ours, 0.5)), showFigure(percentile(theirs, 0.5)), showSpread(ratios, showRatio)];
}

/** What the default profile pays: for the database, against the ceiling; and for its queue, against no queue. */
export function overhead() {
  return withWarm("batched", async (batched) => {
    /**
     * @param {string} profile
     * @param {Figure} figure
     */
    const against = (profile, figure) =>
      withWarm(profile, (other) =>
        inTurn(
          () => batched(figure),
          () => other(figure),
        ),
      );
    const crowd = await against("ceiling", crowdRate);
    const alone = await against("baseline", loneLatency);
    /** @param {number} value */
    const fine = (value) => value.toFixed(2);
    return table(
      ["Case", "The default", "The other", "Ratio", "Target"],
      [
        ["Reserves/s on one reward, against the ceiling", ...cells(crowd, whole, percent), "50%"],
        ["One caller's p50 in ms, against baseline", ...cells(alone, fine, fine), "at most 1.2"],
      ],
    );
  });
}
