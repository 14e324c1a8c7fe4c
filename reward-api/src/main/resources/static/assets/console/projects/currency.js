import { ask } from "../../common/dialog.js";
import { price, translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { table } from "../support/components.js";
import { readAll, readReport } from "../support/data.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { moneyOf } from "../support/state.js";

const t = translator({
  sure: ["Relabel every amount as {0}?", "모든 금액을 {0}(으)로 바꿔 표시할까요?"],
  relabel: ["Relabel them", "바꿔 표시"],
  converts: [
    "Nothing is converted. Each stored amount is read as the new currency's smallest unit, also what has been paid.",
    "환산하지 않습니다. 이미 결제된 금액을 포함해, 저장된 금액을 새 통화의 최소 단위로 그대로 읽습니다.",
  ],

  now: ["Now", "지금"],
  after: ["After", "변경 후"],
});

const PRICES_SHOWN = 3;

/**
 * Whether the operator means it, having seen what it does to the project's own amounts.
 * @type {(project: Project, currency: string) => Promise<unknown>}
 */
export async function meansToRelabel(project, currency) {
  const { projectId } = project;
  /** @type {Reward[]} */
  const rewards = await readAll(`/internal/rewards?projectId=${projectId}`, api);
  /** @type {Schemas["Summary"]} */
  const { sold, held, refunded } = await readReport(`/internal/projects/${projectId}/summary`);
  const rows = [
    { name: words("sold"), amount: sold.amount },
    { name: words("held"), amount: held.amount },
    { name: words("refunded"), amount: refunded.amount },
    ...rewards
      .slice(0, PRICES_SHOWN)
      .map((reward) => ({ name: `${words("price")}: ${reward.name}`, amount: reward.price })),
  ]
    .filter(({ amount }) => amount > 0)
    .map(({ name, amount }) => [name, price(amount, moneyOf(project)), price(amount, moneyOf({ currency }))]);
  return (
    (rewards.length === 0 && rows.length === 0) ||
    ask(
      t("sure", currency),
      t("relabel"),
      [h("p", {}, t("converts")), table([words("amount"), t("now"), t("after")], rows)],
      ".danger",
    )
  );
}
