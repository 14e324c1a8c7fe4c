import { Refused } from "../common/http.js";
import { localTime, price, translator } from "../common/language.js";
import { badge, button, h, statusName } from "../common/view.js";
import { field, submit } from "./forms.js";
import { t } from "./messages.js";
import { act, api, state } from "./state.js";

const STATUSES = /** @type {const} */ ([
  "PENDING",
  "CONFIRMED",
  "WAITING",
  "QUEUED",
  "EXPIRED",
  "RESTORED",
  "REJECTED",
]);

/** @type {Record<string, [string, string]>} */
const EVENTS = {
  WAITING: ["Joined the waiting room", "대기열 참여"],
  QUEUED: ["Queued", "접수"],
  RESERVED: ["Reserved", "선점"],
  CHANGED: ["Changed", "변경"],
  EXTENDED: ["Extended", "연장"],
  CONFIRMED: ["Confirmed", "확정"],
  RESTORED: ["Restored", "반환"],
  EXPIRED: ["Expired", "만료"],
  REJECTED: ["Rejected", "거절"],
};
const eventName = translator(EVENTS);

/** @type {{round: number, filter: Record<string, string>, items: Reservation[] | null, next: string | null, open: Reservation | null}} */
const found = { round: -1, filter: {}, items: null, next: null, open: null };

/**
 * @param {Record<string, string>} filter
 * @param {string | null} after
 */
async function list(filter, after) {
  const { items, next } = await api(
    "GET",
    `/reservations?${new URLSearchParams({ ...filter, limit: "20", ...(after && { after }) })}`,
  );
  Object.assign(found, { filter, next, items: [...((after && found.items) || []), ...items] });
}

/** @param {string} fundingId */
async function open(fundingId) {
  /** @type {Reservation} */
  const reservation = await api("GET", `/reservations/${encodeURIComponent(fundingId)}`);
  found.open = reservation;
  found.items = found.items?.map((each) => (each.fundingId === reservation.fundingId ? reservation : each)) ?? null;
}

/**
 * An id is looked for in every reward, first as a funding and then as a user.
 * @param {string} rewardId
 * @param {{id?: string, status?: string}} wanted
 */
async function search(rewardId, { id, status }) {
  Object.assign(found, { open: null, items: null, next: null });
  const byStatus = status ? { status } : undefined;
  if (!id?.trim()) return list({ rewardId, ...byStatus }, null);
  return open(id.trim()).catch((failure) => {
    if (failure instanceof Refused && failure.status === 404) return list({ userId: id.trim(), ...byStatus }, null);
    throw failure;
  });
}

/** @param {Reward} reward */
export function reservationsTab({ rewardId }) {
  if (found.round !== state.formRound) {
    Object.assign(found, { round: state.formRound, open: null, items: null, next: null });
    queueMicrotask(() => act(() => search(rewardId, {})));
  }
  return h(
    "section.card.stack",
    {},
    h(
      "form.row",
      { onSubmit: submit((all) => search(rewardId, all)) },
      field("id", t("search"), "text", ""),
      h(
        "label",
        {},
        t("status"),
        h(
          "select",
          { name: "status" },
          h("option", { value: "" }, t("any")),
          STATUSES.map((value) => h("option", { value }, statusName(value))),
        ),
      ),
      h("button.primary", {}, t("find")),
    ),
    found.open && detail(found.open),
    found.items &&
      (found.items.length === 0
        ? h("p.soft", {}, t("none"))
        : h(
            "div.scroll",
            {},
            h(
              "table",
              {},
              h(
                "tr",
                {},
                [t("funding"), t("status"), t("items"), t("amount")].map((title) => h("th", {}, title)),
              ),
              found.items.map((each) =>
                h(
                  "tr",
                  { key: each.fundingId },
                  h(
                    "td",
                    {},
                    button(`${each.fundingId.slice(0, 8)}…`, () => act(() => open(each.fundingId)), ".small"),
                  ),
                  h("td", {}, badge(each.status)),
                  h("td", {}, itemsOf(each)),
                  h("td.figure", {}, price(each.totalAmount, state.settings)),
                ),
              ),
            ),
          )),
    found.next &&
      h(
        "div",
        {},
        button(t("more"), () => act(() => list(found.filter, found.next)), ".small"),
      ),
  );
}

/** @param {Reservation} reservation */
function itemsOf({ reservedItems }) {
  return reservedItems
    .map(({ rewardId, optionId, quantity, seats }) => {
      const reward = state.rewards.find((each) => each.rewardId === rewardId);
      const which = seats?.join(", ") ?? reward?.options.find((option) => option.optionId === optionId)?.name;
      return `${reward?.name ?? rewardId} × ${quantity}${which ? ` (${which})` : ""}`;
    })
    .join("; ");
}

/** @param {Reservation} reservation */
function detail(reservation) {
  const { fundingId, userId, status, refusal, history = [] } = reservation;
  const restore = async () => {
    await api("POST", `/rewards/restore-stock/${fundingId}`, undefined, { "X-User-Id": userId });
    await open(fundingId);
  };
  return h(
    "div.note.stack",
    { id: "reservation" },
    h("div.spread", {}, h("h2", {}, itemsOf(reservation)), badge(status)),
    h("p.soft", {}, `${t("funding")} `, h("code", {}, fundingId), h("br"), `${t("user")} `, h("code", {}, userId)),
    refusal && h("p", {}, refusal.detail),
    h(
      "ol",
      {},
      history.map(({ type, at }) =>
        h("li", {}, h("strong", {}, type in EVENTS ? eventName(type) : type), " ", h("span.soft", {}, localTime(at))),
      ),
    ),
    status !== "RESTORED" &&
      h(
        "div",
        {},
        button(t("restore"), () => confirm(t("sureToRestore")) && act(restore), ".danger"),
      ),
  );
}
