import { localTime, price, translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { awaited, card } from "../support/components.js";
import { use } from "../support/data.js";
import { words } from "../support/messages.js";

const t = translator({
  title: ["Sales over time", "시간별 판매"],
  basis: [
    "Of the reservations that stand today, by when they were made and paid.",
    "현재 유효한 예약을 접수·결제 시각 기준으로 합산했습니다.",
  ],
});

/**
 * @param {string} projectId
 * @param {Money} money
 * @param {string} [rewardId]
 */
export function salesChart(projectId, money, rewardId) {
  const path = `/console/projects/${projectId}/sales${rewardId ? `?rewardId=${rewardId}` : ""}`;
  /** @type {{at: string, pledged: number, paid: number}[] | undefined} */
  const moments = use(path, 10_000);
  const last = moments?.at(-1);
  if (!moments || !last) return card(t("title"), moments ? h("p.soft", {}, words("none")) : awaited(path));
  const from = Date.parse(moments[0].at);
  const span = Math.max(1, Date.parse(last.at) - from);
  /** @type {(moment: {pledged: number, paid: number}, series: "held" | "sold") => number} */
  const amount = ({ pledged, paid }, series) => (series === "sold" ? paid : pledged - paid);
  const series = /** @type {const} */ (["sold", "held"]);
  const top = 4 * roundStep(Math.max(...moments.flatMap((moment) => series.map((name) => amount(moment, name)))) / 4);
  const steps = (/** @type {"held" | "sold"} */ name) =>
    `M0 100${moments.map((moment) => `H${2 + ((Date.parse(moment.at) - from) / span) * 96}V${100 - (amount(moment, name) / top) * 100}`).join("")}H100`;
  return card(
    t("title"),
    h(
      "ul.legend",
      {},
      series.map((name) =>
        h(
          "li",
          {},
          h("svg", { width: 28, height: 6, "aria-hidden": true }, h(`path.series.${name}`, { d: "M0 3H28" })),
          `${words(name)} ${price(amount(last, name), money)}`,
        ),
      ),
    ),
    h(
      "div.scaled",
      {},
      h(
        "ul.scale",
        {},
        [4, 3, 2, 1, 0].map((quarters) => h("li", {}, price((top * quarters) / 4, money))),
      ),
      h(
        "svg.chart",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": t("title") },
        [0, 25, 50, 75].map((y) => h("line", { x1: 0, x2: 100, y1: y, y2: y })),
        series.map((name) => h(`path.series.${name}`, { d: steps(name) })),
      ),
      h("p.spread.soft", {}, h("span", {}, localTime(moments[0].at)), h("span", {}, localTime(last.at))),
    ),
    h("p.soft", {}, t("basis")),
  );
}

/**
 * The least of 1, 2, 5, 10, 20 and so on that is no less than this.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
