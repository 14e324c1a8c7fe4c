import { translator } from "../common/language.js";
import { h } from "../common/view.js";

const t = translator({
  list: ["List whom to refund", "환불 대상 보기"],
  export: ["Export whom to refund", "환불 대상 내보내기"],
});

/** @param {{projectId: string, rewardId?: string}} of */
export function refundLinks(of) {
  const query = new URLSearchParams({ ...of, status: "RESTORED", confirmed: "true" });
  return h(
    "div.row",
    {},
    h("a.button", { href: `#/reservations?${query}` }, t("list")),
    h("a.button", { href: `/console/reservations.csv?${query}`, download: "" }, t("export")),
  );
}
