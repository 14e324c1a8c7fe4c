import { ask } from "../../common/dialog.js";
import { translator } from "../../common/language.js";
import { button, fieldGroup, h, row } from "../../common/view.js";
import { field, formButtons } from "../form/fields.js";
import { Form, same } from "../form/form.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { useHistory } from "./history.js";

const t = translator({
  noRoom: [
    "This reward is sold directly. With a room, backers wait their turn and get it as a hold.",
    "지금은 바로 판매합니다. 대기열을 열면 차례가 된 후원자에게 선점을 배정합니다.",
  ],
  counts: ["{0} waiting, {1} holding.", "대기 {0}팀, 선점 {1}팀."],
  paused: ["Paused. Everyone keeps their place.", "일시 정지됨. 순서는 모두 유지됩니다."],
  noGrace: ["empty drops nobody", "비우면 탈락 없음"],
  open: ["Open the room", "대기열 열기"],
  pause: ["Pause", "일시 정지"],
  resume: ["Resume", "재개"],
  close: ["Close the room", "대기열 닫기"],
  sureToClose: ["Close the room?", "대기열을 닫을까요?"],
  closing: [
    "The {0} who are waiting lose their places, and the reward is sold directly.",
    "대기 중인 {0}팀의 순서가 사라지고, 리워드는 바로 판매됩니다.",
  ],
  neverExpires: [
    "This reward's holds never expire. Its waiting room stalls once as many are unpaid as it allows at once. Give the reward a hold length.",
    "이 리워드의 선점은 만료되지 않습니다. 미결제 선점이 동시 선점 수에 이르면 대기열이 멈춥니다. 선점 시간을 정해 주세요.",
  ],
});

const USUAL = { maxActive: 200, graceSeconds: 120 };

export function neverExpires() {
  return h("p.note.warn", { role: "status" }, t("neverExpires"));
}

/** @param {Reward} reward */
export function roomScreen(reward) {
  const { rewardId, waitingRoom: room } = reward;
  const path = `/internal/rewards/${rewardId}/waiting-room`;
  const paused = room?.maxActive === 0;
  // The history knows the limit from before the pause, whoever paused it and wherever.
  const limits = useHistory(reward)?.flatMap(({ changes }) =>
    changes.filter(({ field }) => field === "waitingRoom.maxActive"),
  );
  const beforePause = limits?.at(-1)?.to === 0 ? limits.at(-1)?.from : null;
  const valuesOf = (/** @type {Reward} */ { waitingRoom: now }) =>
    now ? { maxActive: now.maxActive || (paused ? beforePause : 0), graceSeconds: now.graceSeconds } : USUAL;
  const form = new Form(path, valuesOf(reward));
  const read = () => api("GET", `/internal/rewards/${rewardId}`);
  /** @type {(now: Reward, edits: object) => Call[]} */
  const put = (now, edits) => [["PUT", `${path}?expectedRevision=${now.revision}`, { ...valuesOf(now), ...edits }]];
  /** @type {FormRequest["overtaken"]} */
  const overtaken = async ([[, , sent]]) => {
    const { waitingRoom: now } = await read();
    return same({ maxActive: now?.maxActive, graceSeconds: now?.graceSeconds }, sent) ? [] : null;
  };
  // Opening and resuming need no edit. They are refused if someone has opened, paused or closed the room since it was drawn.
  const save = form.request("save", {
    build: async () => {
      const now = await read();
      form.requireNoConflict(valuesOf(now));
      return put(stateOf(now) === stateOf(reward) ? now : reward, form.edits);
    },
    overtaken,
    done: () => words("saved"),
  });
  const pause = form.request("pause", { build: async () => put(reward, { maxActive: 0 }), overtaken });
  const close = form.request("close", {
    build: async () =>
      (await ask(t("sureToClose"), t("close"), h("p", {}, t("closing", room?.waiting ?? 0)), ".danger")) && [
        ["DELETE", path],
      ],
  });
  return form.view(
    ".card.stack",
    "room",
    save,
    h("p", {}, room ? t("counts", room.waiting, room.active) : t("noRoom")),
    room && row(!paused && button(t("pause"), pause), button(t("close"), close, ".danger")),
    paused && h("p.note.warn", {}, t("paused")),
    reward.holdSeconds === null && neverExpires(),
    fieldGroup(
      field(form, "maxActive", "count", { required: true, min: 1 }),
      field(form, "graceSeconds", "count", { min: 3, hint: t("noGrace") }),
    ),
    formButtons(form, room ? (paused ? t("resume") : words("save")) : t("open")),
  );
}

/** @param {Reward} reward */
function stateOf({ waitingRoom }) {
  return waitingRoom && waitingRoom.maxActive > 0;
}
