import { Declined, Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { readAgain } from "../shared/data.js";
import { api } from "../shared/session.js";

const t = translator({
  exists: [
    "Your earlier try had worked, though its answer was lost. What you have changed since is not saved yet.",
    "응답은 받지 못했지만 앞선 시도에서 이미 만들어졌습니다. 그 뒤에 바꾼 내용은 아직 저장되지 않았습니다.",
  ],
});

/**
 * Creates a reward or a pool under the draft's id. If that exists with other values, the draft moves to its own form.
 * @param {import("./drafts.js").Draft} draft
 * @param {"rewards" | "pools"} kind
 * @param {(id: string) => void} [then]
 * @param {string} [path]
 */
export async function create(draft, kind, then, path = `/internal/${kind}`) {
  const { id, fields } = draft;
  const failure = await api("POST", path, {
    ...draft.current,
    ...draft.edits,
    [kind === "pools" ? "poolId" : "rewardId"]: id,
  }).then(
    () => null,
    (thrown) => thrown,
  );
  if (failure) await readAgain();
  if (failure && !(failure instanceof Refused && failure.code.endsWith("_EXISTS"))) throw failure;
  const made = failure && (await api("GET", `/internal/${kind}/${id}`));
  draft.clear();
  if (made) draft.moveTo(`/internal/${kind}/${id}`, made, fields);
  await readAgain();
  then?.(id);
  if (made) throw new Declined(t("exists"));
}
