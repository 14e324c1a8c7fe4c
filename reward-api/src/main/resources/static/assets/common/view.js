// The one place that names the view library. It sets text as text, so no page ever builds HTML from a string.
import { Component, h as element, render } from "/webjars/preact/dist/preact.module.js";
import { language, translator } from "./language.js";
import { stateName } from "./states.js";

/** @typedef {{kind: "good" | "warn" | "bad", text: string}} Notice */

export { Component, element, render };

const t = translator({ dismiss: ["OK", "확인"] });

/**
 * An element, named like a selector: h("p.soft", {}, "text").
 * @param {string} selector
 * @param {Record<string, unknown>} [properties]
 * @param {View[]} children
 * @returns {View}
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return element(tag, { class: classes.join(" ") || undefined, ...properties }, ...children);
}

/**
 * Focus whose element has gone moves to the one that has its id now, or else the nearest around it, and not to the top of the page.
 * @param {View} page
 */
export function show(page) {
  document.documentElement.lang = language;
  const around = [];
  for (let each = document.activeElement; each && each !== document.body; each = each.parentElement) around.push(each);
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
  const survivor = document.getElementById(around[0]?.id) ?? around.find((each) => each.isConnected);
  if (survivor instanceof HTMLElement && document.activeElement === document.body) {
    if (!survivor.matches("a, button, input, select, textarea, [tabindex]")) survivor.tabIndex = -1;
    survivor.focus({ preventScroll: true });
  }
}

/** @param {View[]} children side by side, each as wide as it needs */
export function row(...children) {
  return h("div.row", {}, ...children);
}

/** @param {View[]} children in as many columns as fit */
export function fieldGroup(...children) {
  return h("div.fields", {}, ...children);
}

/** @param {View[]} children a text, and the control that it names */
export function labelled(...children) {
  return h("label", {}, ...children);
}

/** @param {View[]} children */
export function topBar(...children) {
  return h(
    "header.top",
    {},
    h("span.brand", {}, h("img", { src: "/assets/icon.svg", alt: "", width: 26, height: 26 }), "Reward Stock"),
    ...children,
  );
}

/** @param {Parameters<typeof stateName>[0]} status */
export function badge(status) {
  return h(`span.badge.${status}`, {}, stateName(status));
}

/** @param {Reservation} reservation */
export function reservationBadge({ status, addedTo }) {
  return badge(addedTo ? "ADDED" : status);
}

/** @param {Reward} reward */
export function rewardBadge({ ending, status }) {
  return badge(ending?.outcome ?? status);
}

/**
 * The second click of a double click does nothing: by then another button may stand where this one did.
 * @param {View} text
 * @param {() => unknown} action
 * @param {string} [classes]
 * @param {Record<string, unknown>} [more]
 */
export function button(text, action, classes = "", more = {}) {
  const onClick = (/** @type {MouseEvent} */ event) => event.detail < 2 && !more["aria-disabled"] && action();
  return h(`button${classes}`, { type: "button", onClick, ...more }, text);
}

/**
 * @param {string} value
 * @param {[string, string, boolean?][]} choices each a value, its text, and whether it is disabled
 * @param {(value: string) => unknown} choose
 * @param {Record<string, unknown>} [more]
 */
export function select(value, choices, choose, more = {}) {
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value);
  return h(
    "select",
    { value, onChange, ...more },
    choices.map(([each, text, disabled]) => h("option", { value: each, disabled }, text)),
  );
}

/**
 * The region is always there, so that screen readers announce what appears in it.
 * @param {Notice | null} notice
 * @param {() => void} dismiss
 */
export function notices(notice, dismiss) {
  return h(
    "div.notices",
    { role: "status" },
    notice && h(`p.note.${notice.kind}`, {}, notice.text, button(t("dismiss"), dismiss, ".small")),
  );
}
