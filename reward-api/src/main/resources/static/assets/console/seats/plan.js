// Loading a plan: each choice is tried with a dry run, and nothing is stored until the operator has seen the hall.
import { ask } from "../../common/dialog.js";
import { Refused } from "../../common/http.js";
import { language, translator } from "../../common/language.js";
import { stored } from "../../common/stored.js";
import { fieldGroup, h, labelled, row, select } from "../../common/view.js";
import { Hall, lookOf } from "../../hall/hall.js";
import { hallMap } from "../../hall/map.js";
import { checkbox } from "../form/fields.js";
import { Form, same } from "../form/form.js";
import { card } from "../support/components.js";
import { readReport } from "../support/data.js";
import { words } from "../support/messages.js";
import { explain } from "../support/refusals.js";
import { api } from "../support/session.js";
import { go, redraw } from "../support/state.js";
import { planChanges } from "./plan-changes.js";
import { columnRoles } from "./plan-columns.js";

const t = translator({
  file: ["File: CSV, Excel (.xlsx) or the pretix editor's JSON", "파일: CSV, 엑셀(.xlsx) 또는 pretix 편집기의 JSON"],
  chosen: ["Chosen: {0}", "선택한 파일: {0}"],
  encoding: ["Encoding", "인코딩"],
  rankByName: ["Rank rows by their names, not by the file's order", "파일 순서 대신 열 이름 순으로 우선순위 지정"],
  tryEncoding: [
    "Its text is not in that encoding. Korean Excel saves CP949.",
    "인코딩이 맞지 않습니다. 한글 엑셀에서 저장한 파일은 CP949를 선택하세요.",
  ],
  tryRoles: ["Check which column has which role, below.", "아래에서 각 열의 역할을 확인해 주세요."],
  atLine: ["Look at line {0} of the file.", "파일의 {0}번째 줄을 확인해 주세요."],
  preview: ["{0} seats. Nothing is stored yet", "{0}석. 아직 저장하지 않았습니다"],
  showOrder: ["Colour by best-first order: darker rows are given out first", "배정 순서로 색칠: 진한 열부터 배정"],
  order: ["Given out first: {0}. Last: {1}.", "먼저 배정: {0}. 마지막: {1}."],
  load: ["Store this plan", "이 배치 저장"],
  sure: ["Replace the plan?", "좌석 배치를 바꿀까요?"],
  replaces: [
    "Those who have a seat keep it. The old plan is not kept.",
    "이미 배정된 좌석은 유지됩니다. 이전 배치는 보관되지 않습니다.",
  ],
  loaded: ["The plan is stored.", "좌석 배치를 저장했습니다."],
});

/** @type {[string, string][]} */
const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["cp949", "CP949 (한글 Excel)"],
  ["utf-16le", "UTF-16"],
  ["windows-1252", "Windows-1252"],
  ["windows-31j", "Shift JIS"],
  ["gb18030", "GB 18030"],
];

/** @type {Record<string, string>} */
const TYPES = { xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", json: "application/json" };

/** By hall, the encoding and the query that it was last read with. */
const mappings = stored(
  "localStorage",
  "plans",
  /** @type {Record<string, {encoding: string, query: Record<string, string>}>} */ ({}),
);

/** @param {string} rewardId */
function blank(rewardId) {
  return {
    rewardId,
    /** @type {File | undefined} */ file: undefined,
    encoding: mappings.get()[rewardId]?.encoding ?? "utf-8",
    /** @type {Record<string, string>} The query: roles that are named outright, and the ranking. */
    query: mappings.get()[rewardId]?.query ?? {},
    /** @type {string[]} */ columns: [],
    /** @type {{hall: Hall, roles: Record<string, string>, ranks: Map<string, number>} | undefined} */ tried: undefined,
    /** @type {unknown} */ failure: undefined,
    showOrder: false,
    round: 0,
  };
}

let plan = blank("");

function ownType() {
  return TYPES[plan.file?.name.toLowerCase().replace(/.*\./, "") ?? ""];
}

/** @type {(more: Record<string, string>) => Call} */
function upload(more) {
  const path = `/internal/rewards/${plan.rewardId}/seats?${new URLSearchParams({ ...plan.query, ...more })}`;
  return ["PUT", path, plan.file, { "Content-Type": ownType() ?? `text/csv;charset=${plan.encoding}` }, 90_000];
}

/** @param {Partial<typeof plan>} choice */
async function tryWith(choice) {
  const mine = Object.assign(plan, choice, { tried: undefined, failure: undefined });
  const round = ++mine.round;
  mappings.set({ ...mappings.get(), [mine.rewardId]: { encoding: mine.encoding, query: mine.query } });
  redraw();
  if (!mine.file) return;
  let outcome;
  try {
    const { seats, roles, ignored } = await api(...upload({ dryRun: "true" }));
    const hall = await Hall.of(seats);
    const ranks = new Map(hall.rows.flatMap((row, rank) => row.map(({ seat }) => [seat, rank / hall.rows.length])));
    // A role that joins columns, or tests a value, is not itself a column.
    const used = Object.entries(roles).flatMap(([role, header]) =>
      role === "section" ? header.split(",") : header.replace(/:.*/, ""),
    );
    const columns = mine.columns.length > 0 ? mine.columns : [...used, ...ignored];
    outcome = { tried: { hall, roles, ranks }, columns };
  } catch (failure) {
    outcome = { failure, columns: (failure instanceof Refused && failure.columns) || mine.columns };
  }
  if (round === mine.round) Object.assign(mine, outcome);
  redraw();
}

/** @type {(name: string, value: string | undefined) => void} */
function setParameter(name, value) {
  const query = Object.fromEntries(Object.entries(plan.query).filter(([key]) => key !== name));
  tryWith({ query: value === undefined ? query : { ...query, [name]: value } });
}

/** @param {Reward} reward */
export function planScreen(reward) {
  if (plan.rewardId !== reward.rewardId) plan = blank(reward.rewardId);
  const form = new Form(`plan ${reward.rewardId}`, {});
  const store = form.request("store", storing(reward));
  // A copy, since a browser refuses to send a file that has been saved again since it was chosen.
  const onChange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const picked = target.files?.[0];
    const file = picked && new File([await picked.arrayBuffer()], picked.name);
    target.value = "";
    if (file) tryWith({ file, columns: [] });
  };
  const columns = [...new Set(plan.columns.filter(Boolean))];
  return form.view(
    ".stack",
    "plan",
    store,
    h(
      "section.card.stack",
      {},
      fieldGroup(
        h(
          "label.wide",
          {},
          t("file"),
          h("input", { name: "plan", type: "file", accept: ".csv,.tsv,.txt,.xlsx,.json", onChange }),
        ),
        !ownType() &&
          labelled(
            t("encoding"),
            select(plan.encoding, ENCODINGS, (encoding) => tryWith({ encoding, columns: [] }), {
              name: "encoding",
            }),
          ),
      ),
      plan.file && h("p", {}, t("chosen", plan.file.name)),
      Boolean(plan.failure) && trouble(plan.failure),
      columns.length > 0 &&
        ownType() !== TYPES.json &&
        columnRoles({ columns, query: plan.query, detected: plan.tried?.roles ?? {}, setParameter }),
      plan.file &&
        checkbox(t("rankByName"), "rank" in plan.query, (checked) => setParameter("rank", checked ? "row" : undefined)),
      plan.file && !plan.tried && !plan.failure && h("p.soft", {}, words("loading")),
    ),
    plan.tried && preview(plan.tried),
  );
}

/**
 * The service's own sentence names the very cell, so it follows the advice. What it tells a program to send is left out.
 * @param {unknown} failure
 */
function trouble(failure) {
  const { message = "", columns = undefined } = failure instanceof Refused && !failure.undecided ? failure : {};
  const line = language !== "en" && /line (\d+)/i.exec(message)?.[1];
  const advice = /is not valid \S+\. Save|a NUL/.test(message)
    ? t("tryEncoding")
    : (columns || /\?\w+=/.test(message)) && t("tryRoles");
  return h(
    "div.note.bad",
    { role: "alert" },
    h("p", {}, [explain(failure), line && t("atLine", line), advice].filter(Boolean).join(" ")),
    h(
      "p",
      { lang: "en" },
      message.replace(/(\. (Rename them|Choose one|If a column)[^.]*|, which) \?\w+=.*|, or name its charset.*/, ""),
    ),
  );
}

/** @type {(reward: Reward) => FormRequest} */
function storing({ rewardId }) {
  const path = `/internal/rewards/${rewardId}`;
  return {
    // Read afresh, since seats may have been blocked after the preview was made.
    build: async () => {
      if (!plan.tried) return null;
      const { revision, seatPlanId } = await api("GET", path);
      const [now, after] = seatPlanId
        ? [await readReport(`${path}/seats`), await api(...upload({ dryRun: "true" }))]
        : [];
      if (
        now &&
        !(await ask(t("sure"), t("load"), [planChanges(now.seats, after.seats), h("p.soft", {}, t("replaces"))]))
      )
        return null;
      return [upload({ expectedRevision: `${revision}` })];
    },
    overtaken: async (_, retried) => {
      const [now, after] = [await readReport(`${path}/seats`), await api(...upload({ dryRun: "true" }))];
      const withoutStatus = (/** @type {Seat} */ seat) => ({ ...seat, status: null });
      return retried && same(now.seats.map(withoutStatus), after.seats.map(withoutStatus)) ? [] : null;
    },
    done: () => {
      plan = blank("");
      go(`#/rewards/${rewardId}/seats`);
      return t("loaded");
    },
  };
}

/** @param {NonNullable<typeof plan.tried>} tried */
function preview({ hall, ranks }) {
  const names = (/** @type {Seat[][]} */ rows) =>
    rows.map(([{ section, row }]) => [section, row].filter(Boolean).join(" ")).join(", ");
  const colour = (/** @type {Seat} */ { seat }) => d3.interpolateViridis(0.75 * Number(ranks.get(seat)));
  const showOrder = (/** @type {boolean} */ checked) => {
    plan.showOrder = checked;
    redraw();
  };
  return card(
    t("preview", hall.seats.length),
    h("p", { id: "order" }, t("order", names(hall.rows.slice(0, 3)), names(hall.rows.slice(-1)))),
    checkbox(t("showOrder"), plan.showOrder, showOrder, "showOrder"),
    hallMap(`${plan.round}`, {
      hall,
      look: lookOf,
      looks: ["held", "sold", "blocked"],
      colour: plan.showOrder ? colour : undefined,
    }),
    row(h("button.primary", {}, t("load"))),
  );
}
