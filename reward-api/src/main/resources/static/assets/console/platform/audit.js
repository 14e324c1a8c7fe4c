import { translator } from "../../common/language.js";
import { button, h, row } from "../../common/view.js";
import { card, table } from "../support/components.js";
import { words } from "../support/messages.js";
import { explain } from "../support/refusals.js";
import { api } from "../support/session.js";
import { redraw } from "../support/state.js";

const t = translator({
  title: ["Audit", "정합성 검사"],
  about: [
    "Recomputes every counter, pool and seat from the reservations.",
    "모든 수량과 좌석을 예약 내역에서 다시 계산합니다.",
  ],
  run: ["Run the audit", "검사 실행"],
  running: ["Auditing…", "검사 중…"],
  clean: ["The audit is clean: everything matches the reservations.", "모든 수량과 좌석이 예약 내역과 일치합니다."],
  subject: ["What", "항목"],
  stored: ["Stored", "저장된 값"],
  recomputed: ["Recomputed", "다시 계산한 값"],
});

/** @type {Map<string, View>} */
const results = new Map();

/** @param {string} [projectId] */
export function auditCard(projectId = "") {
  const run = async () => {
    results.set(projectId, h("p.soft", {}, t("running")));
    redraw();
    const audit = api("GET", `/internal/audit${projectId && `?projectId=${projectId}`}`, undefined, {}, 600_000);
    results.set(projectId, await audit.then(findings, (failure) => h("p.note.bad", {}, explain(failure))));
    redraw();
  };
  return card(
    t("title"),
    h("p.soft", {}, t("about")),
    row(button(t("run"), run)),
    h("div", { id: "audit", role: "status" }, results.get(projectId)),
  );
}

/** @param {{discrepancies: Record<string, string>[]}} audit */
function findings({ discrepancies }) {
  return discrepancies.length === 0
    ? h("p.note.good", {}, t("clean"))
    : table(
        [words("rewardId"), t("subject"), t("stored"), t("recomputed")],
        discrepancies.map(({ rewardId, poolId, subject, stored, recomputed }) => [
          rewardId ? h("a", { href: `#/rewards/${rewardId}` }, rewardId.slice(0, 8)) : poolId,
          subject,
          stored,
          recomputed,
        ]),
      );
}
