// Inputs that show a form, and turn what is typed into the API's values.
import { count, localTime, price, translator } from "../../common/language.js";
import { button, h, labelled, row, select } from "../../common/view.js";
import { fieldName, words } from "../support/messages.js";

const t = translator({
  conflict: [
    "Someone has changed this to {0}. You have {1}.",
    "다른 사람이 {0}(으)로 바꿨습니다. 내 입력은 {1}입니다.",
  ],
  mine: ["Keep mine", "내 값 유지"],
  theirs: ["Take theirs", "바뀐 값 사용"],
  empty: ["nothing", "없음"],
  unsaved: ["Not saved yet", "저장하지 않음"],
  deletedPool: ["A deleted pool (empty it to save)", "삭제된 공유 재고 (비우면 저장 가능)"],
  deletedReward: ["A deleted reward", "삭제된 리워드"],
  units: ["{0}: units each", "{0}: 개당 사용량"],
});

/** @typedef {"text" | "long" | "count" | "money" | "time"} Kind */

export const WHOLE_ID = "\\s*[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\\s*";

/** @param {string} time */
export function forLocalInput(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * A stored value as a person reads it.
 * @param {string} name
 * @param {any} value
 * @param {Money} money
 * @param {(id: string) => string} [nameOf] a reward's or a pool's
 * @returns {string}
 */
export function readable(name, value, money, nameOf = (id) => id.slice(0, 8)) {
  if (value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0))
    return t("empty");
  if (typeof value === "boolean") return words(value ? "yes" : "no");
  if (/price$/i.test(name)) return price(value, money);
  if (/At$|^payBy$/.test(name)) return localTime(value);
  if (name === "draws")
    return value.map((/** @type {Draw} */ draw) => `${nameOf(draw.poolId)} × ${draw.units}`).join(", ");
  if (name === "addOnTo") return value.map(nameOf).join(", ");
  if (name === "outcome") return words("cancelled");
  if (name === "seatPlanId") return value.slice(0, 8);
  if (name === "seatCategories")
    return Object.entries(value)
      .map(([seat, category]) => `${seat} (${category ?? t("empty")})`)
      .join(", ");
  return typeof value === "number" ? count(value) : typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * Shows both values beside a field that someone else has changed.
 * @param {Form} form
 * @param {string} name
 * @param {string} classes
 * @param {View} input
 * @param {(value: any) => string} [inWords]
 */
export function guarded(form, name, classes, input, inWords = (value) => readable(name, value, form.state.money)) {
  const { theirs = {} } = form.state;
  return h(
    `div.stack.field${classes}`,
    { key: name },
    input,
    name in theirs &&
      h(
        "div.note.warn.stack.conflict",
        { role: "alert" },
        t("conflict", inWords(theirs[name]), inWords(form.value(name))),
        row(
          button(t("mine"), () => form.resolve(name, true), ".small"),
          button(t("theirs"), () => form.resolve(name, false), ".small"),
        ),
      ),
  );
}

/**
 * @param {Form} form
 * @param {string} name
 * @param {Kind} kind
 * @param {{hint?: string} & Record<string, unknown>} [more]
 */
export function field(form, name, kind, { hint, ...more } = {}) {
  const { money, filled, typed } = form.state;
  const unit = kind === "money" ? 10 ** money.currencyDigits : 1;
  const numeric = kind === "money" || kind === "count";
  const stored = filled[name] ?? null;
  const shown =
    stored === null ? "" : kind === "time" ? forLocalInput(stored) : numeric ? String(stored / unit) : stored;
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target: { value } }) =>
    form.edit(
      name,
      value,
      value === ""
        ? null
        : kind === "time"
          ? new Date(value).toJSON()?.replace(".000", "")
          : numeric
            ? Number(value)
            : value,
      kind === "money",
    );
  const type = numeric
    ? { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER / unit, step: 1 / unit }
    : kind === "time"
      ? { type: "datetime-local", max: "9999-12-31T00:00" }
      : {};
  const aside = [
    kind === "money" && money.currency,
    kind === "time" && Intl.DateTimeFormat().resolvedOptions().timeZone,
    hint,
  ]
    .filter(Boolean)
    .join(", ");
  return guarded(
    form,
    name,
    kind === "long" ? ".wide" : "",
    labelled(
      fieldName(name),
      aside && ` (${aside})`,
      h(kind === "long" ? "textarea" : "input", {
        name,
        value: typed[name]?.text ?? shown,
        onInput,
        ...type,
        ...more,
      }),
    ),
  );
}

/** @type {(form: Form, name: string, choices: [string, string][]) => View} */
export function choiceField(form, name, choices) {
  return guarded(
    form,
    name,
    "",
    labelled(
      fieldName(name),
      select(form.value(name) ?? "", choices, (value) => form.edit(name, value || null), { name }),
    ),
  );
}

/** @type {(text: string, checked: boolean, set: (checked: boolean) => void, name?: string) => View} */
export function checkbox(text, checked, set, name) {
  return h("label.check", {}, h("input", { type: "checkbox", name, checked, onChange: () => set(!checked) }), text);
}

/** @type {(form: Form, name: string) => View} */
export function flagField(form, name) {
  return guarded(
    form,
    name,
    "",
    checkbox(fieldName(name), form.value(name), (checked) => form.edit(name, checked), name),
  );
}

/** @param {Form} form */
export function reasonField(form) {
  return field(form, "reason", "text", { maxLength: 200, hint: words("optional") });
}

/**
 * In the order that the form was filled with, so that taking one out and putting it back is no edit.
 * @type {<T>(form: Form, name: string, list: T[], idOf: (each: T) => string) => void}
 */
function editList(form, name, list, idOf) {
  const order = [...(form.state.filled[name] ?? []), ...list].map(idOf);
  form.edit(
    name,
    list.sort((one, other) => order.indexOf(idOf(one)) - order.indexOf(idOf(other))),
  );
}

/**
 * A pool that was deleted after it was typed in stays in sight, so that it can be taken out.
 * @type {(form: Form, existing: Pool[] | undefined) => View}
 */
export function drawsField(form, existing) {
  /** @type {Draw[]} */
  const draws = form.value("draws") ?? [];
  const deleted = draws.filter((draw) => existing?.every(({ poolId }) => poolId !== draw.poolId));
  const pools = [...(existing ?? []), ...deleted.map(({ poolId }) => ({ poolId, name: t("deletedPool") }))];
  const input = (/** @type {{poolId: string, name: string}} */ { poolId, name }) => {
    const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      editList(
        form,
        "draws",
        draws
          .filter((draw) => draw.poolId !== poolId)
          .concat(target.value ? { poolId, units: Number(target.value) } : []),
        (draw) => draw.poolId,
      );
    return labelled(
      t("units", name),
      h("input", {
        type: "number",
        min: 1,
        max: 1000,
        value: draws.find((draw) => draw.poolId === poolId)?.units ?? "",
        onInput,
      }),
    );
  };
  const nameOf = (/** @type {string} */ id) => pools.find(({ poolId }) => poolId === id)?.name ?? id;
  return (
    pools.length > 0 &&
    guarded(
      form,
      "draws",
      ".wide",
      h("fieldset.fields.draws", {}, h("legend", {}, words("draws")), pools.map(input)),
      (value) => readable("draws", value, form.state.money, nameOf),
    )
  );
}

/** @type {(form: Form, existing: Reward[] | undefined) => View} */
export function addOnField(form, existing) {
  /** @type {string[]} */
  const mains = form.value("addOnTo") ?? [];
  const deleted = mains.filter((id) => existing?.every(({ rewardId }) => rewardId !== id));
  const others = [...(existing ?? []), ...deleted.map((rewardId) => ({ rewardId, name: t("deletedReward") }))];
  const box = (/** @type {{rewardId: string, name: string}} */ { rewardId, name }) =>
    checkbox(name, mains.includes(rewardId), (checked) =>
      editList(form, "addOnTo", checked ? [...mains, rewardId] : mains.filter((id) => id !== rewardId), String),
    );
  const nameOf = (/** @type {string} */ id) => others.find(({ rewardId }) => rewardId === id)?.name ?? id;
  return (
    others.length > 0 &&
    guarded(
      form,
      "addOnTo",
      ".wide",
      h("fieldset.fields.mains", {}, h("legend", {}, words("addOnTo")), others.map(box)),
      (value) => readable("addOnTo", value, form.state.money, nameOf),
    )
  );
}

/**
 * @param {Form} form
 * @param {string} text of the button that submits
 * @param {View[]} others
 */
export function formButtons(form, text, ...others) {
  return h(
    "div.row.buttons",
    {},
    h("button.primary", {}, text),
    form.edited &&
      !form.locked && [button(words("discard"), () => form.clear()), h("span.badge.warn", {}, t("unsaved"))],
    ...others,
  );
}

/** @type {(from: string | null, before: string | null) => View} An error, if the period ends before it starts. */
export function backwards(from, before) {
  return (
    Date.parse(from ?? "") > Date.parse(before ?? "") && h("p.note.bad.wide", { role: "alert" }, words("backwards"))
  );
}
