// The list of reservations. Its filters and its page are in the address.
import { localTime, translator } from "../../common/language.js";
import { stateName } from "../../common/states.js";
import { badge, h } from "../../common/view.js";
import { Draft } from "../form/drafts.js";
import { checkbox, choiceField, field, submit, WHOLE_ID } from "../form/forms.js";
import { useProjects, useRewards } from "../projects/projects.js";
import { erasureCard } from "../projects/removal.js";
import { labelOf, useHall } from "../seats/seats.js";
import { awaited, heading, table } from "../shared/components.js";
import { use } from "../shared/data.js";
import { itemList } from "../shared/items.js";
import { projectName, words } from "../shared/messages.js";
import { projectPicker } from "../shared/picker.js";
import { go, may, tell } from "../shared/state.js";

const t = translator({
  any: ["Any", "전체"],
  filter: ["Filter", "적용"],
  find: ["Find", "찾기"],
  start: ["or its first characters", "앞 몇 글자만도 가능"],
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

/** @param {Record<string, string | null | undefined>} values */
function query(values) {
  return new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value.trim()]] : [])));
}

/** @param {URLSearchParams} address */
export function reservationsScreen(address) {
  const filter = Object.fromEntries(FILTERS.map((name) => [name, address.get(name)]));
  const id = address.get("id");
  const path = id
    ? `/console/reservations?${query({ id })}`
    : `/internal/reservations?${query({ ...filter, after: address.get("after"), order: "newest", limit: "25" })}`;
  /** @type {{items: Reservation[], next: string | null} | undefined} */
  const page = use(path, 4000);
  const project = useProjects()?.find(({ projectId }) => projectId === filter.projectId);
  const search = new Draft(`reservation search ${id}`, { id });
  const find = submit(async () => {
    go(`#/reservations?${query({ id: search.value("id")?.replace("…", "") })}`);
    search.clear();
  });
  return [
    heading(words("reservations"), project ? [[`#/projects/${project.projectId}`, projectName(project)]] : []),
    h(
      "section.card.stack",
      {},
      h(
        "form.row",
        { id: "find", onSubmit: find },
        field(search, "id", "text", { type: "search", hint: t("start") }),
        h("button", {}, t("find")),
      ),
      !id && filterForm(filter),
    ),
    h(
      "section.card.stack",
      { id: "found" },
      page
        ? table(
            [t("funding"), words("when"), words("status"), t("user"), words("items")],
            page.items.map((each) => [
              [
                h("a.id", { href: `#/reservations/${each.fundingId}` }, each.fundingId.slice(0, 8)),
                each.reference && h("p.soft", {}, each.reference),
              ],
              localTime(each.createdAt),
              badge(each.status),
              h("a.id", { href: `#/reservations?userId=${each.userId}` }, each.userId.slice(0, 8)),
              itemList(each.reservedItems),
            ]),
          )
        : awaited(path),
      page?.next &&
        h("div", {}, h("a.button", { href: `#/reservations?${query({ ...filter, after: page.next })}` }, t("older"))),
    ),
    may("administer") && erasureCard(filter.userId),
  ];
}

/**
 * A choice applies at once, and typed text when it is sent. The export is always what the form says.
 * @param {Record<string, string | null>} filter
 */
function filterForm(filter) {
  const draft = new Draft(`filter ${query(filter)}`, filter);
  const projectId = draft.value("projectId");
  const rewards = projectId ? useRewards(projectId) : [];
  const reward = rewards?.find(({ rewardId }) => rewardId === draft.value("rewardId"));
  const hall = reward?.seatPlanId && draft.value("seat") ? useHall(reward, 600_000) : undefined;
  const wanted = () => {
    const now = { ...filter, ...draft.edits };
    const rewardId = now.projectId === filter.projectId ? now.rewardId : null;
    return {
      ...now,
      rewardId,
      seat: rewardId && rewardId === filter.rewardId && now.seat ? labelOf(hall, now.seat) : null,
    };
  };
  const apply = () => {
    go(`#/reservations?${query(wanted())}`);
    draft.clear();
  };
  const requireWholeId = (/** @type {MouseEvent} */ event) => {
    if (new RegExp(`^(${WHOLE_ID})?$`).test(draft.value("userId") ?? "")) return;
    event.preventDefault();
    tell({ kind: "bad", text: t("wholeId") });
  };
  const onChange = (/** @type {{target: HTMLElement}} */ { target }) =>
    target.matches("select, [type=checkbox]") && apply();
  /** @type {(name: string, choices: [string, string][]) => import("../../common/view.js").View} */
  const anyOr = (name, choices) => choiceField(draft, name, [["", t("any")], ...choices]);
  const flag = (/** @type {"confirmed" | "unredeemed"} */ name) =>
    checkbox(words(name), Boolean(draft.value(name)), (checked) => draft.edit(name, checked ? "true" : null), name);
  return h(
    "form.fields",
    { id: "filter", onChange, onSubmit: submit(async () => apply()) },
    projectPicker(words("projectId"), t("any"), projectId ?? "", (id) => draft.edit("projectId", id || null)),
    projectId &&
      anyOr(
        "rewardId",
        (rewards ?? []).map(({ rewardId, name }) => [rewardId, name]),
      ),
    reward?.seatPlanId && field(draft, "seat", "text"),
    anyOr(
      "status",
      STATUSES.map((status) => [status, stateName(status)]),
    ),
    field(draft, "userId", "text", { pattern: WHOLE_ID, title: t("wholeId") }),
    field(draft, "reference", "text", { maxLength: 200 }),
    field(draft, "createdFrom", "time"),
    field(draft, "createdBefore", "time"),
    h("div.row.wide.flags", {}, flag("confirmed"), flag("unredeemed")),
    h(
      "div.row.wide",
      {},
      h("button.primary", {}, t("filter")),
      h(
        "a.button",
        {
          href: `/console/reservations.csv?${query({ ...wanted(), order: "newest" })}`,
          download: "",
          onClick: requireWholeId,
        },
        t("export"),
      ),
    ),
  );
}
