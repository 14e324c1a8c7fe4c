import { translator } from "../../common/language.js";
import { button, h } from "../../common/view.js";
import { create } from "../form/create-once.js";
import { Draft, editedUnder } from "../form/drafts.js";
import { field, formButtons, submit } from "../form/forms.js";
import { orphanNote } from "../form/orphans.js";
import { card, sureToDelete } from "../shared/components.js";
import { readAgain } from "../shared/data.js";
import { words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { act } from "../shared/state.js";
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

/** @param {Draft} draft */
function poolFields(draft) {
  return h(
    "div.fields",
    {},
    field(draft, "name", "text", { required: true, maxLength: 200 }),
    field(draft, "totalQuantity", "count", { hint: words("unlimited") }),
    field(draft, "purchaseLimitPerPerson", "count", { min: 1, hint: words("optional") }),
  );
}

/** @param {Project} project */
export function poolsScreen({ projectId }) {
  const rewards = useRewards(projectId) ?? [];
  const draft = new Draft(`new pool ${projectId}`, { projectId, totalQuantity: null });
  const pools = usePools(projectId);
  return [
    pools?.map((pool) => poolForm(pool, drawersOf(pool, rewards))),
    editedUnder("/internal/pools/")
      .filter(
        ({ current }) => current.projectId === projectId && pools?.every(({ poolId }) => poolId !== current.poolId),
      )
      .map((orphan) => orphanNote(orphan, draft, ["name", "totalQuantity", "purchaseLimitPerPerson"])),
    card(
      t("newPool"),
      h("p.soft", {}, t("about")),
      h(
        "form.stack",
        { id: "new-pool", onSubmit: submit(() => create(draft, "pools")) },
        poolFields(draft),
        formButtons(draft, words("create")),
      ),
    ),
  ];
}

/** @type {(pool: Pool, drawers: string[]) => import("../../common/view.js").View} */
function poolForm(pool, drawers) {
  const path = `/internal/pools/${pool.poolId}`;
  const draft = new Draft(path, pool);
  const save = submit(async () => {
    await draft.save(
      () => api("GET", path),
      (stored) => stored,
      ({ revision }, edits) => api("PATCH", `${path}?expectedRevision=${revision}`, edits),
    );
    return words("saved");
  });
  const remove = async () => {
    if (!(await sureToDelete(pool.name))) return;
    await api("DELETE", `${path}?expectedRevision=${pool.revision}`)
      .then(() => draft.clear())
      .finally(readAgain);
  };
  return h(
    "form.card.stack.pool",
    { key: path, onSubmit: save },
    h("h2", {}, pool.name),
    h("p.soft", {}, t("counts", pool.held, pool.sold), " ", drawers.length > 0 && t("drawnBy", drawers.join(", "))),
    poolFields(draft),
    formButtons(draft, words("save"), drawers.length === 0 && button(words("delete"), () => act(remove), ".danger")),
  );
}
