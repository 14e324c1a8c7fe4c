import { ask } from "../../common/dialog.js";
import { translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { button, h, select } from "../../common/view.js";
import { Draft, editedUnder } from "../form/drafts.js";
import { choiceField, drawsField, field, flagField, formButtons, requireCurrency, submit } from "../form/forms.js";
import { orphanNote } from "../form/orphans.js";
import { usePools } from "../projects/projects.js";
import { useHall } from "../seats/seats.js";
import { card, sureToDelete } from "../shared/components.js";
import { readAgain } from "../shared/data.js";
import { words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { act } from "../shared/state.js";

const t = translator({
  options: ["Options", "옵션"],
  types: ["Ticket types", "권종"],
  add: ["Add", "추가"],
  another: ["Add one", "새로 추가"],
  together: ["Change every ticket type's seats?", "모든 권종의 좌석 등급을 바꿀까요?"],
  allOrNone: [
    "Either every ticket type has a category, or none has. So these change too:",
    "좌석 등급은 모든 권종에 있거나 모두 없어야 합니다. 다음 권종도 함께 바뀝니다.",
  ],
  anySeat: ["Any seat", "모든 좌석"],
  unsold: [
    "No ticket type is for {0}, so those seats cannot be bought.",
    "{0} 등급에는 권종이 없어 해당 좌석을 판매할 수 없습니다.",
  ],
});

/** @type {(reward: Reward, money: Money) => import("../../common/view.js").View} */
export function optionForms(reward, money) {
  const path = `/internal/rewards/${reward.rewardId}`;
  const pools = usePools(reward.projectId);
  const named = reward.options.flatMap(({ category }) => category ?? []);
  const inPlan = (reward.seatPlanId && useHall(reward, 600_000)?.categories) || [];
  const categories = [...new Set([...inPlan, ...named])];
  const unsold = named.length > 0 ? inPlan.filter((category) => !named.includes(category)) : [];
  const fields = (/** @type {Draft} */ draft) =>
    h(
      "div.fields",
      {},
      field(draft, "name", "text", { required: true, maxLength: 200 }),
      categories.length > 0 &&
        choiceField(draft, "category", [
          ["", t("anySeat")],
          ...categories.map((each) => /** @type {[string, string]} */ ([each, each])),
        ]),
      field(draft, "additionalPrice", "money"),
      field(draft, "totalQuantity", "count", { hint: words("optional") }),
      flagField(draft, "onSale"),
      drawsField(draft, pools),
    );
  const fresh = new Draft(`${path}/options`, { onSale: true }, money);
  const add = submit(async () => {
    await requireCurrency(fresh, reward.projectId);
    await api("POST", `${path}/options`, { ...fresh.edits, optionId: fresh.id }).finally(readAgain);
    fresh.clear();
    return words("saved");
  });
  return card(
    t(reward.seatPlanId ? "types" : "options"),
    unsold.length > 0 && h("p.note.warn", {}, t("unsold", unsold.join(", "))),
    reward.options.map((option) =>
      optionForm(reward, option, new Draft(`${path}/options/${option.optionId}`, option, money), fields, categories),
    ),
    editedUnder(`${path}/options/`, money)
      .filter(({ current }) => reward.options.every(({ optionId }) => optionId !== current.optionId))
      .map((orphan) =>
        orphanNote(orphan, fresh, ["name", "category", "additionalPrice", "totalQuantity", "onSale", "draws"]),
      ),
    h(
      "form.stack.new-option",
      { onSubmit: add },
      h("h3", {}, t("another")),
      fields(fresh),
      formButtons(fresh, t("add")),
    ),
  );
}

/**
 * When one ticket type gets its first category or loses it, so must the others. Answers whether to go on.
 * @type {(reward: Reward, option: RewardOption, category: string | null, categories: string[]) => Promise<boolean>}
 */
async function setTogether({ rewardId, revision, options }, option, category, categories) {
  const others = options.filter((other) => other !== option && (other.category === null) !== (category === null));
  if (others.length === 0) return true;
  /** @type {[string, string][]} */
  const choices = category === null ? [["", t("anySeat")]] : categories.map((each) => [each, each]);
  const chosen = await ask(t("together"), words("save"), [
    h("p", {}, t("allOrNone")),
    others.map((other) =>
      h(
        "label",
        {},
        optionName(other),
        select(category ?? "", choices, () => {}, { name: other.optionId }),
      ),
    ),
  ]);
  if (!chosen) return false;
  const all = Object.fromEntries(others.map(({ optionId }) => [optionId, chosen[optionId] || null]));
  await api("PUT", `/console/rewards/${rewardId}/categories?expectedRevision=${revision}`, {
    categories: { ...all, [option.optionId]: category },
  }).finally(readAgain);
  return true;
}

/** @type {(reward: Reward, option: RewardOption, draft: Draft, fields: (draft: Draft) => import("../../common/view.js").View, categories: string[]) => import("../../common/view.js").View} */
function optionForm(reward, option, draft, fields, categories) {
  const onSubmit = submit(async () => {
    if (!(await setTogether(reward, option, draft.value("category"), categories))) return;
    await requireCurrency(draft, reward.projectId);
    await draft.save(
      () => api("GET", `/internal/rewards/${reward.rewardId}`),
      (/** @type {Reward} */ { options }) => options.find(({ optionId }) => optionId === option.optionId) ?? option,
      ({ revision }, edits) => api("PATCH", `${draft.key}?expectedRevision=${revision}`, edits),
    );
    return words("saved");
  });
  const remove = async () => {
    if (!(await sureToDelete(optionName(option)))) return;
    await api("DELETE", `${draft.key}?expectedRevision=${reward.revision}`)
      .then(() => draft.clear())
      .finally(readAgain);
  };
  return h(
    "form.stack.option",
    { key: option.optionId, onSubmit },
    h("h3", {}, optionName(option)),
    fields(draft),
    formButtons(
      draft,
      words("save"),
      button(words("delete"), () => act(remove), ".danger"),
    ),
  );
}
