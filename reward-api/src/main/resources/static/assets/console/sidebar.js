import { language } from "../common/language.js";
import { badge, button, h } from "../common/view.js";
import { t } from "./messages.js";
import { act, api, loadRewards, redraw, select, state, tell } from "./state.js";

/** @type {Record<string, string>[]} */
let discrepancies = [];

/** The rewards, and what applies to a whole project. */
export function sidebar() {
  const query = state.projectId ? `?${new URLSearchParams({ projectId: state.projectId })}` : "";
  const onChange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (!target.reportValidity()) return;
    Object.assign(state, { projectId: target.value, pagesWanted: 1 });
    act(loadRewards);
  };
  const more = () => {
    state.pagesWanted++;
    act(loadRewards);
  };
  const create = () => {
    select(null);
    /** @type {HTMLElement | null} */ (document.querySelector("[name=projectId]"))?.focus();
  };
  return h(
    "nav.card.stack",
    { "aria-label": t("rewards") },
    h("div.spread", {}, h("h2", {}, t("rewards")), button(t("newReward"), create, ".small.primary")),
    h(
      "label",
      {},
      t("project"),
      h("input", { list: "projects", placeholder: t("allProjects"), pattern: "[0-9a-fA-F\\-]{36}", onChange }),
    ),
    h(
      "datalist",
      { id: "projects" },
      [...new Set(state.rewards.map(({ projectId }) => projectId))].map((value) => h("option", { value })),
    ),
    state.rewards.length === 0 && h("p.soft", {}, t("none")),
    h(
      "ul.list",
      {},
      state.rewards.map((listed) => entry(listed.rewardId === state.reward?.rewardId ? state.reward : listed)),
    ),
    state.hasMore && button(t("more"), more, ".small"),
    h(
      "div.row",
      {},
      h("a.button.small", { href: `/internal/reservations.csv${query}`, download: "" }, t("export")),
      button(t("audit"), () => act(() => audit(query)), ".small"),
    ),
  );
}

/** @param {Reward} reward */
function entry(reward) {
  return h(
    "li",
    { key: reward.rewardId },
    h(
      "button",
      { "aria-current": reward === state.reward, onClick: () => select(reward) },
      h("span.spread", {}, reward.name, badge(reward.status)),
      h("span.soft", {}, t("summary", reward.sold, reward.totalQuantity?.toLocaleString(language) ?? "∞")),
    ),
  );
}

/** @param {string} query */
async function audit(query) {
  tell({ kind: "warn", text: t("auditing") });
  discrepancies = (await api("GET", `/audit${query}`, undefined, {}, 600_000)).discrepancies;
  tell(
    discrepancies.length === 0
      ? { kind: "good", text: t("consistent") }
      : { kind: "bad", text: t("inconsistent", discrepancies.length) },
  );
  redraw();
}

export function auditFindings() {
  return (
    discrepancies.length > 0 &&
    h(
      "section.card.stack",
      { id: "discrepancies" },
      h("h2", {}, t("inconsistent", discrepancies.length)),
      h(
        "div.scroll",
        {},
        h(
          "table",
          {},
          h(
            "tr",
            {},
            [t("rewards"), t("subject"), t("stored"), t("recomputed")].map((title) => h("th", {}, title)),
          ),
          discrepancies.map(({ rewardId, subject, stored, recomputed }) =>
            h(
              "tr",
              {},
              [rewardId, subject, stored, recomputed].map((cell) => h("td", {}, cell)),
            ),
          ),
        ),
      ),
    )
  );
}
