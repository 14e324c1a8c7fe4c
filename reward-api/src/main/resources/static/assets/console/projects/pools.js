import { newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { button, fieldGroup, h } from "../../common/view.js";
import { field, formButtons } from "../form/fields.js";
import { Form, withEdited } from "../form/form.js";
import { card, sureToDelete } from "../support/components.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { usePools, useRewards } from "./projects.js";

const t = translator({
  newPool: ["New pool", "새 공유 재고"],
  about: [
    "A pool is stock that several rewards share, such as one pressing sold alone and in a box. Say what draws on it in each reward's settings.",
    "공유 재고는 여러 리워드가 함께 쓰는 재고입니다. 어떤 리워드가 얼마나 쓰는지는 리워드 설정에서 정합니다.",
  ],
  counts: ["{0} held, {1} paid.", "선점 중 {0}, 결제 완료 {1}."],
  drawnBy: ["Drawn on by {0}.", "사용: {0}."],
});

/** @type {(pool: Pool, rewards: Reward[]) => string[]} */
export function drawersOf({ poolId }, rewards) {
  return rewards
    .flatMap((reward) => [
      reward,
      ...reward.options.map(({ name, draws }) => ({ name: `${reward.name} · ${name}`, draws })),
    ])
    .flatMap(({ name, draws }) =>
      draws.filter((draw) => draw.poolId === poolId).map(({ units }) => `${name} × ${units}`),
    );
}

/** @param {Form} form */
function poolFields(form) {
  return fieldGroup(
    field(form, "name", "text", { required: true, maxLength: 200 }),
    field(form, "totalQuantity", "count", { hint: words("unlimited") }),
    field(form, "purchaseLimitPerPerson", "count", { min: 1, hint: words("optional") }),
  );
}

/** @param {Project} project */
export function poolsScreen({ projectId }) {
  const rewards = useRewards(projectId) ?? [];
  const form = new Form(`new pool ${projectId}`, { projectId, totalQuantity: null });
  const create = form.request("create", {
    build: async () => [["POST", "/internal/pools", { ...form.state.filled, ...form.edits, poolId: newId() }]],
  });
  const pools = usePools(projectId);
  return [
    pools &&
      withEdited(pools, pathOf)
        .filter((pool) => pool.projectId === projectId)
        .map((pool) => poolForm(pool, drawersOf(pool, rewards), pools.includes(pool))),
    card(
      t("newPool"),
      h("p.soft", {}, t("about")),
      form.view(".stack", "new-pool", create, poolFields(form), formButtons(form, words("create"))),
    ),
  ];
}

/** @param {Pool} pool */
function pathOf({ poolId }) {
  return `/internal/pools/${poolId}`;
}

/** @type {(pool: Pool, drawers: string[], exists: boolean) => View} */
function poolForm(pool, drawers, exists) {
  const path = pathOf(pool);
  const form = new Form(path, pool);
  const save = form.saving(
    () => api("GET", path),
    ({ revision }, edits) => ["PATCH", `${path}?expectedRevision=${revision}`, edits],
  );
  const remove = form.request("delete", {
    build: async () => (await sureToDelete(pool.name)) && [["DELETE", `${path}?expectedRevision=${pool.revision}`]],
  });
  return form.view(
    ".card.stack.pool",
    undefined,
    save,
    h("h2", {}, pool.name),
    !exists && h("p.note.warn", {}, words("deleted")),
    h("p.soft", {}, t("counts", pool.held, pool.sold), " ", drawers.length > 0 && t("drawnBy", drawers.join(", "))),
    poolFields(form),
    formButtons(form, words("save"), drawers.length === 0 && button(words("delete"), remove, ".danger")),
  );
}
