import { newId } from "../../common/http.js";
import { language, translator } from "../../common/language.js";
import { fieldGroup, h } from "../../common/view.js";
import { choiceField, field, formButtons } from "../form/fields.js";
import { Form } from "../form/form.js";
import { awaited, card, heading, panel, table } from "../support/components.js";
import { use, useAll } from "../support/data.js";
import { projectName, words } from "../support/messages.js";
import { projectMatcher } from "../support/search.js";
import { api } from "../support/session.js";
import { go, may, state } from "../support/state.js";
import { meansToRelabel } from "./currency.js";

const t = translator({
  newProject: ["New project", "새 프로젝트"],
  running: ["Running", "진행 중"],
  FUNDED: ["Funded", "펀딩 성공"],
  FAILED: ["Failed", "펀딩 무산"],
  end: ["Settings and ending", "설정과 종료"],
});

const SHOWN = 50;
export const PROJECTS = "/internal/projects?";

/** @returns {Project[] | undefined} */
export function useProjects() {
  return useAll(PROJECTS, 5000);
}

/**
 * @param {string} projectId
 * @returns {Project | undefined}
 */
export function useProject(projectId) {
  return use(`/internal/projects/${projectId}`);
}

/**
 * @param {string} projectId
 * @returns {Reward[] | undefined}
 */
export function useRewards(projectId) {
  return useAll(`/internal/rewards?projectId=${projectId}`);
}

/**
 * @param {string} projectId
 * @returns {Pool[] | undefined}
 */
export function usePools(projectId) {
  return useAll(`/internal/pools?projectId=${projectId}`);
}

/** @param {Project} project */
function outcomeBadge({ ending }) {
  return h(`span.badge${ending ? "" : ".good"}`, {}, t(ending?.outcome ?? "running"));
}

/** @param {Project} project */
export function projectHeading(project) {
  const base = `#/projects/${project.projectId}`;
  /** @type {[string, string][]} */
  const [overview, reservations, money] = [
    [base, words("overview")],
    [`#/reservations?projectId=${project.projectId}`, words("reservations")],
    [`${base}/money`, words("money")],
  ];
  return heading(
    projectName(project),
    [["#/", words("projects")]],
    may("manage")
      ? [overview, [`${base}/pools`, words("pools")], reservations, money, [`${base}/settings`, t("end")]]
      : [overview, reservations, money],
    outcomeBadge(project),
  );
}

/** @param {Form} form */
function projectFields(form) {
  const names = new Intl.DisplayNames(language, { type: "currency" });
  return fieldGroup(
    field(form, "name", "text", { required: true, maxLength: 200 }),
    choiceField(
      form,
      "currency",
      [...new Set([...state.settings.currencies, form.state.filled.currency])]
        .sort()
        .map((code) => [code, `${code} · ${names.of(code)}`]),
    ),
  );
}

export function projectList() {
  const search = new Form("project search", {});
  const matches = projectMatcher(search.value("name") ?? "");
  const found = useProjects()
    ?.filter(({ name, projectId }) => matches(projectId, name ?? ""))
    .reverse();
  const form = new Form("new project", { currency: state.settings.currency });
  // A key may be bound to a project that is still to be made.
  const bound = state.settings.projectIds;
  const unmade = bound?.find((id) => useProjects()?.every(({ projectId }) => projectId !== id));
  const create = form.request("create", {
    build: async () => [
      ["PUT", `/internal/projects/${unmade ?? newId()}?expectedRevision=0`, { ...form.state.filled, ...form.edits }],
    ],
    overtaken: async ([[, path]], retried) => (retried ? [["GET", path.replace(/\?.*/, "")]] : null),
    done: ({ projectId }) => go(`#/projects/${projectId}`),
  });
  const creating =
    may("manage") &&
    (!bound || unmade) &&
    card(
      t("newProject"),
      form.view(".stack", "new-project", create, projectFields(form), formButtons(form, words("create"))),
    );
  return [
    heading(words("projects")),
    h(
      creating ? "div.office.form-first" : "div",
      {},
      creating,
      panel(
        "projects",
        field(search, "name", "text", { type: "search", hint: words("narrow") }),
        found
          ? table(
              [words("name"), words("currency"), words("status")],
              found
                .slice(0, SHOWN)
                .map((project) => [
                  h("a", { href: `#/projects/${project.projectId}` }, projectName(project)),
                  project.currency,
                  outcomeBadge(project),
                ]),
            )
          : awaited(PROJECTS),
        found && found.length > SHOWN && h("p.soft", {}, words("more", found.length - SHOWN)),
      ),
    ),
  ];
}

/** @param {Project} project */
export function projectSettings(project) {
  const path = `/internal/projects/${project.projectId}`;
  const form = new Form(path, project);
  const save = form.saving(
    () => api("GET", path),
    ({ name, revision }, edits) => [
      "PUT",
      `${path}?expectedRevision=${revision}&relabel=${"currency" in edits}`,
      { name, ...edits },
    ],
    async () => !form.edits.currency || meansToRelabel(project, form.edits.currency),
  );
  return card(
    words("settings"),
    form.view(".stack", "project", save, projectFields(form), formButtons(form, words("save"))),
    h("p.soft", {}, "ID ", h("code", {}, project.projectId)),
  );
}
