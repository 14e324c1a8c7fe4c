import { explain } from "./refusals.js";

/** What every screen shares. Change it, then call redraw. */
export const state = {
  settings: {
    currency: "KRW",
    digits: /** @type {Record<string, number>} */ ({}),
    currencies: /** @type {string[]} */ ([]),
    signedIn: false,
    kafka: false,
    actor: "",
    scopes: /** @type {string[]} */ ([]),
    projectIds: /** @type {string[] | null} */ (null),
  },
  /** @type {import("../../common/view.js").Notice | null} */
  notice: null,
  sessionEnded: false,
};

/**
 * Whether the operator's key lets them. To administer is to manage the installation, and not only some projects.
 * @param {"redeem" | "sell" | "override" | "manage" | "administer"} what
 */
export function may(what) {
  const { scopes, projectIds } = state.settings;
  return what === "administer" ? scopes.includes("manage") && !projectIds : scopes.includes(what);
}

export const changes = new EventTarget();

export function redraw() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {import("../../common/view.js").Notice | null} notice */
export function tell(notice) {
  state.notice = notice;
  redraw();
}

let acting = false;

/**
 * Something that the operator asked for, and must hear about if it fails. A second press while it runs does nothing.
 * @param {() => Promise<string | void>} action may answer what to say of its success
 */
export async function act(action) {
  if (acting) return;
  acting = true;
  document.body.ariaBusy = "true";
  try {
    tell(null);
    const text = await action();
    if (text) {
      const notice = (state.notice = { kind: "good", text });
      setTimeout(() => state.notice === notice && tell(null), 5000);
    }
  } catch (failure) {
    state.notice = { kind: "bad", text: explain(failure) };
  } finally {
    acting = false;
    document.body.ariaBusy = null;
    redraw();
    // What needs an answer may be far from the button that was pressed.
    requestAnimationFrame(() => {
      /** @type {HTMLElement | null} */ (document.querySelector(".conflict button, .unanswered button"))?.focus();
    });
  }
}

/**
 * @param {{currency: string}} project
 * @returns {Money}
 */
export function moneyOf({ currency }) {
  return { currency, currencyDigits: state.settings.digits[currency] ?? 0 };
}

/**
 * Goes to another screen, keeping the notice that is about to be shown.
 * @param {string} address
 */
export function go(address) {
  history.pushState(null, "", address);
  redraw();
}
