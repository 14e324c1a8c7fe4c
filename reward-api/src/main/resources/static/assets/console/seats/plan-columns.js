// The form that says which column of a plan's file has which role.
import { translator } from "../../common/language.js";
import { fieldGroup, h, labelled, select } from "../../common/view.js";

const t = translator({
  columns: ["Its columns: {0}", "파일의 열: {0}"],
  automatic: ["By its name", "열 이름으로 자동"],
  found: ["By its name: {0}", "자동: {0}"],
  absent: ["None", "없음"],
  section: ["Section", "구역"],
  row: ["Row", "열"],
  number: ["Seat number", "좌석 번호"],
  category: ["Category", "등급"],
  position: ["Position in the row", "열 안의 위치"],
  x: ["x", "x"],
  y: ["y", "y"],
  blocked: ["Blocked", "차단됨"],
  accessible: ["Wheelchair space", "휠체어석"],
  andAlso: ["Section, joined with", "구역에 이어 붙일 열"],
  whenCell: ["{0} if it says", "{0}: 칸의 값"],
  yesOrNo: ["yes, 1 or true", "yes, 1, true"],
});

const ROLES = /** @type {const} */ ([
  "section",
  "row",
  "number",
  "category",
  "position",
  "x",
  "y",
  "blocked",
  "accessible",
]);

/**
 * @typedef {object} Mapping
 * @property {string[]} columns The file's headings.
 * @property {Record<string, string>} query The roles that the operator has chosen, as query parameters.
 * @property {Record<string, string>} detected The column that the service found for each role.
 * @property {(name: string, value: string | undefined) => void} setParameter
 */

/** @type {(mapping: Mapping) => View} */
export function columnRoles(mapping) {
  return [
    h("p.soft", { id: "columns" }, t("columns", mapping.columns.join(", "))),
    fieldGroup(ROLES.map((role) => roleField(role, mapping))),
  ];
}

/** @type {(role: (typeof ROLES)[number], mapping: Mapping) => View} */
function roleField(role, { columns, query, detected, setParameter }) {
  const found = !(role in query) && detected[role];
  const named = columns.map((name) => /** @type {[string, string]} */ ([`=${name}`, name]));
  const separator = role === "section" ? "," : ":";
  const asked = query[role];
  // What follows the column: more columns of a section, or the value that sets a flag.
  const column = columns.includes(asked)
    ? asked
    : (columns.find((name) => asked?.startsWith(name + separator)) ?? asked);
  const rest = asked?.slice(column.length + 1) ?? "";
  const setRest = (/** @type {string} */ more) => setParameter(role, more ? column + separator + more : column);
  const joined = [...rest.split(",").filter(Boolean), ""];
  return [
    labelled(
      t(role),
      select(
        role in query ? `=${column}` : "",
        [["", found ? t("found", found) : t("automatic")], ["=", t("absent")], ...named],
        (value) => setParameter(role, value ? value.slice(1) : undefined),
        { name: role },
      ),
    ),
    column &&
      role === "section" &&
      joined.map((name, index) =>
        labelled(
          t("andAlso"),
          select(
            `=${name}`,
            [["=", t("absent")], ...named],
            (value) =>
              setRest(
                joined
                  .map((each, i) => (i === index ? value.slice(1) : each))
                  .filter(Boolean)
                  .join(","),
              ),
            { name: `section${index + 2}` },
          ),
        ),
      ),
    column &&
      (role === "blocked" || role === "accessible") &&
      labelled(
        t("whenCell", t(role)),
        h("input", {
          key: column,
          name: `${role}Value`,
          defaultValue: rest,
          placeholder: t("yesOrNo"),
          onChange: (/** @type {{target: HTMLInputElement}} */ { target }) => setRest(target.value.trim()),
        }),
      ),
  ];
}
