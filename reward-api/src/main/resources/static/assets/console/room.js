import { button, h } from "../common/view.js";
import { field, submit } from "./forms.js";
import { t } from "./messages.js";
import { act, api, saved } from "./state.js";

const USUAL = { maxActive: 200, graceSeconds: 120 };

/** @type {Map<string, number>} What each room allowed before it was paused here. */
const beforePause = new Map();

/**
 * @param {Reward} reward
 * @param {Reward} filledFrom
 */
export function roomTab({ rewardId, waitingRoom: room }, filledFrom) {
  /** @type {(method: string, settings?: object) => Promise<void>} */
  const send = async (method, settings) => {
    await api(method, `/rewards/${rewardId}/waiting-room`, settings);
    await saved(await api("GET", `/rewards/${rewardId}`));
  };
  const { maxActive, graceSeconds } = filledFrom.waitingRoom ?? USUAL;
  const paused = room?.maxActive === 0;
  const pause = (/** @type {Room} */ running) => {
    beforePause.set(rewardId, running.maxActive);
    return send("PUT", { maxActive: 0, graceSeconds: running.graceSeconds });
  };
  return h(
    "form.card.stack",
    { onSubmit: submit((all) => send("PUT", all)) },
    h("p", {}, room ? t("roomCounts", room.waiting, room.active) : t("noRoom")),
    paused && h("p.note.warn", {}, t("paused")),
    h(
      "div.fields",
      {},
      field("maxActive", t("maxActive"), "count", maxActive || (beforePause.get(rewardId) ?? USUAL.maxActive), {
        required: true,
      }),
      field("graceSeconds", t("graceSeconds"), "count", graceSeconds, { min: 3 }),
    ),
    h(
      "div.row",
      {},
      h("button.primary", {}, t(room ? (paused ? "resume" : "save") : "openRoom")),
      room && !paused && button(t("pause"), () => act(() => pause(room))),
      room &&
        button(t("closeRoom"), () => confirm(t("sureToClose", room.waiting)) && act(() => send("DELETE")), ".danger"),
    ),
  );
}
