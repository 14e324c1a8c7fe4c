import { h } from "../common/view.js";
import { act, state } from "./state.js";

/** @typedef {"text" | "long" | "count" | "money" | "time"} Kind */

/** @param {string} time */
function forLocalInput(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace(/:00$/, "");
}

/**
 * A labelled input that knows how to turn its value to and from the API's.
 * @param {string} name
 * @param {string} label
 * @param {Kind} kind
 * @param {string | number | null | undefined} value
 * @param {Record<string, unknown>} [more]
 */
export function field(name, label, kind, value, more = {}) {
  const unit = kind === "money" ? 10 ** state.settings.currencyDigits : 1;
  const shown =
    value === null || value === undefined
      ? ""
      : kind === "time"
        ? forLocalInput(String(value))
        : typeof value === "number"
          ? String(value / unit)
          : value;
  const number = { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER / unit, step: 1 / unit };
  const type = { text: {}, long: { rows: 2 }, count: number, money: number, time: { type: "datetime-local", step: 1 } }[
    kind
  ];
  return h(
    kind === "long" ? "label.wide" : "label",
    {},
    label,
    h(kind === "long" ? "textarea" : "input", { name, defaultValue: shown, "data-kind": kind, ...type, ...more }),
  );
}

/** @param {HTMLInputElement} input */
function valueOf({ value, dataset: { kind } }) {
  if (value === "") return null;
  if (kind === "time") return new Date(value).toISOString();
  if (kind === "money") return Math.round(Number(value) * 10 ** state.settings.currencyDigits);
  return kind === "count" ? Number(value) : value;
}

/**
 * A form's submit handler. The action gets all the values, and those alone that were edited, so that saving a stale
 * form does not undo another operator's change.
 * @param {(all: Record<string, any>, edited: Record<string, any>) => Promise<unknown>} action
 */
export function submit(action) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const inputs = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))];
    const values = (/** @type {HTMLInputElement[]} */ some) =>
      Object.fromEntries(some.map((input) => [input.name, valueOf(input)]));
    act(() => action(values(inputs), values(inputs.filter((input) => input.value !== input.defaultValue)))).finally(
      () => (form.ariaBusy = null),
    );
  };
}
