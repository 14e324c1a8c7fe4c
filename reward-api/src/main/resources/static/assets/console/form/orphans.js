// Unsaved edits of an option or a pool that someone else has deleted.
import { translator } from "../../common/language.js";
import { button, h } from "../../common/view.js";
import { fieldName } from "../shared/messages.js";
import { readable } from "./forms.js";

const t = translator({
  deleted: [
    "Someone has deleted {0}. You had not saved: {1}.",
    "다른 사람이 {0}을(를) 삭제했습니다. 저장하지 않은 내용: {1}.",
  ],
  again: ["Use it for a new one", "이 내용으로 새로 만들기"],
  discard: ["Discard", "버리기"],
});

/**
 * @param {import("./drafts.js").Draft} orphan
 * @param {import("./drafts.js").Draft} fresh of the form that makes a new one
 * @param {string[]} names of that form's fields
 */
export function orphanNote(orphan, fresh, names) {
  const edits = Object.entries(orphan.edits).map(
    ([name, value]) => `${fieldName(name)} ${readable(name, value, orphan.money)}`,
  );
  const reuse = () => {
    for (const name of names) {
      const stored = orphan.current[name] ?? null;
      const shown = /price$/i.test(name) ? String(stored / 10 ** orphan.money.currencyDigits) : (stored ?? "");
      const { typed, value, typedIn } = orphan.fields[name] ?? { typed: shown, value: stored };
      fresh.edit(name, typed, value, typedIn);
    }
    orphan.clear();
  };
  return h(
    "div.note.warn.stack.orphan",
    { key: orphan.key, role: "status" },
    t("deleted", orphan.current.name, edits.join(", ")),
    h(
      "div.row",
      {},
      button(t("again"), reuse, ".small"),
      button(t("discard"), () => orphan.clear(), ".small"),
    ),
  );
}
