// A call that had no answer may have worked, and the page may show that. So a retry sends that call again, and not a new one.
import { Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { button, h } from "../../common/view.js";
import { readAgain } from "../shared/data.js";
import { itemList } from "../shared/items.js";
import { api } from "../shared/session.js";

const t = translator({
  unanswered: [
    "This had no answer, and may have worked. Pressing the button again sends the same request, so it happens only once.",
    "응답을 받지 못해 처리 여부를 알 수 없습니다. 버튼을 다시 누르면 같은 요청을 보내므로 한 번만 처리됩니다.",
  ],
  forget: ["Start afresh", "새로 시작"],
});

/** @typedef {import("./drafts.js").Draft} Draft */

/**
 * Sends the calls that `build` makes, in order, and then clears the form. Answers the last call's answer, or null if `build` made none.
 * @param {Draft} draft
 * @param {() => Promise<Parameters<typeof api>[] | null>} build is not asked while an earlier try has had no answer
 */
export async function sendOnce(draft, build) {
  /** @type {Parameters<typeof api>[] | null} */
  const calls = draft.unanswered ?? (await build());
  if (!calls) return null;
  draft.unanswered = calls;
  try {
    let answer;
    for (const [method, path, body, headers] of calls) answer = await api(method, path, body ?? undefined, headers);
    draft.clear();
    return answer;
  } catch (failure) {
    if (!(failure instanceof Refused && (failure.undecided || failure.status === 401))) draft.unanswered = undefined;
    throw failure;
  } finally {
    await readAgain();
  }
}

/**
 * A form's inputs, which cannot be edited while its request is unanswered.
 * @type {(draft: Draft, ...inputs: import("../../common/view.js").View[]) => import("../../common/view.js").View}
 */
export function heldInputs(draft, ...inputs) {
  const waiting = Boolean(draft.unanswered) && document.body.ariaBusy !== "true";
  return [
    h("fieldset.stack.bare", { disabled: waiting }, ...inputs),
    waiting &&
      h(
        "div.note.warn.stack.unanswered",
        { role: "status" },
        t("unanswered"),
        itemList(draft.unanswered[0][2].items ?? []),
        h(
          "div",
          {},
          button(t("forget"), () => draft.clear(), ".small"),
        ),
      ),
  ];
}
