import { translator } from "../common/language.js";
import { optionName } from "../common/options.js";
import { button, h } from "../common/view.js";
import { readAgain } from "./data.js";
import { Draft } from "./drafts.js";
import { choiceField, drawsField, field, flagField, formButtons, requireCurrency, submit } from "./forms.js";
import { words } from "./messages.js";
import { card, sureToDelete } from "./components.js";
import { usePools } from "./projects.js";
import { useHall } from "./seats.js";
import { api } from "./session.js";
import { act } from "./state.js";

const t = translator({
  options: ["Options", "옵션"],
  types: ["Ticket types", "권종"],
  add: ["Add", "추가"],
  another: ["Add one", "새로 추가"],
  anySeat: ["Any seat", "모든 좌석"],
  unsold: [
    "No ticket type is for {0}, so those seats cannot be bought.",
    "{0} 등급에는 권종이 없어 해당 좌석을 판매할 수 없습니다.",
  ],
});

/** @type {(reward: Reward, money: Money) => import("../common/view.js").View} */
export function optionForms(reward, money) {
  const path = `/internal/rewards/${reward.rewardId}`;
  const pools = usePools(reward.projectId) ?? [];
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
      optionForm(reward, option, new Draft(`${path}/options/${option.optionId}`, option, money), fields),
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

/** @type {(reward: Reward, option: RewardOption, draft: Draft, fields: (draft: Draft) => import("../common/view.js").View) => import("../common/view.js").View} */
function optionForm(reward, option, draft, fields) {
  const onSubmit = submit(async () => {
    await requireCurrency(draft, reward.projectId);
    await draft.save(
      () => api("GET", `/internal/rewards/${reward.rewardId}`),
      (/** @type {Reward} */ { options }) => options.find(({ optionId }) => optionId === option.optionId) ?? option,
      ({ revision }, edits) => api("PATCH", `${draft.key}?expectedRevision=${revision}`, edits),
    );
    return words("saved");
  });
  const remove = async () => {
    if (await sureToDelete(optionName(option)))
      await api("DELETE", `${draft.key}?expectedRevision=${reward.revision}`).finally(readAgain);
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
