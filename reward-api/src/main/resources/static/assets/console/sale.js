import { language } from "../common/language.js";
import { h } from "../common/view.js";
import { t } from "./messages.js";

const SERIES = /** @type {const} */ (["available", "held", "sold", "waiting"]);
const MAX_SAMPLES = 1200;

/** @typedef {Record<(typeof SERIES)[number], number | null> & {at: number}} Sample */

/** @type {{rewardId: string, samples: Sample[]}} */
let watched = { rewardId: "", samples: [] };

/** @type {(reward: Reward) => Sample} */
const sampleOf = ({ available, held, sold, waitingRoom }) => ({
  at: Date.now(),
  available,
  held,
  sold,
  waiting: waitingRoom?.waiting ?? 0,
});

/**
 * Older samples are thinned rather than dropped, so the chart keeps the whole sale.
 * @param {Reward} reward
 */
export function record(reward) {
  if (watched.rewardId !== reward.rewardId) watched = { rewardId: reward.rewardId, samples: [] };
  if (watched.samples.push(sampleOf(reward)) > MAX_SAMPLES)
    watched.samples = watched.samples.filter((_, i) => i % 2 === 0);
}

/** @param {Reward} reward */
export function saleTab(reward) {
  const now = sampleOf(reward);
  const samples = watched.rewardId === reward.rewardId ? [...watched.samples, now] : [now];
  const top = Math.max(1, ...samples.flatMap((sample) => SERIES.map((name) => sample[name] ?? 0)));
  const [from, span] = [samples[0].at, Math.max(30_000, now.at - samples[0].at)];
  const points = (/** @type {(typeof SERIES)[number]} */ name) =>
    samples
      .flatMap(({ at, [name]: value }) =>
        value === null ? [] : [`${((at - from) / span) * 100},${100 - (value / top) * 100}`],
      )
      .join(" ");
  const count = (/** @type {number | null} */ value) => value?.toLocaleString(language) ?? "∞";
  const clock = (/** @type {number} */ at) => h("span", {}, new Date(at).toLocaleTimeString(language));
  return h(
    "section.card.stack",
    {},
    h(
      "dl.counts",
      {},
      SERIES.map((name) =>
        h(
          "div",
          {},
          h(
            "dt.soft",
            {},
            t(name),
            h("svg", { width: 28, height: 6, "aria-hidden": true }, h(`path.series.${name}`, { d: "M0 3H28" })),
          ),
          h("dd.figure", { id: name }, count(now[name])),
        ),
      ),
    ),
    h(
      "div",
      {},
      h("p.spread.soft", {}, h("span.figure", {}, count(top)), t("chart")),
      h(
        "svg.chart",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": t("chart") },
        [0, 25, 50, 75].map((y) => h("line", { x1: 0, x2: 100, y1: y, y2: y })),
        SERIES.map((name) => h(`polyline.series.${name}`, { points: points(name) })),
      ),
      h("p.spread.soft", {}, clock(from), clock(from + span)),
    ),
    reward.options.length > 0 &&
      h(
        "div.scroll",
        {},
        h(
          "table",
          {},
          h(
            "tr",
            {},
            [t("options"), t("available"), t("held"), t("sold")].map((title) => h("th", {}, title)),
          ),
          reward.options.map(({ name, available, held, sold }) =>
            h(
              "tr",
              {},
              [name, count(available), count(held), count(sold)].map((cell) => h("td", {}, cell)),
            ),
          ),
        ),
      ),
  );
}
