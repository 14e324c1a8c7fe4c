import { inTurn, refresh } from "./actions.js";
import { openHall } from "./live.js";
import { t } from "./messages.js";
import { api } from "./session.js";
import { millisUntil, rewardOf, state, tell } from "./state.js";

const HOLD_CHECK_MILLIS = 15_000;

/** @type {Map<string, number>} */
const nextPolls = new Map();
let refreshedAt = Date.now();
let busy = false;

/** Asks for turns as often as the service says, and notices holds that were paid or ran out. Call it often. */
export async function upkeep() {
  if (busy || state.signedOut) return;
  busy = true;
  await inTurn(async () => {
    for (const wait of state.reservations.filter(({ status }) => status === "WAITING")) await poll(wait);
    const holds = state.reservations.filter(({ status }) => status === "PENDING");
    const patience = holds.some(({ expiresAt }) => millisUntil(expiresAt) <= 0) ? 1000 : HOLD_CHECK_MILLIS;
    if (holds.length > 0 && Date.now() - refreshedAt > patience) {
      refreshedAt = Date.now();
      await refresh();
    }
  });
  busy = false;
}

/** @param {Reservation} wait */
async function poll({ fundingId, reservedItems: [{ rewardId }] }) {
  if (Date.now() < (nextPolls.get(fundingId) ?? 0)) return;
  nextPolls.set(fundingId, Date.now() + 1000);
  /** @type {Turn} */
  const turn = await api("GET", `/reservations/${fundingId}/turn`);
  if (turn.status !== "WAITING") {
    await refresh();
    if (turn.status === "PENDING") await welcome(rewardId);
    return;
  }
  // Places mean nothing until the draw, so the pace is measured from the opening, and the first poll comes soon after it.
  const untilOpening = millisUntil(rewardOf(rewardId)?.opensAt ?? null);
  const early = untilOpening > 0 && untilOpening < Infinity;
  nextPolls.set(
    fundingId,
    Date.now() + Math.min(turn.pollAfterSeconds * 1000, early ? untilOpening + 500 + Math.random() * 5000 : Infinity),
  );
  if (!early)
    state.turns.set(fundingId, { first: turn.ahead, since: Date.now(), ...state.turns.get(fundingId), ...turn });
}

/**
 * Takes a backer whose turn has come straight to what is held for them.
 * @param {string} rewardId
 */
export async function welcome(rewardId) {
  tell({ kind: "good", text: t("yourTurn") });
  if (rewardOf(rewardId)?.seatPlanId) await openHall(rewardId);
}
