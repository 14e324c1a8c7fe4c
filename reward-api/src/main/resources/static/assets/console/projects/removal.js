// Erasing a person and deleting a project.
import { Declined, Refused } from "../../common/http.js";
import { price, translator } from "../../common/language.js";
import { button, h, row } from "../../common/view.js";
import { field, WHOLE_ID } from "../form/fields.js";
import { Form } from "../form/form.js";
import { card, sureByName } from "../support/components.js";
import { readAgain, readAll, readReport } from "../support/data.js";
import { projectName } from "../support/messages.js";
import { api } from "../support/session.js";
import { act, go, moneyOf } from "../support/state.js";

const t = translator({
  erase: ["Erase a person", "개인 기록 삭제"],
  aboutErasing: [
    "Their id becomes a random one everywhere, and their reasons and references are dropped. Stock and sums stay. Backups, logs, topics and webhooks' receivers keep what they have.",
    "모든 기록에서 사용자 ID가 임의의 ID로 바뀌고 사유와 주문 번호가 지워집니다. 재고와 합계는 그대로입니다. 백업, 로그, 토픽, 웹훅 수신처의 기록은 지워지지 않습니다.",
  ],
  sureToErase: ["Erase {0}?", "{0} 사용자의 기록을 삭제할까요?"],
  naming: [
    "Reservations that name them: {0}. What they have paid for can no longer be found or used under their id.",
    "이 사용자가 나오는 예약은 {0}건입니다. 결제한 내역도 이 ID로는 찾거나 쓸 수 없게 됩니다.",
  ],
  nobody: ["No reservation names that user.", "이 사용자가 나오는 예약이 없습니다."],
  open: [
    "Their reservations that are held, waiting or queued: {0}. Restore those first.",
    "선점·대기·접수 중인 예약이 {0}건 있습니다. 먼저 반환해 주세요.",
  ],
  erased: ["Erased from reservations: {0}.", "예약 {0}건에서 삭제했습니다."],
  remove: ["Delete this project", "프로젝트 삭제"],
  aboutDeleting: [
    "For a project that is over. Export what you want to keep first.",
    "끝난 프로젝트를 삭제합니다. 필요한 자료는 먼저 내보내 두세요.",
  ],
  sureToDelete: ["Delete {0}?", "{0}을(를) 삭제할까요?"],
  goes: [
    "Its rewards ({0}), pools, plans, reservations and events all go.",
    "리워드 {0}개와 공유 재고, 좌석 배치, 예약, 이벤트가 모두 삭제됩니다.",
  ],
  paid: ["Paid reservations among them: {0}, for {1}.", "그중 결제된 예약은 {0}건, {1}입니다."],
  refunds: [
    "Its charges and refunds go too, and with them the list of whom to refund: payments {0}, for {1}. Export that first.",
    "결제·환불 내역과 환불 대상 목록({0}건, {1})도 함께 삭제됩니다. 먼저 내보내 두세요.",
  ],
  unshipped: [
    "Paid units that are not yet shipped or used: {0}.",
    "결제되었지만 발송·사용되지 않은 수량이 {0}개 있습니다.",
  ],
  stillOpen: ["It cannot be deleted yet. Close these first: {0}.", "아직 삭제할 수 없습니다. 먼저 마감해 주세요: {0}."],
  pending: [
    "It cannot be deleted yet. Reservations that are held, waiting or queued: {0}.",
    "아직 삭제할 수 없습니다. 선점·대기·접수 중인 예약이 {0}건 있습니다.",
  ],
  shared: [
    "It cannot be deleted yet. Reservations with another project's items too: {0}.",
    "아직 삭제할 수 없습니다. 다른 프로젝트 상품이 함께 담긴 예약이 {0}건 있습니다.",
  ],
  changed: [
    "It has changed meanwhile, so nothing was deleted. Try again to see why.",
    "그사이 바뀐 내용이 있어 삭제하지 않았습니다. 다시 시도하면 이유를 볼 수 있습니다.",
  ],
  deleted: ["Deleted. Its rows are removed in the background.", "삭제했습니다. 데이터는 백그라운드에서 정리됩니다."],
});

/** @param {unknown} failure */
function inUse(failure) {
  throw failure instanceof Refused && failure.code === "STOCK_IN_USE" ? new Declined(t("changed")) : failure;
}

/** @param {string | null} userId whose reservations are being shown */
export function erasureCard(userId) {
  const form = new Form(`erase ${userId}`, { userId });
  const erase = async () => {
    const id = form.value("userId").trim().toLowerCase();
    const { reservations, open } = await api("GET", `/console/users/${id}`);
    if (open > 0 || reservations === 0) throw new Declined(open > 0 ? t("open", open) : t("nobody"));
    if (!(await sureByName(t("sureToErase", id), t("erase"), id.slice(0, 8), h("p", {}, t("naming", reservations)))))
      return;
    while ((await api("DELETE", `/internal/users/${id}`).catch(inUse)).remaining > 0);
    form.clear();
    go("#/reservations");
    await readAgain();
    return t("erased", reservations);
  };
  return card(
    t("erase"),
    h("p.soft", {}, t("aboutErasing")),
    form.view(
      ".row",
      "erase",
      () => act(erase),
      field(form, "userId", "text", { required: true, pattern: WHOLE_ID }),
      h("button.danger", {}, t("erase")),
    ),
  );
}

/** @param {Project} project */
export function deletionCard(project) {
  const { projectId } = project;
  const remove = async () => {
    /** @type {Reward[]} */
    const rewards = await readAll(`/internal/rewards?projectId=${projectId}`, api);
    const open = rewards.filter(({ status }) => status !== "CLOSED").map(({ name }) => name);
    if (open.length > 0) throw new Declined(t("stillOpen", open.slice(0, 10).join(", ")));
    const { pending, undecided, confirmed, shared } = await readReport(`/console/projects/${projectId}/standing`);
    if (pending + undecided > 0) throw new Declined(t("pending", pending + undecided));
    if (shared > 0) throw new Declined(t("shared", shared));
    /** @type {Schemas["Summary"]} */
    const { sold, refunded, lines } = await readReport(`/internal/projects/${projectId}/summary`);
    const left = lines.reduce((sum, line) => sum + line.sold - line.redeemed, 0);
    const name = projectName(project);
    const consequences = [
      h("p", {}, t("goes", rewards.length), " ", t("paid", confirmed, price(sold.amount, moneyOf(project)))),
      refunded.amount > 0 &&
        h("p.note.warn", {}, t("refunds", refunded.reservations, price(refunded.amount, moneyOf(project)))),
      left > 0 && h("p.note.warn", {}, t("unshipped", left)),
    ];
    if (!(await sureByName(t("sureToDelete", name), t("remove"), name, consequences))) return;
    await api("DELETE", `/internal/projects/${projectId}`, undefined, {}, 60_000).catch(inUse);
    go("#/");
    await readAgain();
    return t("deleted");
  };
  return card(t("remove"), h("p.soft", {}, t("aboutDeleting")), row(button(t("remove"), () => act(remove), ".danger")));
}
