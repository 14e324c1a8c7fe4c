import { localTime, translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { h } from "../../common/view.js";
import { readable } from "../form/fields.js";
import { usePools, useRewards } from "../projects/projects.js";
import { table } from "../support/components.js";
import { useAll } from "../support/data.js";
import { actorName, fieldName, words } from "../support/messages.js";
import { moneyOf } from "../support/state.js";

const t = translator({ changes: ["Changes", "변경 내용"], gone: ["A deleted option", "삭제된 옵션"] });

/**
 * Oldest first.
 * @param {Reward} reward
 * @returns {Edit[] | undefined}
 */
export function useHistory({ rewardId }) {
  return useAll(`/internal/rewards/${rewardId}/history?`);
}

/** @type {(reward: Reward, project: Project) => View} */
export function historyScreen(reward, project) {
  const names = new Map([
    ...(useRewards(project.projectId) ?? []).map(({ rewardId, name }) => /** @type {const} */ ([rewardId, name])),
    ...(usePools(project.projectId) ?? []).map(({ poolId, name }) => /** @type {const} */ ([poolId, name])),
  ]);
  const change = (/** @type {Edit["changes"][number]} */ { field, from, to }) => {
    const [first, optionId] = field.split(".");
    const name = field.replace(/.*\./, "");
    const option = reward.options.find((each) => each.optionId === optionId);
    const [before, after] = [from, to].map((value) =>
      readable(name, value, moneyOf(project), (id) => names.get(id) ?? id.slice(0, 8)),
    );
    return (
      before !== after &&
      h(
        "li",
        {},
        h("strong", {}, first === "options" && `${option ? optionName(option) : t("gone")} · `, fieldName(name)),
        `: ${before} → ${after}`,
      )
    );
  };
  const edits = useHistory(reward);
  return h(
    "section.card",
    { id: "history" },
    edits
      ? table(
          [words("when"), words("who"), t("changes")],
          [...edits]
            .reverse()
            .map(({ at, actor, changes }) => [localTime(at), actorName(actor), h("ul", {}, changes.map(change))]),
        )
      : h("p.soft", {}, words("loading")),
  );
}
