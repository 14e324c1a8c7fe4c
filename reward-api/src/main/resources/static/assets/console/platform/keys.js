import { ask } from "../../common/dialog.js";
import { Declined } from "../../common/http.js";
import { localTime, translator } from "../../common/language.js";
import { button, fieldGroup, h, row } from "../../common/view.js";
import { checkbox, field, formButtons } from "../form/fields.js";
import { Form } from "../form/form.js";
import { useProjects } from "../projects/projects.js";
import { awaited, card, heading, panel, table } from "../support/components.js";
import { readAgain, useAll } from "../support/data.js";
import { projectName, words } from "../support/messages.js";
import { projectPicker } from "../support/picker.js";
import { api } from "../support/session.js";
import { act, redraw, state } from "../support/state.js";

const t = translator({
  newKey: ["New key", "새 키"],
  unguarded: [
    "No service token is set, so a key would guard nothing. Set reward.service-token first.",
    "서비스 토큰이 없어 키를 만들 수 없습니다. 먼저 reward.service-token을 설정해 주세요.",
  ],
  read: ["read: see, and change nothing", "read: 조회만"],
  redeem: ["redeem: ship and admit", "redeem: 발송·입장 처리"],
  sell: ["sell: reserve, confirm, restore and transfer", "sell: 선점, 결제 확정, 반환, 양도"],
  override: [
    "override: also state amounts, pass rules and import",
    "override: 금액 지정, 규칙 우회, 주문 가져오기까지",
  ],
  manage: ["manage: also edit, cancel and end", "manage: 수정, 취소, 종료까지"],
  metrics: ["metrics: scrape the metrics", "metrics: 지표 수집"],
  expired: ["Expired", "만료됨"],
  noScope: ["Choose what the key may do.", "키의 권한을 선택해 주세요."],
  add: ["Bind it to a project", "프로젝트로 제한"],
  another: ["Add another project", "프로젝트 더 추가"],
  everyProject: ["Every project, present and future", "현재와 앞으로의 모든 프로젝트"],
  remove: ["Remove {0}", "{0} 빼기"],
  never: ["Never", "없음"],
  make: ["Make the key", "키 만들기"],
  sureToMake: ["Make the key {0}?", "{0} 키를 만들까요?"],
  once: ["Copy these now. They are never shown again.", "지금 복사해 두세요. 다시 볼 수 없습니다."],
  token: ["Token", "토큰"],
  consoleUrl: ["Link that signs its holder in to the console", "운영 콘솔에 바로 로그인하는 링크"],
  copy: ["Copy", "복사"],
  copied: ["Copied.", "복사했습니다."],
  copyYourself: ["It is selected. Copy it with your keyboard or menu.", "선택해 두었습니다. 직접 복사해 주세요."],
  done: ["I have copied them", "복사했습니다"],
  revoke: ["Revoke", "폐기"],
  sureToRevoke: ["Revoke the key {0}?", "{0} 키를 폐기할까요?"],
  effect: [
    "Within 2 seconds its calls are refused and its console sessions end.",
    "2초 안에 이 키의 호출이 거절되고 콘솔 세션도 끝납니다.",
  ],
  revoked: ["Revoked.", "폐기했습니다."],
  configured: ["Keys from the service's settings are not listed.", "서비스 설정에 있는 키는 여기에 나오지 않습니다."],
});

const SCOPES = /** @type {const} */ (["read", "redeem", "sell", "override", "manage", "metrics"]);
const KEYS = "/internal/keys?";
const SHOWN = 50;

/** @typedef {Schemas["KeyView"]} Key */

/** @type {Schemas["MadeKey"] | undefined} Kept in no storage, and only as long as this screen is shown. */
let made;
addEventListener("hashchange", () => (made = undefined));

export function keysScreen() {
  return [
    heading(words("keys")),
    made ? secrets(made) : card(t("newKey"), state.settings.signedIn ? keyForm() : h("p.soft", {}, t("unguarded"))),
    keyList(),
  ];
}

/** @param {string} id */
function nameOf(id) {
  const project = useProjects()?.find(({ projectId }) => projectId === id);
  return project ? projectName(project) : words("unnamed", id.slice(0, 8));
}

/** @param {Key} key */
function reach({ projectIds }) {
  return projectIds?.map(nameOf).join(", ") ?? t("everyProject");
}

/** @param {Key} key */
function facts(key) {
  return [
    h(
      "ul",
      {},
      key.scopes.map((scope) => h("li", {}, t(scope))),
    ),
    h(key.projectIds ? "p" : "p.note.warn", {}, `${words("projectIds")}: ${reach(key)}`),
    key.expiresAt && h("p", {}, `${words("expiresAt")}: ${localTime(key.expiresAt)}`),
  ];
}

function keyForm() {
  const form = new Form("new key", { scopes: [], projectIds: [] });
  /** @type {(name: string, value: string, wanted: boolean) => void} */
  const include = (name, value, wanted) =>
    form.edit(name, [
      ...form.value(name).filter((/** @type {string} */ each) => each !== value),
      ...(wanted ? [value] : []),
    ]);
  /** @type {string[]} */
  const bound = form.value("projectIds");
  const make = form.request("make", {
    build: async () => {
      const key = {
        name: form.value("name").trim(),
        scopes: form.value("scopes"),
        projectIds: bound.length > 0 ? bound : null,
        expiresAt: form.value("expiresAt"),
      };
      if (key.scopes.length === 0) throw new Declined(t("noScope"));
      return (await ask(t("sureToMake", key.name), t("make"), facts(key))) && [["POST", "/internal/keys", key]];
    },
    done: (key) => {
      made = key;
      scrollTo(0, 0);
    },
  });
  return form.view(
    ".stack",
    "new-key",
    make,
    fieldGroup(
      field(form, "name", "text", { required: true, maxLength: 100 }),
      field(form, "expiresAt", "time", { hint: words("optional") }),
    ),
    h(
      "fieldset.fields",
      {},
      h("legend", {}, words("scopes")),
      SCOPES.map((scope) =>
        checkbox(t(scope), form.value("scopes").includes(scope), (checked) => include("scopes", scope, checked), scope),
      ),
    ),
    h(
      "fieldset.fields",
      {},
      h("legend", {}, words("projectIds")),
      projectPicker(t("add"), "…", form.value("picked") ?? "", (id) => {
        // The last choice takes the place of the one before, so going through the list by keyboard adds no others.
        include("projectIds", form.value("picked"), false);
        include("projectIds", id, id !== "");
        form.edit("picked", id);
      }),
      form.value("picked") && row(button(t("another"), () => form.edit("picked", ""))),
      h(
        "div.row.wide",
        {},
        bound.length === 0
          ? h("p.soft", {}, t("everyProject"))
          : bound.map((id) =>
              button(
                `${nameOf(id)} ×`,
                () => {
                  include("projectIds", id, false);
                  form.edit("picked", "");
                },
                ".small",
                { "aria-label": t("remove", nameOf(id)) },
              ),
            ),
      ),
    ),
    formButtons(form, t("make")),
  );
}

/** @param {Schemas["MadeKey"]} key */
function secrets(key) {
  const secret = (/** @type {"token" | "consoleUrl"} */ name) => {
    // A page that came over plain http has no clipboard.
    const copy = async () => {
      /** @type {HTMLInputElement} */ (document.querySelector(`#made [name=${name}]`)).select();
      return (
        (await navigator.clipboard?.writeText(key[name]).then(
          () => t("copied"),
          () => undefined,
        )) ?? t("copyYourself")
      );
    };
    return h(
      "div.row",
      {},
      h("label.field", {}, t(name), h("input", { name, readOnly: true, autocomplete: "off", value: key[name] })),
      button(t("copy"), () => act(copy)),
    );
  };
  const done = () => {
    made = undefined;
    redraw();
  };
  return panel(
    "made",
    h("h2", {}, key.name),
    h("p.note.warn", { role: "alert" }, t("once")),
    secret("token"),
    key.scopes.some((scope) => ["read", "sell", "override", "manage"].includes(scope)) && secret("consoleUrl"),
    row(button(t("done"), done, ".primary")),
  );
}

function keyList() {
  const search = new Form("key search", {});
  const wanted = (search.value("name") ?? "").trim().toLowerCase();
  /** @type {Key[] | undefined} */
  const found = useAll(KEYS)
    ?.filter(({ name }) => name.toLowerCase().includes(wanted))
    .reverse();
  const revoke = async (/** @type {Key} */ key) => {
    if (!(await ask(t("sureToRevoke", key.name), t("revoke"), [facts(key), h("p", {}, t("effect"))], ".danger")))
      return;
    await api("DELETE", `/internal/keys/${encodeURIComponent(key.name)}`).finally(readAgain);
    return t("revoked");
  };
  return panel(
    "keys",
    field(search, "name", "text", { type: "search", hint: words("narrow") }),
    found
      ? table(
          [words("name"), words("scopes"), words("projectIds"), words("expiresAt"), t("revoke")],
          found.slice(0, SHOWN).map((key) => [
            key.name,
            key.scopes.join(", "),
            reach(key),
            [
              key.expiresAt ? localTime(key.expiresAt) : t("never"),
              " ",
              Date.parse(key.expiresAt ?? "") <= Date.now() && h("span.badge.bad", {}, t("expired")),
            ],
            button(t("revoke"), () => act(() => revoke(key)), ".small.danger", {
              "aria-label": `${t("revoke")}: ${key.name}`,
            }),
          ]),
        )
      : awaited(KEYS),
    found && found.length > SHOWN && h("p.soft", {}, words("more", found.length - SHOWN)),
    h("p.soft", {}, t("configured")),
  );
}
