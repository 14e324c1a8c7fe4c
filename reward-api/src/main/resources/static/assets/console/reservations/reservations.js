// The list of reservations. Its filters and its page are in the address.
import { localTime, translator } from "../../common/language.js";
import { stateName } from "../../common/states.js";
import { h, reservationBadge, row } from "../../common/view.js";
import { backwards, checkbox, choiceField, field, WHOLE_ID } from "../form/fields.js";
import { Form } from "../form/form.js";
import { useProjects, useRewards } from "../projects/projects.js";
import { erasureCard } from "../projects/removal.js";
import { labelOf, useHall } from "../seats/seats.js";
import { awaited, exportLink, heading, panel, query, reservationLink, table } from "../support/components.js";
import { use } from "../support/data.js";
import { itemList } from "../support/items.js";
import { projectName, words } from "../support/messages.js";
import { projectPicker } from "../support/picker.js";
import { go, may, tell } from "../support/state.js";

const t = translator({
  filter: ["Filter", "적용"],
  find: ["Find", "찾기"],
  start: [
    "an id's start will do; choose a project to search by part of a name",
    "ID는 앞부분만도 가능, 이름 일부로 찾으려면 프로젝트 선택",
  ],
  clear: ["Back to the list", "목록으로"],
  export: ["Export as CSV", "이 조건으로 CSV 내보내기"],
  wholeId: [
    "This filter needs the whole user id. To search by its first characters, use Find.",
    "이 조건에는 전체 사용자 ID가 필요합니다. 앞부분으로 찾으려면 찾기를 이용해 주세요.",
  ],
  older: ["Older", "이전 예약"],
  funding: ["Funding", "펀딩"],
  user: ["User", "사용자"],
});

const FILTERS = [
  "projectId",
  "rewardId",
  "seat",
  "status",
  "userId",
  "reference",
  "createdFrom",
  "createdBefore",
  "confirmed",
  "unredeemed",
];
const STATUSES = /** @type {const} */ ([
  "PENDING",
  "CONFIRMED",
  "WAITING",
  "QUEUED",
  "EXPIRED",
  "RESTORED",
  "REJECTED",
]);

/** @param {URLSearchParams} address */
export function reservationsScreen(address) {
  const filter = Object.fromEntries(FILTERS.map((name) => [name, address.get(name)]));
  const id = address.get("id");
  const path = id
    ? `/console/reservations?${query({ id, projectId: filter.projectId })}`
    : `/internal/reservations?${query({ ...filter, after: address.get("after"), order: "newest", limit: "25" })}`;
  /** @type {{items: Reservation[], next: string | null} | undefined} */
  const page = use(path, 4000);
  const project = useProjects()?.find(({ projectId }) => projectId === filter.projectId);
  const search = new Form(`reservation search ${id}`, { id });
  const find = () => {
    go(`#/reservations?${query({ id: search.value("id")?.replace("…", ""), projectId: filter.projectId })}`);
    search.clear();
  };
  return [
    heading(words("reservations"), project ? [[`#/projects/${project.projectId}`, projectName(project)]] : []),
    h(
      "section.card.stack",
      {},
      search.view(
        ".row",
        "find",
        find,
        field(search, "id", "text", { type: "search", maxLength: 200, hint: t("start") }),
        h("button", {}, t("find")),
      ),
      id
        ? row(h("a.button", { href: `#/reservations?${query({ projectId: filter.projectId })}` }, t("clear")))
        : filterForm(filter),
    ),
    panel(
      "found",
      page
        ? table(
            [t("funding"), words("when"), words("status"), t("user"), words("items")],
            page.items.map((each) => [
              [reservationLink(each.fundingId), each.reference && h("p.soft", {}, each.reference)],
              localTime(each.createdAt),
              reservationBadge(each),
              h("a.id", { href: `#/reservations?userId=${each.userId}` }, each.userId.slice(0, 8)),
              itemList(each.reservedItems),
            ]),
          )
        : awaited(path),
      page?.next &&
        row(h("a.button", { href: `#/reservations?${query({ ...filter, after: page.next })}` }, t("older"))),
    ),
    may("administer") && erasureCard(filter.userId),
  ];
}

/**
 * A choice applies at once, and typed text when it is sent. The export is always what the form says.
 * @param {Record<string, string | null>} filter
 */
function filterForm(filter) {
  const form = new Form(`filter ${query(filter)}`, filter);
  const projectId = form.value("projectId");
  const rewards = projectId ? useRewards(projectId) : [];
  const reward = rewards?.find(({ rewardId }) => rewardId === form.value("rewardId"));
  const hall = reward?.seatPlanId && form.value("seat") ? useHall(reward, 600_000) : undefined;
  const wanted = () => {
    const now = { ...filter, ...form.edits };
    const rewardId = now.projectId === filter.projectId ? now.rewardId : null;
    return {
      ...now,
      rewardId,
      seat: rewardId && rewardId === filter.rewardId && now.seat ? labelOf(hall, now.seat) : null,
    };
  };
  const error = backwards(form.value("createdFrom"), form.value("createdBefore"));
  const apply = () => {
    if (error) return;
    go(`#/reservations?${query(wanted())}`);
    form.clear();
  };
  const requireWholeId = (/** @type {MouseEvent} */ event) => {
    if (new RegExp(`^(${WHOLE_ID})?$`).test(form.value("userId") ?? "")) return;
    event.preventDefault();
    tell({ kind: "bad", text: t("wholeId") });
  };
  const onChange = (/** @type {{target: HTMLElement}} */ { target }) =>
    target.matches("select, [type=checkbox]") && apply();
  /** @type {(name: string, choices: [string, string][]) => View} */
  const anyOr = (name, choices) => choiceField(form, name, [["", words("any")], ...choices]);
  const flag = (/** @type {"confirmed" | "unredeemed"} */ name) =>
    checkbox(words(name), Boolean(form.value(name)), (checked) => form.edit(name, checked ? "true" : null), name);
  return h(
    "div",
    { onChange },
    form.view(
      ".fields",
      "filter",
      apply,
      projectPicker(words("projectId"), words("any"), projectId ?? "", (id) => form.edit("projectId", id || null)),
      projectId &&
        anyOr(
          "rewardId",
          (rewards ?? []).map(({ rewardId, name }) => [rewardId, name]),
        ),
      reward?.seatPlanId && field(form, "seat", "text"),
      anyOr(
        "status",
        STATUSES.map((status) => [status, stateName(status)]),
      ),
      field(form, "userId", "text", { pattern: WHOLE_ID, title: t("wholeId") }),
      field(form, "reference", "text", { maxLength: 200 }),
      field(form, "createdFrom", "time"),
      field(form, "createdBefore", "time"),
      h("div.row.wide.flags", {}, flag("confirmed"), flag("unredeemed")),
      h(
        "div.row.wide",
        {},
        h("button.primary", {}, t("filter")),
        !error &&
          exportLink(t("export"), "reservations.csv", { ...wanted(), order: "newest" }, { onClick: requireWholeId }),
      ),
      error,
    ),
  );
}
