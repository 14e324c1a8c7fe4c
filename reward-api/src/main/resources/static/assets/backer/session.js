import { call, pause, Refused } from "../common/http.js";
import { stored } from "../common/stored.js";
import { redraw, state } from "./state.js";

const RESENDS = 3;

/** A signature has 43 characters, so whatever a chat app has put after it is left out. */
const TOKEN = /token=([\w-]+\.[\w-]+\.[\w-]{43})/;

/** This tab's own. A guest's stays in its tab, so that each window of the demo is another backer. */
const own = stored("sessionStorage", "session", { token: "", guest: false });

/** For a new tab: each project's last token, the latest first. */
const shared = stored("localStorage", "sessions", /** @type {string[]} */ ([]));

let untried = false;

/**
 * @param {string} token
 * @returns {{project?: string, sub?: string, exp?: number}}
 */
function claimsOf(token) {
  try {
    return JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return {};
  }
}

/** @type {(token: string, guest: boolean) => void} */
function keep(token, guest) {
  own.set({ token, guest });
  const { project } = claimsOf(token);
  if (!guest && project)
    shared.set([token, ...shared.get().filter((other) => claimsOf(other).project !== project)].slice(0, 10));
}

/** Takes the token out of the link, so that it stays out of the history and of shared addresses. The demo needs no link. */
export async function signIn() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("project");
  const fits = (/** @type {string} */ token) => token !== "" && (!wanted || claimsOf(token).project === wanted);
  const known = shared.get().find(fits);
  if (location.hash.includes("token=")) {
    // It replaces the browser's session only once it has worked.
    own.set({ token: TOKEN.exec(location.hash)?.[1] ?? "damaged", guest: false });
    untried = true;
    history.replaceState(null, "", `/#project=${claimsOf(own.get().token).project ?? ""}`);
  } else if (!fits(own.get().token) && known) keep(known, false);
  else if (!fits(own.get().token))
    keep((await call("POST", "/demo/guest-sessions").catch(() => null))?.token ?? "", true);
  state.guest = own.get().guest && own.get().token !== "";
  state.projectId = claimsOf(own.get().token).project ?? "";
}

export function authorization() {
  return { Authorization: `Bearer ${own.get().token}` };
}

/** Another tab of the same backer may have a newer token, and the demo has another guest. After a reload, any session of the browser will do. */
export function signOut() {
  if (state.signedOut) return;
  const { token } = own.get();
  const [mine, others] = [claimsOf(token), shared.get().filter((each) => each !== token)];
  const newer = others.find((each) => claimsOf(each).project === mine.project && claimsOf(each).sub === mine.sub);
  shared.set(others);
  state.signedOut = true;
  own.set({ token: newer ?? "", guest: false });
  if (newer || state.guest) location.reload();
  else redraw();
}

export async function renew() {
  const { token } = await api("GET", "/token");
  if (token) keep(token, own.get().guest);
}

/** When the token expires, by the service's clock. */
export function tokenExpiry() {
  return (claimsOf(own.get().token).exp ?? 0) * 1000;
}

/**
 * Every call of this page is safe to resend.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function api(method, path, body) {
  for (let attempt = 0; ; attempt++) {
    try {
      const answer = await call(method, `/api${path}`, body, authorization());
      if (untried) keep(own.get().token, false);
      untried = false;
      return answer;
    } catch (failure) {
      if (failure instanceof Refused && failure.status === 401) signOut();
      if (attempt === RESENDS || !(failure instanceof Refused && failure.undecided)) throw failure;
      await pause(500 + Math.random() * 1000);
    }
  }
}
