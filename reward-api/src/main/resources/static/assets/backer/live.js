// Keeps the state as the service has it.
import { pause, Refused } from "../common/http.js";
import { Hall } from "../hall/hall.js";
import { announce } from "./notices.js";
import { reservations, seatsIn } from "./reservations.js";
import { api, authorization, signOut } from "./session.js";
import { redraw, state, wantedHall } from "./state.js";

/** The service sends something every few seconds, so a longer silence is a dead connection. */
const SILENCE_MILLIS = 12_000;
const SLOW_MILLIS = 4_000;

let queue = Promise.resolve();
let stream = new AbortController();
let position = 0;
let stale = true;

/**
 * One at a time, so that quick clicks each build on the one before.
 * @param {() => Promise<unknown>} action
 */
export function inTurn(action) {
  queue = queue.then(action).then(redraw, redraw);
  return queue;
}

let asked = 0;
let answered = 0;

/** An answer never replaces that to a later question. */
export async function refresh() {
  const question = ++asked;
  const { items, ...more } = await api("GET", "/reservations");
  if (question < answered) return;
  answered = question;
  Object.assign(state, { reservations: items, ...more });
  announce();
  redraw();
}

/** Has everything loaded again, and followed from there. */
export function reload() {
  stale = true;
  stream.abort("restart");
}

/** The position is that of the oldest part, so no change falls between the parts. */
async function load() {
  const { now, rewards, layouts, position: start, ...campaign } = await api("GET", "/campaign");
  Object.assign(state, {
    campaign: state.campaign && campaign,
    rewards,
    layouts,
    clockOffset: Date.parse(now) - Date.now(),
  });
  const reward = wantedHall();
  const seats = reward && api("GET", `/rewards/${reward.rewardId}/seats`);
  const { open } = state;
  const samePlan = open && open.planId === reward?.seatPlanId;
  const [snapshot, hall] = await Promise.all([
    seats,
    seats && (samePlan ? open.hall : Hall.of(seats.then((answer) => answer.seats))),
    refresh(),
  ]);
  state.campaign = campaign;
  if (samePlan) open.hall.update(snapshot.seats);
  else if (reward && !state.goTo.some((seat) => hall?.byLabel.has(seat)))
    state.goTo = seatsIn(reservations("PENDING", "CONFIRMED"), reward.rewardId);
  state.open =
    reward && hall
      ? { rewardId: reward.rewardId, layout: layouts[reward.rewardId], planId: String(reward.seatPlanId), hall }
      : null;
  position = Math.min(start, snapshot?.position ?? start);
  announce();
  redraw();
}

let left = false;

/**
 * A browser has six connections for a site, so a page that is out of sight gives its stream up, unless it awaits a turn.
 * One that Back brings out of the browser's cache, or that was asleep, has missed everything since.
 */
export async function follow() {
  for (const type of ["pagehide", "pageshow", "online"]) {
    addEventListener(type, () => {
      left = type === "pagehide";
      if (state.campaign) reload();
    });
  }
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, reload);
  while (!state.signedOut) {
    const current = (stream = new AbortController());
    const restarted = new Promise((resolve) => current.signal.addEventListener("abort", resolve));
    if (left || (document.hidden && state.campaign && reservations("WAITING").length === 0)) {
      await restarted;
      continue;
    }
    let connection = /** @type {typeof state.connection} */ ("reconnecting");
    try {
      if (stale) {
        stale = false;
        await load().catch((failure) => {
          stale = true;
          throw failure;
        });
      }
      if (!(await listen(current))) {
        await catchUp();
        connection = "slow";
      }
    } catch {
      // It is tried again below.
    }
    if (current.signal.reason !== "restart") {
      state.connection = connection;
      redraw();
      await Promise.race([restarted, pause((connection === "slow" ? SLOW_MILLIS : 500) + Math.random() * 2500)]);
    }
  }
}

async function catchUp() {
  try {
    apply(await api("GET", `/changes?after=${position}`));
  } catch (failure) {
    if (!(failure instanceof Refused && failure.status === 400)) throw failure;
    reload();
  }
  await refresh();
}

/**
 * Reads the stream with fetch, since EventSource cannot send a token in a header. False if the node has none to spare.
 * @param {AbortController} current
 */
async function listen(current) {
  const silence = new AbortController();
  let heardAt = Date.now();
  const watch = setInterval(() => Date.now() - heardAt > SILENCE_MILLIS && silence.abort(), 1000);
  current.signal.addEventListener("abort", () => silence.abort());
  try {
    current.signal.throwIfAborted();
    const response = await fetch(`/api/live?after=${position}`, { headers: authorization(), signal: silence.signal });
    if (response.status === 401) signOut();
    if (!response.ok || !response.body) return false;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      heardAt = Date.now();
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop() ?? "";
      events.forEach((event) => current.signal.aborted || receive(event));
    }
    return true;
  } finally {
    clearInterval(watch);
    silence.abort();
  }
}

/** @param {string} event */
function receive(event) {
  state.connection = "live";
  if (event.startsWith("event: reset")) reload();
  else if (event.startsWith("event: yours")) refresh().catch(reload);
  else apply(JSON.parse(event.slice(event.indexOf("data: ") + "data: ".length)));
}

/** @param {Update} update */
function apply(update) {
  position = update.position;
  state.rewards = update.all
    ? update.rewards
    : state.rewards.map((old) => update.rewards.find(({ rewardId }) => rewardId === old.rewardId) ?? old);
  if (state.campaign && update.project) state.campaign.project = update.project;
  const { open } = state;
  for (const [status, labels] of Object.entries((open && update.seats[open.rewardId]) ?? {})) {
    for (const label of labels) Object.assign(open?.hall.byLabel.get(label) ?? {}, { status });
  }
  Object.assign(state.layouts, update.layouts);
  if (state.layouts[wantedHall()?.rewardId ?? ""] !== open?.layout) reload();
  if (update.project || update.rewards.some(({ ending }) => ending)) announce();
  redraw();
}
