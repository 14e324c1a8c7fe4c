// What has been typed and not saved. It outlives a change of screen, a reload and a session.
import { Declined, newId, Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { stored } from "../../common/stored.js";
import { readAgain } from "../shared/data.js";
import { redraw } from "../shared/state.js";

const t = translator({
  conflict: [
    "Not saved: someone has changed a field that you edited. Choose which value stays.",
    "저장하지 않았습니다. 수정 중인 항목을 다른 사람이 바꿨습니다. 어느 값을 남길지 선택해 주세요.",
  ],
});

/**
 * A field as it is shown, as the API takes it, and the stored value that it replaces. An amount has the currency that it was typed in.
 * @typedef {{typed: any, value: any, base: any, typedIn?: string}} Edited
 */
const drafts = stored(
  "sessionStorage",
  "drafts",
  /** @type {Record<string, {id: string, fields: Record<string, Edited>, was: Record<string, any>, unanswered?: any}>} */ ({}),
);

/** @type {(one: unknown, other: unknown) => boolean} */
export function same(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

export function forgetDrafts() {
  drafts.set({});
}

/**
 * The drafts with unsaved edits whose keys begin so, each over the values that it last saw.
 * @type {(prefix: string, money?: Money) => Draft[]}
 */
export function editedUnder(prefix, money) {
  return Object.entries(drafts.get())
    .filter(([key, { was }]) => key.startsWith(prefix) && was)
    .map(([key, { was }]) => new Draft(key, was, money))
    .filter(({ edits }) => Object.keys(edits).length > 0);
}

/** The field may be far from the button that saves. */
function showConflict() {
  const conflict = (document.activeElement?.closest("form") ?? document).querySelector(".conflict");
  conflict?.scrollIntoView({ block: "center" });
  conflict?.querySelector("button")?.focus({ preventScroll: true });
}

/** One form's edits over the stored values. A field that was not edited follows the stored one. */
export class Draft {
  /**
   * @param {string} key
   * @param {Record<string, any>} current
   * @param {Money} [money]
   */
  constructor(key, current, money = { currency: "KRW", currencyDigits: 0 }) {
    this.key = key;
    this.current = current;
    this.money = money;
  }

  /** An amount is what its text says in the currency that is shown beside it now. */
  get fields() {
    const priced = (/** @type {Edited} */ field) =>
      field.typedIn && field.typed !== ""
        ? { ...field, value: Math.round(Number(field.typed) * 10 ** this.money.currencyDigits) }
        : field;
    // A value that was typed and put back is no edit, so it gives way when someone else changes the stored one.
    const overtaken = (/** @type {string} */ name, /** @type {Edited} */ { value, base }) =>
      same(value, base) && !same(base, this.current[name]);
    return Object.fromEntries(
      Object.entries(drafts.get()[this.key]?.fields ?? {})
        .map(([name, field]) => /** @type {const} */ ([name, priced(field)]))
        .filter(([name, field]) => !overtaken(name, field)),
    );
  }

  /** For what the form creates. It stays until that has worked, so trying again makes no second one. */
  get id() {
    this.store(this.fields);
    return drafts.get()[this.key].id;
  }

  /** @param {Record<string, Edited>} fields */
  store(fields) {
    const { id = newId(), unanswered } = drafts.get()[this.key] ?? {};
    drafts.set({ ...drafts.get(), [this.key]: { id, fields, was: this.current, unanswered } });
  }

  /** What the form has sent and had no answer to. */
  get unanswered() {
    return drafts.get()[this.key]?.unanswered;
  }

  set unanswered(request) {
    this.store(this.fields);
    drafts.set({ ...drafts.get(), [this.key]: { ...drafts.get()[this.key], unanswered: request } });
  }

  /** @type {(name: string, typed: unknown, value?: unknown, typedIn?: string) => void} */
  edit(name, typed, value = typed, typedIn = undefined) {
    this.store({
      ...this.fields,
      [name]: { typed, value, typedIn, base: name in this.fields ? this.fields[name].base : this.current[name] },
    });
    redraw();
  }

  /** @type {(name: string, keepMine: boolean) => void} */
  settle(name, keepMine) {
    const { [name]: mine, ...others } = this.fields;
    this.store(keepMine ? { ...others, [name]: { ...mine, base: this.current[name] } } : others);
    redraw();
  }

  /** @param {string} name */
  value(name) {
    return name in this.fields ? this.fields[name].value : this.current[name];
  }

  /** A value that was typed and then put back is no edit. */
  get edits() {
    return Object.fromEntries(
      Object.entries(this.fields).flatMap(([name, { value, base }]) => (same(value, base) ? [] : [[name, value]])),
    );
  }

  /** @param {string} name */
  inConflict(name, current = this.current) {
    return (
      name in this.edits && ![this.fields[name].base, this.fields[name].value].some((mine) => same(mine, current[name]))
    );
  }

  /** @type {(key: string, current: Record<string, any>, fields: Record<string, Edited>) => void} */
  moveTo(key, current, fields) {
    Object.entries(fields).forEach(([name, { typed, value, typedIn }]) =>
      new Draft(key, current, this.money).edit(name, typed, value, typedIn),
    );
  }

  /** Keeps what has been typed since `sent` was taken. */
  clear(sent = this.fields) {
    const { [this.key]: draft, ...others } = drafts.get();
    drafts.set(others);
    const since = Object.entries(draft?.fields ?? {}).filter(([name, { typed }]) => !same(typed, sent[name]?.typed));
    if (since.length > 0)
      this.store(
        Object.fromEntries(since.map(([name, field]) => [name, { ...field, base: sent[name]?.value ?? field.base }])),
      );
    redraw();
  }

  /**
   * Writes the edits over what is stored now, unless someone else has changed one of the same fields.
   * @template S
   * @param {() => Promise<S>} read
   * @param {(stored: S) => Record<string, any>} valuesOf
   * @param {(stored: S, edits: Record<string, any>) => Promise<unknown>} write with the revision that was read
   */
  async save(read, valuesOf, write) {
    const sent = this.fields;
    try {
      for (let attempt = 0; ; attempt++) {
        const fresh = await read();
        if (Object.keys(this.edits).some((name) => this.inConflict(name, valuesOf(fresh))))
          throw new Declined(t("conflict"));
        try {
          await write(fresh, this.edits);
          break;
        } catch (failure) {
          if (attempt === 3 || !(failure instanceof Refused && failure.code === "REWARD_CHANGED")) throw failure;
        }
      }
    } finally {
      await readAgain();
      requestAnimationFrame(showConflict);
    }
    this.clear(sent);
  }
}
