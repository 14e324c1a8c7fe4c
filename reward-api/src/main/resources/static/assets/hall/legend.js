import { stateName } from "../common/states.js";
import { button, h } from "../common/view.js";
import { lookOf } from "./hall.js";
import { t } from "./messages.js";
import { styleOf, WHEELCHAIR } from "./paint.js";

/**
 * Pressing a category shows it alone.
 * @param {import("./map.js").Properties} properties
 * @param {string | null} only
 * @param {(category: string | null) => void} showOnly
 */
export function legend({ hall, look, looks, priceOf }, only, showOnly) {
  // A wheelchair space is had only by name, so a reward's count leaves it out too.
  const open = hall.seats.filter((seat) => (look(seat) === "chosen" ? lookOf(seat) : look(seat)) === "free");
  const ordinary = open.filter((seat) => !seat.accessible);
  const free = d3.rollup(
    ordinary,
    (seats) => seats.length,
    (seat) => seat.category,
  );
  const facts = (/** @type {string | null} */ category) =>
    h("span.soft", {}, [priceOf?.(category), t("freeCount", free.get(category) ?? 0)].filter(Boolean).join(" · "));
  return [
    h(
      "div.categories",
      {},
      hall.categories.map((category, index) =>
        button(
          [swatch(styleOf("free", index)), h("span", {}, category, h("br"), facts(category))],
          () => showOnly(only === category ? null : category),
          "",
          { "aria-pressed": only === category },
        ),
      ),
    ),
    h(
      "ul.legend",
      {},
      hall.categories.length === 0 && h("li", {}, swatch(styleOf("free", 0)), facts(null)),
      hall.seats.some((seat) => seat.accessible) &&
        h(
          "li",
          {},
          swatch(styleOf("free", 0), true),
          `${t("wheelchair")} · ${t("freeCount", open.length - ordinary.length)}`,
        ),
      looks.map((each) => h("li", {}, swatch(styleOf(each, 0)), stateName(each))),
    ),
  ];
}

/**
 * @param {import("./paint.js").Style} style
 * @param {boolean} [wheelchair]
 */
function swatch({ shape, fill, ink, mark }, wheelchair) {
  return h(
    "svg.swatch",
    { viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": true },
    h("path", { d: shape, fill }),
    wheelchair &&
      h("path", { d: WHEELCHAIR, fill: "none", stroke: ink, "stroke-width": 0.17, "stroke-linecap": "round" }),
    mark && h("text", { fill: ink, "font-size": 1.3, "text-anchor": "middle", y: 0.45 }, mark),
  );
}
