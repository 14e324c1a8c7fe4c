// Every form of the console. It follows the server until it is touched, and from then on only its operator changes it.
// What has been typed outlives a change of screen, a reload and a session.
import { Declined, Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { stored } from "../../common/stored.js";
import { button, h, row } from "../../common/view.js";
import { readAgain } from "../support/data.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { act, moneyOf, redraw } from "../support/state.js";

const t = translator({
  conflict: [
    "Not saved: someone has changed a field that you edited. Choose which value stays.",
    "저장하지 않았습니다. 수정 중인 항목을 다른 사람이 바꿨습니다. 어느 값을 남길지 선택해 주세요.",
  ],
  currencyChanged: [
    "Not saved: the currency has just become {0}. Check the amounts.",
    "저장하지 않았습니다. 방금 통화가 {0}(으)로 바뀌었습니다. 금액을 확인해 주세요.",
  ],
  unanswered: [
    "This had no answer, and may have worked. Trying again sends the same request, so it happens only once.",
    "응답을 받지 못해 처리 여부를 알 수 없습니다. 다시 시도하면 같은 요청을 보내므로 한 번만 처리됩니다.",
  ],
  again: ["Try again", "다시 시도"],
});

const MOST_RESENDS = 3;

/**
 * @typedef {Record<string, any>} Values
 * @typedef {object} Touched
 * @property {Values} filled What the form was filled from.
 * @property {Money} money
 * @property {Record<string, {text: any, value: any, amount?: boolean}>} typed Each as it is shown, and as the API takes it.
 * @property {Values} [theirs] Someone else's values for fields that were edited here.
 * @property {{name: string, calls: Call[]}} [unanswered]
 *
 * @typedef {object} Request
 * @property {() => Promise<Call[] | null | undefined>} build Asks what it needs to. With no calls, nothing is sent.
 * @property {(answer: any) => string | void} [done] May answer what to say. The answer is missing if an earlier try had it.
 * @property {(calls: Call[], retried: boolean) => Promise<Call[] | null>} [overtaken] Asked when the revision is out of date.
 *   Answers the calls to send instead, none if there is nothing left to do, or null to refuse.
 */
const storage = stored("sessionStorage", "forms", /** @type {Record<string, Touched>} */ ({}));
let touched = storage.get();
let sending = "";

function keep() {
  const hasFile = (/** @type {Touched} */ { unanswered }) =>
    unanswered?.calls.some(([, , body]) => body instanceof Blob);
  storage.set(Object.fromEntries(Object.entries(touched).filter(([, each]) => !hasFile(each))));
  redraw();
}

/** @type {(one: unknown, other: unknown) => boolean} */
export function same(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

export function forgetForms() {
  touched = {};
  keep();
}

/**
 * The records, followed by those that someone has deleted while their form was being edited.
 * @template {Values} R
 * @param {R[]} records
 * @param {(record: R) => string} keyOf
 * @returns {R[]}
 */
export function withEdited(records, keyOf) {
  const keys = records.map(keyOf);
  return records.concat(
    Object.entries(touched).flatMap(([key, each]) => {
      const filled = /** @type {R} */ (each.filled);
      return key === keyOf(filled) && !keys.includes(key) ? [filled] : [];
    }),
  );
}

export class Form {
  /** @type {Record<string, () => void>} */
  #requests = {};

  /**
   * @param {string} key
   * @param {Values} current as the server has it now
   * @param {Money} [money]
   */
  constructor(key, current, money = { currency: "KRW", currencyDigits: 0 }) {
    this.key = key;
    /** @type {Touched} */
    this.state = touched[key] ?? { filled: current, money, typed: {} };
    const focus = document.activeElement;
    if (focus?.matches("input, textarea, select") && focus.closest("form")?.dataset.key === key)
      touched[key] = this.state;
    else if (!this.edited && !this.state.unanswered) {
      delete touched[key];
      this.state = { filled: current, money, typed: {} };
    }
  }

  /** @param {string} name */
  value(name) {
    const { typed, filled, money } = this.state;
    if (!(name in typed)) return filled[name];
    const { value, amount } = typed[name];
    return amount && value !== null ? Math.round(value * 10 ** money.currencyDigits) : value;
  }

  /** A value that was typed and then put back is no edit. */
  get edits() {
    const names = Object.keys(this.state.typed).filter((name) => !same(this.value(name), this.state.filled[name]));
    return Object.fromEntries(names.map((name) => [name, this.value(name)]));
  }

  get edited() {
    return Object.keys(this.edits).length > 0;
  }

  get locked() {
    return Boolean(this.state.unanswered) && sending !== this.key;
  }

  /**
   * @param {string} name
   * @param {unknown} text
   * @param {unknown} [value]
   * @param {boolean} [amount] whether the value is in whole units of the form's currency
   */
  edit(name, text, value = text, amount = false) {
    if (!this.state.unanswered) this.state.typed[name] = { text, value, amount };
    this.#store();
  }

  #store() {
    touched[this.key] = this.state;
    keep();
  }

  clear() {
    delete touched[this.key];
    keep();
  }

  /** @type {(name: string, keepMine: boolean) => void} */
  resolve(name, keepMine) {
    const { [name]: theirs, ...others } = this.state.theirs ?? {};
    Object.assign(this.state, { filled: { ...this.state.filled, [name]: theirs }, theirs: others });
    if (!keepMine) delete this.state.typed[name];
    this.#store();
  }

  /**
   * Throws if someone has given an edited field another value, and shows both.
   * @param {Values} current
   */
  requireNoConflict(current) {
    const names = Object.keys(this.edits).filter(
      (name) => !same(current[name], this.state.filled[name]) && !same(current[name], this.value(name)),
    );
    if (names.length === 0) return;
    this.state.theirs = Object.fromEntries(names.map((name) => [name, current[name] ?? null]));
    this.#store();
    throw new Declined(t("conflict"));
  }

  /**
   * Throws if amounts were typed in a currency that the project no longer has. Answers the project's revision.
   * @param {string} projectId
   */
  async requireCurrency(projectId) {
    const project = await api("GET", `/internal/projects/${projectId}`);
    if (project.currency === this.state.money.currency || !Object.values(this.state.typed).some(({ amount }) => amount))
      return project.revision;
    this.state.money = moneyOf(project);
    this.#store();
    throw new Declined(t("currencyChanged", project.currency));
  }

  /**
   * Answers the action for a button. Name every request at each drawing, since "Try again" finds it by that name.
   * @param {string} name
   * @param {Request} request
   */
  request(name, request) {
    return (this.#requests[name] = () => act(() => this.#send(name, request)));
  }

  /**
   * The request that saves the edits at the revision that the form was filled from, or at a later one that changed other fields.
   * @param {() => Promise<Values>} read
   * @param {(record: Values, edits: Values) => Call} write
   * @param {() => Promise<unknown>} [agreed]
   */
  saving(read, write, agreed = async () => true) {
    return this.request("save", {
      build: async () => {
        if (!this.edited) throw new Declined(words("unchanged"));
        return (await agreed()) ? [write(this.state.filled, this.edits)] : null;
      },
      overtaken: async () => {
        const current = await read();
        this.requireNoConflict(current);
        const saved = Object.entries(this.edits).every(([name, value]) => same(current[name], value));
        return saved ? [] : [write(current, this.edits)];
      },
      done: () => words("saved"),
    });
  }

  /** @type {(name: string, request: Request) => Promise<string | void>} */
  async #send(name, { build, done, overtaken }) {
    const retried = Boolean(this.state.unanswered);
    let calls = this.state.unanswered?.calls ?? (await build());
    if (!calls) return;
    let answer;
    sending = this.key;
    try {
      for (let resends = 0; ; resends++) {
        this.state.unanswered = { name, calls };
        this.#store();
        try {
          for (const [method, path, body, headers, patience] of calls)
            answer = await api(method, path, body ?? undefined, headers ?? undefined, patience ?? undefined);
          break;
        } catch (failure) {
          if (!(failure instanceof Refused)) throw failure;
          if (retried && calls[0][0] === "DELETE" && failure.status === 404) break;
          calls =
            failure.code.endsWith("_CHANGED") && resends < MOST_RESENDS ? await overtaken?.(calls, retried) : null;
          if (!calls) throw failure;
        }
      }
    } catch (failure) {
      // The form itself says that there was no answer.
      if (failure instanceof Refused && (failure.undecided || failure.status === 401)) return;
      delete this.state.unanswered;
      keep();
      throw failure;
    } finally {
      await readAgain();
      sending = "";
    }
    this.clear();
    return done?.(answer);
  }

  /**
   * While a request has had no answer, it offers only to send that again or to start afresh.
   * @param {string} classes
   * @param {string | undefined} id
   * @param {() => unknown} submit
   * @param {View[]} content
   */
  view(classes, id, submit, ...content) {
    const onSubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      submit();
    };
    return h(
      `form${classes}`,
      { id, key: this.key, "data-key": this.key, onSubmit },
      h("fieldset.inputs", { disabled: this.locked }, ...content),
      this.locked &&
        h(
          "div.note.warn.stack.wide.unanswered",
          { role: "status" },
          t("unanswered"),
          row(
            button(t("again"), this.#requests[String(this.state.unanswered?.name)], ".primary"),
            button(words("discard"), () => this.clear()),
          ),
        ),
    );
  }
}
