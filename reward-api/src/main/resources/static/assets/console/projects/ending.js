import { ask } from "../../common/dialog.js";
import { localTime, translator } from "../../common/language.js";
import { h, row } from "../../common/view.js";
import { field, flagField, forLocalInput } from "../form/fields.js";
import { Form } from "../form/form.js";
import { agreesToRefund, keptNote, refundPreview, whomToRefund } from "../money/refunds.js";
import { card, sureByName } from "../support/components.js";
import { readReport } from "../support/data.js";
import { projectName, words } from "../support/messages.js";
import { api } from "../support/session.js";
import { moneyOf } from "../support/state.js";

const t = translator({
  title: ["End the project", "프로젝트 종료"],
  either: ["Either way, every reward closes at once.", "어느 쪽이든 모든 리워드가 즉시 마감됩니다."],
  FUNDED: ["End as funded", "펀딩 성공으로 종료"],
  FAILED: ["End as failed", "펀딩 무산으로 종료"],
  question: ["{0}: {1}?", "{1}: {0}할까요?"],
  willBind: [
    "Held reservations: {0}. They get until {1} to be charged, and then expire. Paid ones: {2}. They stay.",
    "선점 중인 예약 {0}건은 {1}까지 결제되지 않으면 만료됩니다. 결제된 예약 {2}건은 그대로 유지됩니다.",
  ],
  willRestore: [
    "Held reservations: {0}. They are restored, and nothing was charged for them.",
    "선점 중인 예약 {0}건은 반환되며, 결제된 금액은 없습니다.",
  ],
  willReject: ["Still waiting: {0}. They are turned away.", "대기 중인 {0}건은 미배정으로 끝납니다."],
  shared: [
    "With another project's items too: {0}. They are left as they are.",
    "다른 프로젝트 상품이 함께 담긴 {0}건은 그대로 둡니다.",
  ],
  sharedLoseItems: [
    "With another project's items too: {0}. They lose this project's items and keep the rest.",
    "다른 프로젝트 상품이 함께 담긴 {0}건에서는 이 프로젝트 상품만 빠집니다.",
  ],
  endedFunded: [
    "Funded on {0}. Pledges may be charged until {1}.",
    "{0}에 펀딩 성공으로 종료했습니다. 결제 기한은 {1}입니다.",
  ],
  endedFailed: ["Ended as failed on {0}.", "{0}에 펀딩 무산으로 종료했습니다."],
  later: ["Give more time to charge", "결제 기한 늦추기"],
  sureLater: ["Move the deadline to {0}?", "결제 기한을 {0}(으)로 늦출까요?"],
  laterEffect: [
    "Every pledge that has the old deadline gets the new one. It cannot be moved earlier again.",
    "기존 기한을 따르는 모든 후원에 적용되며, 다시 앞당길 수 없습니다.",
  ],
  remaining: [
    "Reservations still to be reached: {0}. You can leave this page.",
    "처리할 예약이 {0}건 남았습니다. 이 화면을 떠나도 계속 진행됩니다.",
  ],
  done: ["Every reservation has been dealt with.", "모든 예약을 처리했습니다."],
});

const WEEK_MILLIS = 7 * 86_400_000;

/** @type {Map<string, number>} The most that each ending has been seen to have left. */
const mostRemaining = new Map();

/** @type {(key: string, remaining: number, headline: string, skipped: View) => View} */
export function sweepProgress(key, remaining, headline, skipped) {
  const most = Math.max(remaining, mostRemaining.get(key) ?? 0);
  mostRemaining.set(key, most);
  return h(
    "div.note.stack",
    { id: "ending" },
    h("p", {}, headline),
    remaining > 0 && h("progress", { max: most, value: most - remaining, "aria-label": headline }),
    h("p", {}, remaining > 0 ? t("remaining", remaining) : t("done")),
    skipped,
  );
}

/** @param {Project} project */
export function endingProgress({ projectId, ending }) {
  return (
    ending &&
    sweepProgress(
      projectId + ending.outcome,
      ending.remaining,
      ending.payBy
        ? t("endedFunded", localTime(ending.at), localTime(ending.payBy))
        : t("endedFailed", localTime(ending.at)),
      ending.skipped > 0 &&
        (ending.payBy ? h("p", {}, t("shared", ending.skipped)) : keptNote(ending.skipped, ending.refundRedeemed)),
    )
  );
}

/** @param {Project} project */
export function endingCard(project) {
  const { ending } = project;
  return [
    card(
      t("title"),
      endingProgress(project),
      !ending && h("p", {}, t("either")),
      ending?.outcome !== "FAILED" && fundingForm(project),
      failingForm(project),
    ),
    failureRefunds(project),
  ];
}

/**
 * Ends it as funded, or gives more time to charge.
 * @param {Project} project
 */
function fundingForm(project) {
  const { projectId, ending, revision } = project;
  const inAWeek = new Date(Math.ceil((Date.now() + WEEK_MILLIS) / 3_600_000) * 3_600_000).toJSON();
  const form = new Form(`funding ${projectId}`, { payBy: ending?.payBy ?? inAWeek });
  const payBy = form.value("payBy");
  const path = `/internal/projects/${projectId}`;
  const fund = form.request("fund", {
    build: async () =>
      (await (ending
        ? ask(t("sureLater", localTime(payBy)), words("save"), h("p", {}, t("laterEffect")))
        : meansToEnd(project, payBy, false))) && [
        ["PUT", `${path}/ending?expectedRevision=${revision}`, { outcome: "FUNDED", payBy }],
      ],
    overtaken: async () => (Date.parse((await api("GET", path)).ending?.payBy) === Date.parse(payBy) ? [] : null),
  });
  return form.view(
    ".row",
    "funding",
    fund,
    field(form, "payBy", "time", { min: forLocalInput(ending?.payBy ?? new Date().toJSON()), required: true }),
    h(ending ? "button" : "button.primary", {}, t(ending ? "later" : "FUNDED")),
  );
}

/** @param {Project} project */
function failingForm(project) {
  const { projectId, ending } = project;
  const failed = ending?.outcome === "FAILED";
  const form = new Form(`failing ${projectId}`, { refundRedeemed: false });
  const refundRedeemed = failed || form.value("refundRedeemed");
  const fail = form.request("fail", {
    build: async () =>
      (await meansToEnd(project, null, refundRedeemed)) && [
        ["PUT", `/internal/projects/${projectId}/ending`, { outcome: "FAILED", refundRedeemed }],
      ],
  });
  return (
    (!failed || (ending.skipped > 0 && !ending.refundRedeemed) || form.locked) &&
    form.view(
      ".stack",
      "failing",
      fail,
      !failed && flagField(form, "refundRedeemed"),
      row(h("button.danger", {}, failed ? words("refundRedeemed") : t("FAILED"))),
    )
  );
}

/** @param {Project} project */
export function failureRefunds(project) {
  const { projectId, ending } = project;
  return (
    ending?.outcome === "FAILED" &&
    whomToRefund({ projectId, cause: "PROJECT_FAILED" }, moneyOf(project), ending.remaining)
  );
}

/** @type {(project: Project, payBy: string | null, refundRedeemed: boolean) => Promise<object | null>} With no payBy it fails. */
async function meansToEnd(project, payBy, refundRedeemed) {
  const path = `/console/projects/${project.projectId}`;
  const { pending, confirmed, undecided, shared } = await readReport(`${path}/standing`);
  const [name, outcome] = [projectName(project), t(payBy ? "FUNDED" : "FAILED")];
  const question = (/** @type {any} */ stake = null, /** @type {View} */ warning = null) =>
    sureByName(t("question", outcome, name), outcome, name, [
      warning,
      h("p", {}, payBy ? t("willBind", pending, localTime(payBy), confirmed) : t("willRestore", pending)),
      stake && refundPreview(stake.paid, stake.skipped, refundRedeemed, moneyOf(project)),
      undecided > 0 && h("p", {}, t("willReject", undecided)),
      shared > 0 && h("p", {}, t(payBy ? "shared" : "sharedLoseItems", shared)),
    ]);
  return payBy ? question() : agreesToRefund(`${path}/stake?refundRedeemed=${refundRedeemed}`, question);
}
