import { Hall } from "../common/hall.js";
import { pause } from "../common/http.js";
import { api, authorization, signOut } from "./session.js";
import { ownSeats, redraw, rewardOf, state } from "./state.js";

/** The service sends something every few seconds, so a longer silence is a dead connection. */
const SILENCE_MILLIS = 12_000;

let stream = new AbortController();
let position = 0;

/** Loads the campaign, and the hall if one is open, and follows both from there. */
export async function load() {
  const campaign = await api("GET", "/campaign");
  state.clockOffset = Date.parse(campaign.now) - Date.now();
  state.campaign = campaign;
  state.rewards = campaign.rewards;
  if (rewardOf(sessionStorage.hall)) await openHall(sessionStorage.hall);
  else {
    closeHall();
    restartAt(campaign.position);
  }
}

/** @param {string} rewardId */
export async function openHall(rewardId) {
  const planId = rewardOf(rewardId)?.seatPlanId ?? null;
  const snapshot = await api("GET", `/rewards/${rewardId}/seats`);
  state.open = { rewardId, planId, hall: new Hall(snapshot.seats) };
  state.open.hall.turnTo(ownSeats(rewardId, "PENDING", "CONFIRMED")[0] ?? "");
  sessionStorage.hall = rewardId;
  restartAt(snapshot.position);
  redraw();
}

export function closeHall() {
  state.open = null;
  state.moving = "";
  delete sessionStorage.hall;
  redraw();
}

/** @param {number} snapshotPosition */
function restartAt(snapshotPosition) {
  position = snapshotPosition;
  stream.abort("restart");
}

/** Reads the stream with fetch, since EventSource cannot send a token in a header. */
export async function follow() {
  while (!state.signedOut) {
    const current = (stream = new AbortController());
    await read(current).catch(() => undefined);
    current.abort();
    if (current.signal.reason !== "restart") {
      state.connected = false;
      redraw();
      await pause(500 + Math.random() * 2500);
    }
  }
}

/** @param {AbortController} current */
async function read(current) {
  let heardAt = Date.now();
  const watch = setInterval(() => Date.now() - heardAt > SILENCE_MILLIS && current.abort(), 1000);
  current.signal.addEventListener("abort", () => clearInterval(watch));
  const response = await fetch(`/api/live?after=${position}`, { headers: authorization(), signal: current.signal });
  if (response.status === 401) signOut();
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heardAt = Date.now();
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      if (current.signal.aborted) return;
      if (
        event.startsWith("event: reset") ||
        !apply(JSON.parse(event.slice(event.indexOf("data: ") + "data: ".length)))
      )
        return load();
    }
  }
}

/**
 * Returns false when the open hall's plan is no longer the reward's.
 * @param {Update} update
 */
function apply(update) {
  position = update.position;
  state.connected = true;
  state.rewards = update.all
    ? update.rewards
    : state.rewards.map((old) => update.rewards.find(({ rewardId }) => rewardId === old.rewardId) ?? old);
  const { open } = state;
  for (const [status, labels] of Object.entries((open && update.seats[open.rewardId]) ?? {})) {
    for (const label of labels) Object.assign(open?.hall.seats.get(label) ?? {}, { status });
  }
  redraw();
  return !open || rewardOf(open.rewardId)?.seatPlanId === open.planId;
}
