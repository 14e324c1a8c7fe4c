import { ask } from "../../common/dialog.js";
import { translator } from "../../common/language.js";
import { button, h } from "../../common/view.js";
import { create } from "../form/create-once.js";
import { Draft } from "../form/drafts.js";
import { addOnField, drawsField, field, flagField, formButtons, requireCurrency, submit } from "../form/forms.js";
import { usePools, useRewards } from "../projects/projects.js";
import { heading, sureToDelete } from "../shared/components.js";
import { projectName, words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { act, go, moneyOf } from "../shared/state.js";
import { optionForms } from "./options.js";
import { neverExpires } from "./room.js";

const t = translator({
  newReward: ["New reward", "새 리워드"],
  noExpiry: ["empty for no expiry", "비우면 만료 없음"],
  byPlan: ["set by the plan", "배치도로 정해짐"],
  past: [
    "The closing time is in the past, so nobody can buy this.",
    "마감 시각이 이미 지나서 아무도 구매할 수 없습니다.",
  ],
  sureToClose: ["Close the sale now?", "지금 판매를 마감할까요?"],
  close: ["Close the sale", "판매 마감"],
  deleteReward: ["Delete this reward", "이 리워드 삭제"],
});

/** @param {string | null | undefined} time */
function isPast(time) {
  return Date.parse(time ?? "") <= Date.now();
}

/** @type {(draft: Draft, projectId: string, reward?: Reward) => import("../../common/view.js").View} */
function rewardFields(draft, projectId, reward) {
  const others = useRewards(projectId)?.filter(({ rewardId }) => rewardId !== reward?.rewardId);
  return [
    h(
      "div.fields",
      {},
      field(draft, "name", "text", { required: true, maxLength: 200 }),
      field(draft, "price", "money", { required: true }),
      field(
        draft,
        "totalQuantity",
        "count",
        reward?.seatPlanId ? { disabled: true, hint: t("byPlan") } : { hint: words("unlimited") },
      ),
      field(draft, "description", "long", { maxLength: 5000 }),
      field(draft, "purchaseLimitPerPerson", "count", { min: 1, hint: words("optional") }),
      field(draft, "holdSeconds", "count", { min: 1, max: 90 * 86_400, hint: t("noExpiry") }),
      field(draft, "opensAt", "time"),
      field(draft, "closesAt", "time"),
      Boolean(reward?.options.length) && flagField(draft, "optionRequired"),
      drawsField(draft, usePools(projectId)),
      addOnField(draft, others),
    ),
    isPast(draft.value("closesAt")) && h("p.note.warn", { role: "status" }, t("past")),
    reward?.waitingRoom && draft.value("holdSeconds") === null && neverExpires(),
  ];
}

/** @param {Draft} draft */
async function meansToClose(draft) {
  return !isPast(draft.edits.closesAt) || (await ask(t("sureToClose"), t("close"), h("p", {}, t("past")), ".danger"));
}

/** @param {Project} project */
export function newRewardScreen(project) {
  const { projectId } = project;
  const draft = new Draft(
    `new reward ${projectId}`,
    { projectId, totalQuantity: null, holdSeconds: 600 },
    moneyOf(project),
  );
  const onSubmit = submit(async () => {
    if (!(await meansToClose(draft))) return;
    const path = `/console/rewards?expectedProjectRevision=${await requireCurrency(draft, projectId)}`;
    await create(draft, "rewards", (id) => go(`#/rewards/${id}/settings`), path);
  });
  return [
    heading(t("newReward"), [[`#/projects/${projectId}`, projectName(project)]]),
    h(
      "form.card.stack",
      { id: "new-reward", onSubmit },
      rewardFields(draft, projectId),
      formButtons(draft, words("create")),
    ),
  ];
}

/** @type {(reward: Reward, project: Project) => import("../../common/view.js").View} */
export function termsScreen(reward, project) {
  const path = `/internal/rewards/${reward.rewardId}`;
  const draft = new Draft(path, reward, moneyOf(project));
  const onSubmit = submit(async () => {
    if (!(await meansToClose(draft))) return;
    await requireCurrency(draft, reward.projectId);
    await draft.save(
      () => api("GET", path),
      (stored) => stored,
      ({ revision }, edits) => api("PATCH", `${path}?expectedRevision=${revision}`, edits),
    );
    return words("saved");
  });
  const remove = async () => {
    if (!(await sureToDelete(reward.name))) return;
    await api("DELETE", path);
    go(`#/projects/${reward.projectId}`);
  };
  return [
    h(
      "form.card.stack",
      { id: "terms", onSubmit },
      rewardFields(draft, reward.projectId, reward),
      formButtons(
        draft,
        words("save"),
        button(t("deleteReward"), () => act(remove), ".danger"),
      ),
      h("p.soft", {}, "ID ", h("code", {}, reward.rewardId)),
    ),
    optionForms(reward, moneyOf(project)),
  ];
}
