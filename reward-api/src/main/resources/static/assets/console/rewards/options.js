import { ask } from "../../common/dialog.js";
import { newId } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { optionName } from "../../common/options.js";
import { button, fieldGroup, h, labelled, select } from "../../common/view.js";
import { choiceField, drawsField, field, flagField, formButtons } from "../form/fields.js";
import { Form, withEdited } from "../form/form.js";
import { usePools } from "../projects/projects.js";
import { useHall } from "../seats/seats.js";
import { card, sureToDelete } from "../support/components.js";
import { readAgain } from "../support/data.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";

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

/** @type {(reward: Reward, money: Money) => View} */
export function optionForms(reward, money) {
  const path = `/internal/rewards/${reward.rewardId}`;
  const pools = usePools(reward.projectId);
  const named = reward.options.flatMap(({ category }) => category ?? []);
  const inPlan = (reward.seatPlanId && useHall(reward, 600_000)?.categories) || [];
  const categories = [...new Set([...inPlan, ...named])];
  const unsold = named.length > 0 ? inPlan.filter((category) => !named.includes(category)) : [];
  const fields = (/** @type {Form} */ form) =>
    fieldGroup(
      field(form, "name", "text", { required: true, maxLength: 200 }),
      categories.length > 0 &&
        choiceField(form, "category", [
          ["", t("anySeat")],
          ...categories.map((each) => /** @type {[string, string]} */ ([each, each])),
        ]),
      field(form, "additionalPrice", "money"),
      field(form, "totalQuantity", "count", { hint: words("optional") }),
      flagField(form, "onSale"),
      drawsField(form, pools),
    );
  const fresh = new Form(`${path}/options`, { onSale: true, draws: [] }, money);
  const add = fresh.request("add", {
    build: async () => {
      await fresh.requireCurrency(reward.projectId);
      return [["POST", `${path}/options`, { ...fresh.edits, optionId: newId() }]];
    },
    done: () => words("saved"),
  });
  const keyOf = (/** @type {RewardOption} */ { optionId }) => `${path}/options/${optionId}`;
  return card(
    t(reward.seatPlanId ? "types" : "options"),
    unsold.length > 0 && h("p.note.warn", {}, t("unsold", unsold.join(", "))),
    withEdited(reward.options, keyOf).map((option) =>
      optionForm(
        reward,
        option,
        new Form(keyOf(option), { ...option, revision: reward.revision }, money),
        fields,
        categories,
      ),
    ),
    fresh.view(
      ".stack.new-option",
      undefined,
      add,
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
      labelled(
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

/** @type {(reward: Reward, option: RewardOption, form: Form, fields: (form: Form) => View, categories: string[]) => View} */
function optionForm(reward, option, form, fields, categories) {
  const read = async () => {
    /** @type {Reward} */
    const { options, revision } = await api("GET", `/internal/rewards/${reward.rewardId}`);
    return { ...(options.find(({ optionId }) => optionId === option.optionId) ?? option), revision };
  };
  const save = form.saving(
    read,
    ({ revision }, edits) => ["PATCH", `${form.key}?expectedRevision=${revision}`, edits],
    async () => {
      await form.requireCurrency(reward.projectId);
      return !("category" in form.edits) || setTogether(reward, option, form.value("category"), categories);
    },
  );
  const remove = form.request("delete", {
    build: async () => (await sureToDelete(optionName(option))) && [["DELETE", form.key]],
  });
  return form.view(
    ".stack.option",
    undefined,
    save,
    h("h3", {}, optionName(option)),
    !reward.options.includes(option) && h("p.note.warn", {}, words("deleted")),
    fields(form),
    formButtons(form, words("save"), button(words("delete"), remove, ".danger")),
  );
}
