import { refresh } from "./live.js";
import { reservations } from "./reservations.js";
import { api, renew, tokenExpiry } from "./session.js";
import { millisUntil, rewardOf, state } from "./state.js";

/** @type {Map<string, number>} When each wait is next asked after. */
const nextPolls = new Map();
let renewAt = 0;
let busy = false;

/** Asks for turns as often as the service says, and keeps the token fresh. Call it often. */
export async function upkeep() {
  if (busy || state.signedOut || !state.campaign) return;
  busy = true;
  await Promise.allSettled([...reservations("WAITING").map(poll), keepToken()]);
  busy = false;
}

async function keepToken() {
  if (Date.now() < renewAt) return;
  renewAt = Date.now() + 10_000;
  await renew();
  const left = tokenExpiry() - Date.now() - state.clockOffset;
  renewAt = Date.now() + (left > 0 ? Math.min(left / 3, 300_000) : 300_000);
}

/** @param {Reservation} wait */
async function poll({ fundingId, reservedItems: [{ rewardId }] }) {
  if (Date.now() < (nextPolls.get(fundingId) ?? 0)) return;
  nextPolls.set(fundingId, Date.now() + 1000);
  /** @type {Turn} */
  const turn = await api("GET", `/reservations/${fundingId}/turn`);
  if (turn.status !== "WAITING") return refresh();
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
