// Inputs that show a draft, and turn what is typed into the API's values.
import { Declined } from "../../common/http.js";
import { count, localTime, price, translator } from "../../common/language.js";
import { button, h, select } from "../../common/view.js";
import { readAgain } from "../shared/data.js";
import { fieldName, words } from "../shared/messages.js";
import { api } from "../shared/session.js";
import { act } from "../shared/state.js";

const t = translator({
  conflict: [
    "Someone has changed this to {0}. You have {1}.",
    "다른 사람이 {0}(으)로 바꿨습니다. 내 입력은 {1}입니다.",
  ],
  otherCurrency: [
    "You typed this when the currency was {0}. It now means {1}.",
    "통화가 {0}일 때 입력한 값입니다. 지금은 {1}입니다.",
  ],
  mine: ["Keep mine", "내 값 유지"],
  currencyChanged: [
    "Not saved: the currency has just become {0}. Check the amounts.",
    "저장하지 않았습니다. 방금 통화가 {0}(으)로 바뀌었습니다. 금액을 확인해 주세요.",
  ],
  theirs: ["Take theirs", "바뀐 값 사용"],
  empty: ["nothing", "없음"],
  unsaved: ["Not saved yet", "저장하지 않음"],
  discard: ["Discard", "되돌리기"],
  deletedPool: ["A deleted pool (empty it to save)", "삭제된 공유 재고 (비우면 저장 가능)"],
  deletedReward: ["A deleted reward", "삭제된 리워드"],
  units: ["{0}: units each", "{0}: 개당 사용량"],
});

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("../../common/view.js").View} View */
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
 * @param {Draft} draft
 * @param {string} name
 * @param {string} classes
 * @param {View} input
 * @param {(id: string) => string} [nameOf]
 */
function guarded(draft, name, classes, input, nameOf) {
  const typedIn = draft.fields[name]?.typedIn;
  const [theirs, mine] = [draft.current[name], draft.value(name)].map((value) =>
    readable(name, value, draft.money, nameOf),
  );
  return h(
    `div.stack.field${classes}`,
    { key: name },
    input,
    typedIn &&
      typedIn !== draft.money.currency &&
      h("p.note.warn.retyped", { role: "status" }, t("otherCurrency", typedIn, mine)),
    draft.inConflict(name) &&
      h(
        "div.note.warn.stack.conflict",
        { role: "alert" },
        t("conflict", theirs, mine),
        h(
          "div.row",
          {},
          button(t("mine"), () => draft.settle(name, true), ".small"),
          button(t("theirs"), () => draft.settle(name, false), ".small"),
        ),
      ),
  );
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {Kind} kind
 * @param {{hint?: string} & Record<string, unknown>} [more]
 */
export function field(draft, name, kind, { hint, ...more } = {}) {
  const unit = kind === "money" ? 10 ** draft.money.currencyDigits : 1;
  const numeric = kind === "money" || kind === "count";
  const stored = draft.current[name] ?? null;
  const shown =
    stored === null ? "" : kind === "time" ? forLocalInput(stored) : numeric ? String(stored / unit) : stored;
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target: { value } }) =>
    draft.edit(
      name,
      value,
      value === ""
        ? null
        : kind === "time"
          ? new Date(value).toJSON()?.replace(".000", "")
          : numeric
            ? Number(value)
            : value,
      kind === "money" ? draft.money.currency : undefined,
    );
  const type = numeric
    ? { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER / unit, step: 1 / unit }
    : kind === "time"
      ? { type: "datetime-local", max: "9999-12-31T00:00" }
      : {};
  const aside = [
    kind === "money" && draft.money.currency,
    kind === "time" && Intl.DateTimeFormat().resolvedOptions().timeZone,
    hint,
  ]
    .filter(Boolean)
    .join(", ");
  return guarded(
    draft,
    name,
    kind === "long" ? ".wide" : "",
    h(
      "label",
      {},
      fieldName(name),
      aside && ` (${aside})`,
      h(kind === "long" ? "textarea" : "input", {
        name,
        value: draft.fields[name]?.typed ?? shown,
        onInput,
        ...type,
        ...more,
      }),
    ),
  );
}

/** @type {(draft: Draft, name: string, choices: [string, string][]) => View} */
export function choiceField(draft, name, choices) {
  return guarded(
    draft,
    name,
    "",
    h(
      "label",
      {},
      fieldName(name),
      select(draft.value(name) ?? "", choices, (value) => draft.edit(name, value || null), { name }),
    ),
  );
}

/** @type {(text: string, checked: boolean, set: (checked: boolean) => void, name?: string) => View} */
export function checkbox(text, checked, set, name) {
  return h("label.check", {}, h("input", { type: "checkbox", name, checked, onChange: () => set(!checked) }), text);
}

/** @type {(draft: Draft, name: string) => View} */
export function flagField(draft, name) {
  return guarded(
    draft,
    name,
    "",
    checkbox(fieldName(name), draft.value(name), (checked) => draft.edit(name, checked), name),
  );
}

/**
 * A pool that was deleted after it was typed in stays in sight, so that it can be taken out.
 * @type {(draft: Draft, existing: Pool[] | undefined) => View}
 */
export function drawsField(draft, existing) {
  /** @type {Draw[]} */
  const draws = draft.value("draws") ?? [];
  const deleted = draws.filter((draw) => existing?.every(({ poolId }) => poolId !== draw.poolId));
  const pools = [...(existing ?? []), ...deleted.map(({ poolId }) => ({ poolId, name: t("deletedPool") }))];
  const input = (/** @type {{poolId: string, name: string}} */ { poolId, name }) => {
    const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      draft.edit("draws", [
        ...draws.filter((draw) => draw.poolId !== poolId),
        ...(target.value ? [{ poolId, units: Number(target.value) }] : []),
      ]);
    return h(
      "label",
      {},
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
      draft,
      "draws",
      ".wide",
      h("fieldset.fields.draws", {}, h("legend", {}, words("draws")), pools.map(input)),
      nameOf,
    )
  );
}

/** @type {(draft: Draft, existing: Reward[] | undefined) => View} */
export function addOnField(draft, existing) {
  /** @type {string[]} */
  const mains = draft.value("addOnTo") ?? [];
  const deleted = mains.filter((id) => existing?.every(({ rewardId }) => rewardId !== id));
  const others = [...(existing ?? []), ...deleted.map((rewardId) => ({ rewardId, name: t("deletedReward") }))];
  const box = (/** @type {{rewardId: string, name: string}} */ { rewardId, name }) =>
    checkbox(name, mains.includes(rewardId), (checked) =>
      draft.edit("addOnTo", checked ? [...mains, rewardId] : mains.filter((id) => id !== rewardId)),
    );
  const nameOf = (/** @type {string} */ id) => others.find(({ rewardId }) => rewardId === id)?.name ?? id;
  return (
    others.length > 0 &&
    guarded(
      draft,
      "addOnTo",
      ".wide",
      h("fieldset.fields.mains", {}, h("legend", {}, words("addOnTo")), others.map(box)),
      nameOf,
    )
  );
}

/**
 * @param {Draft} draft
 * @param {string} text of the button that submits
 * @param {View[]} others
 */
export function formButtons(draft, text, ...others) {
  return h(
    "div.row.buttons",
    {},
    h("button.primary", {}, text),
    Object.keys(draft.edits).length > 0 && [
      button(t("discard"), () => draft.clear()),
      h("span.badge.warn", {}, t("unsaved")),
    ],
    ...others,
  );
}

/**
 * Before amounts are sent: another operator may have changed their currency since the form was drawn.
 * Answers the project's revision at which it had not.
 * @type {(draft: Draft, projectId: string) => Promise<number | undefined>}
 */
export async function requireCurrency({ money, fields }, projectId) {
  if (!Object.values(fields).some(({ typedIn }) => typedIn)) return;
  const { currency, revision } = await api("GET", `/internal/projects/${projectId}`);
  if (currency === money.currency) return revision;
  await readAgain();
  throw new Declined(t("currencyChanged", currency));
}

/** @param {Parameters<typeof act>[0]} action */
export function submit(action) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    act(action);
  };
}
