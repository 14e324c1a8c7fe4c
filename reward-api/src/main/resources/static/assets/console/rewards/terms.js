import { ask } from "../../common/dialog.js";
import { newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { button, fieldGroup, h } from "../../common/view.js";
import { addOnField, drawsField, field, flagField, formButtons } from "../form/fields.js";
import { Form } from "../form/form.js";
import { usePools, useRewards } from "../projects/projects.js";
import { heading, sureToDelete } from "../support/components.js";
import { projectName, words } from "../support/messages.js";
import { api } from "../support/session.js";
import { go, moneyOf } from "../support/state.js";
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

/** @type {(form: Form, projectId: string, reward?: Reward) => View} */
function rewardFields(form, projectId, reward) {
  const others = useRewards(projectId)?.filter(({ rewardId }) => rewardId !== reward?.rewardId);
  return [
    fieldGroup(
      field(form, "name", "text", { required: true, maxLength: 200 }),
      field(form, "price", "money", { required: true }),
      field(
        form,
        "totalQuantity",
        "count",
        reward?.seatPlanId ? { disabled: true, hint: t("byPlan") } : { hint: words("unlimited") },
      ),
      field(form, "description", "long", { maxLength: 5000 }),
      field(form, "purchaseLimitPerPerson", "count", { min: 1, hint: words("optional") }),
      field(form, "holdSeconds", "count", { min: 1, max: 90 * 86_400, hint: t("noExpiry") }),
      field(form, "opensAt", "time"),
      field(form, "closesAt", "time"),
      Boolean(reward?.options.length) && flagField(form, "optionRequired"),
      drawsField(form, usePools(projectId)),
      addOnField(form, others),
    ),
    isPast(form.value("closesAt")) && h("p.note.warn", { role: "status" }, t("past")),
    reward?.waitingRoom && form.value("holdSeconds") === null && neverExpires(),
  ];
}

/** @param {Form} form */
async function meansToClose(form) {
  return !isPast(form.edits.closesAt) || (await ask(t("sureToClose"), t("close"), h("p", {}, t("past")), ".danger"));
}

/** @param {Project} project */
export function newRewardScreen(project) {
  const { projectId } = project;
  const form = new Form(
    `new reward ${projectId}`,
    { projectId, totalQuantity: null, holdSeconds: 600, draws: [], addOnTo: [] },
    moneyOf(project),
  );
  const create = form.request("create", {
    build: async () => {
      if (!(await meansToClose(form))) return null;
      const path = `/console/rewards?expectedProjectRevision=${await form.requireCurrency(projectId)}`;
      return [["POST", path, { ...form.state.filled, ...form.edits, rewardId: newId() }]];
    },
    done: ({ rewardId }) => go(`#/rewards/${rewardId}/settings`),
  });
  return [
    heading(t("newReward"), [[`#/projects/${projectId}`, projectName(project)]]),
    form.view(".card.stack", "new-reward", create, rewardFields(form, projectId), formButtons(form, words("create"))),
  ];
}

/** @type {(reward: Reward, project: Project) => View} */
export function termsScreen(reward, project) {
  const path = `/internal/rewards/${reward.rewardId}`;
  const form = new Form(path, reward, moneyOf(project));
  const save = form.saving(
    () => api("GET", path),
    ({ revision }, edits) => ["PATCH", `${path}?expectedRevision=${revision}`, edits],
    () => form.requireCurrency(reward.projectId).then(() => meansToClose(form)),
  );
  const remove = form.request("delete", {
    build: async () => (await sureToDelete(reward.name)) && [["DELETE", path]],
    done: () => go(`#/projects/${reward.projectId}`),
  });
  return [
    form.view(
      ".card.stack",
      "terms",
      save,
      rewardFields(form, reward.projectId, reward),
      formButtons(form, words("save"), button(t("deleteReward"), remove, ".danger")),
      h("p.soft", {}, "ID ", h("code", {}, reward.rewardId)),
    ),
    optionForms(reward, moneyOf(project)),
  ];
}
