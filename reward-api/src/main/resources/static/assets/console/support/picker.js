// Choosing one project among thousands.
import { language, translator } from "../../common/language.js";
import { h, labelled, select } from "../../common/view.js";
import { Form } from "../form/form.js";
import { useProjects } from "../projects/projects.js";
import { projectName } from "./messages.js";
import { projectMatcher } from "./search.js";

const t = translator({
  find: ["Narrow the projects by name or id", "프로젝트 이름이나 ID로 검색"],
  more: ["{0} more: narrow the list", "{0}개 더 있음: 검색해 주세요"],
});

const FEW = 15;
const SHOWN = 100;
const byName = new Intl.Collator(language, { numeric: true }).compare;

/** @type {(label: string, none: string, chosen: string, choose: (projectId: string) => void) => View} */
export function projectPicker(label, none, chosen, choose) {
  const all = useProjects() ?? [];
  const search = new Form(`project picker ${label}`, { typed: "" });
  const matches = projectMatcher(all.length > FEW ? search.value("typed") : "");
  const found = all
    .map((project) => /** @type {[string, string]} */ ([project.projectId, projectName(project)]))
    .filter(([id, name]) => id === chosen || matches(id, name))
    .sort(([, one], [, other]) => byName(one, other));
  /** @type {[string, string, boolean?][]} */
  const choices = [["", none], ...found.filter(([id], i) => i < SHOWN || id === chosen)];
  if (found.length > SHOWN) choices.push(["more", t("more", found.length - SHOWN), true]);
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => search.edit("typed", target.value);
  return [
    all.length > FEW &&
      labelled(t("find"), h("input", { name: "projectSearch", type: "search", value: search.value("typed"), onInput })),
    labelled(label, select(chosen, choices, choose, { name: "projectId" })),
  ];
}
