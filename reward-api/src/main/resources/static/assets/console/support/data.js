// A screen names what it shows each time that it is drawn. That is read, and read again, for as long as it is named.
import { call, Refused } from "../../common/http.js";
import { api } from "./session.js";
import { redraw, state } from "./state.js";

const FORGET_MILLIS = 60_000;

/**
 * @typedef {{read: () => Promise<any>, value?: any, failure?: unknown, dueAt: number, every: number, usedAt: number, asked: number, drawing: number}} Entry
 * @type {Map<string, Entry>}
 */
const entries = new Map();
let drawing = 0;

/** Call this before each drawing. */
export function beginDrawing() {
  drawing++;
  entries.forEach((entry, path) => Date.now() - entry.usedAt > FORGET_MILLIS && entries.delete(path));
}

/**
 * The last answer, or undefined until there is one or once the service says that there is no such thing for this key.
 * @param {string} path
 * @param {number} [every] milliseconds between the end of one reading and the next
 * @param {() => Promise<any>} [read]
 */
export function use(path, every = 1500, read = () => call("GET", path, undefined, {}, 60_000)) {
  const entry = entries.get(path) ?? { read, dueAt: 0, every, usedAt: 0, asked: 0, drawing };
  entries.set(path, Object.assign(entry, { read, every, usedAt: Date.now(), drawing }));
  if (Date.now() >= entry.dueAt && !state.sessionEnded) load(entry);
  return entry.value;
}

/**
 * Every page of a list.
 * @param {string} path with a query
 * @param {number} [every]
 * @returns {any[] | undefined}
 */
export function useAll(path, every = 3000) {
  return use(path, every, () => readAll(path));
}

/** @param {string} path with a query */
export async function readAll(path, send = call) {
  const items = [];
  for (let after = ""; ;) {
    const page = await send("GET", `${path}&limit=1000${after}`);
    items.push(...page.items);
    if (!page.next) return items;
    after = `&after=${encodeURIComponent(page.next)}`;
  }
}

/**
 * A report that the operator is waiting for.
 * @param {string} path
 */
export function readReport(path) {
  return api("GET", path, undefined, {}, 60_000);
}

/** @param {string} path */
export function failureOf(path) {
  return entries.get(path)?.failure;
}

function shown() {
  return [...entries.values()].filter((entry) => entry.drawing === drawing);
}

/** Whether something on the screen could not be read again. */
export function stale() {
  return state.sessionEnded || shown().some(({ failure }) => failure instanceof Refused && failure.undecided);
}

/** Has each thing read again when it is next shown. */
export function forgetTimes() {
  entries.forEach((entry) => (entry.dueAt = 0));
}

/** After a change. It waits only for the quick readings. */
export async function readAgain() {
  forgetTimes();
  await Promise.all(
    shown()
      .filter(({ every }) => every <= 5000)
      .map(load),
  );
}

/**
 * An answer never replaces that to a later question.
 * @param {Entry} entry
 */
async function load(entry) {
  const question = ++entry.asked;
  entry.dueAt = Infinity;
  const outcome = await entry.read().then(
    (value) => ({ value, failure: undefined }),
    (failure) => ({ failure }),
  );
  if (question !== entry.asked) return;
  const status = outcome.failure instanceof Refused ? outcome.failure.status : 0;
  Object.assign(
    entry,
    outcome,
    { dueAt: Date.now() + (outcome.failure && status !== 404 ? 1500 : entry.every) },
    (status === 403 || status === 404) && { value: undefined },
  );
  state.sessionEnded ||= status === 401;
  redraw();
}
