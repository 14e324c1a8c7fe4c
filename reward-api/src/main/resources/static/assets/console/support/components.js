// What the screens are built from.
import { ask } from "../../common/dialog.js";
import { h, labelled } from "../../common/view.js";
import { failureOf } from "./data.js";
import { words } from "./messages.js";
import { explain } from "./refusals.js";

/**
 * @param {string} title
 * @param {[string, string][]} above each an address and its name
 * @param {[string, string][]} tabs
 * @param {View[]} beside
 */
export function heading(title, above = [], tabs = [], ...beside) {
  document.title = `${title} · Reward Stock`;
  const current = (/** @type {string} */ href) =>
    href === location.hash.replace(/\?.*/, "") || href === location.hash ? "page" : undefined;
  return h(
    "div.heading",
    {},
    h(
      "p.row.crumbs",
      {},
      above.map(([href, name]) => h("a", { href }, `‹ ${name}`)),
    ),
    h("div.row.title", {}, h("h1", { tabIndex: -1 }, title), ...beside),
    tabs.length > 0 &&
      h(
        "nav.row.tabs",
        { "aria-label": title },
        tabs.map(([href, name]) => h("a.button", { href, "aria-current": current(href) }, name)),
      ),
  );
}

/** @type {(id: string, ...content: View[]) => View} */
export function panel(id, ...content) {
  return h("section.card.stack", { id }, ...content);
}

/** @type {(title: string, ...actions: View[]) => View} */
export function titleRow(title, ...actions) {
  return h("div.spread", {}, h("h2", {}, title), ...actions);
}

/** @type {(title: string, ...content: View[]) => View} */
export function card(title, ...content) {
  return h("section.card.stack", {}, h("h2", {}, title), ...content);
}

/**
 * On a phone each row becomes a block, with the headers beside its cells.
 * @param {string[]} headers
 * @param {View[][]} rows
 */
export function table(headers, rows) {
  if (rows.length === 0) return h("p.soft", {}, words("none"));
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headers.map((header) => h("th", { scope: "col" }, header)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell, i) => h("td", { "data-header": headers[i] }, h("div", {}, cell))),
        ),
      ),
    ),
  );
}

/** @param {[string, string, string][]} all each an id, a name and a value */
export function figures(all) {
  return h(
    "dl.counts",
    {},
    all.map(([id, name, value]) => h("div", {}, h("dt.soft", {}, name), h("dd.figure", { id }, value))),
  );
}

/**
 * In place of what has not been read yet, or cannot be.
 * @param {string} path
 */
export function awaited(path) {
  const failure = failureOf(path);
  return failure ? h("p.note.bad", { role: "alert" }, explain(failure)) : h("p.soft", {}, words("loading"));
}

/** @param {Record<string, string | null | undefined>} values those that are empty are left out */
export function query(values) {
  return new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value.trim()]] : [])));
}

/**
 * A link to an export, with its times in the browser's zone.
 * @type {(text: string, path: string, filter?: Parameters<typeof query>[0], more?: object) => View}
 */
export function exportLink(text, path, filter = {}, more = {}) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return h("a.button", { href: `/console/${path}?${query({ ...filter, timeZone })}`, download: "", ...more }, text);
}

/** @param {string} fundingId */
export function reservationLink(fundingId) {
  return h("a.id", { href: `#/reservations/${fundingId}` }, fundingId.slice(0, 8));
}

/** @param {string} name */
export function sureToDelete(name) {
  return ask(words("sureToDelete", name), words("delete"), h("p", {}, words("final")), ".danger");
}

/**
 * For what reaches many people and cannot be undone, the operator types its name.
 * @type {(question: string, yes: string, name: string, consequences: View) => Promise<object | null>}
 */
export function sureByName(question, yes, name, consequences) {
  const plain = name.replace(/\s+/g, " ").normalize();
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.setCustomValidity(target.value.trim().normalize() === plain ? "" : words("typeName", plain));
  return ask(
    question,
    yes,
    [
      consequences,
      h("p", {}, h("strong", {}, words("final"))),
      labelled(words("typeName", plain), h("input", { required: true, autocomplete: "off", onInput })),
    ],
    ".danger",
  );
}
