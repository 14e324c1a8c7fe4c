import { call, pause, Refused } from "../common/http.js";
import { redraw, state } from "./state.js";

const RESENDS = 3;

/** Takes the token out of the link, so that it stays out of the history and of shared addresses. The demo needs no link. */
export async function signIn() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) {
    sessionStorage.clear();
    sessionStorage.token = linked;
    history.replaceState(null, "", "/");
  } else if (!sessionStorage.token) {
    const guest = await call("POST", "/demo/guest-sessions").catch(() => null);
    if (guest) Object.assign(sessionStorage, { token: guest.token, guest: true });
  }
}

export function authorization() {
  return { Authorization: `Bearer ${sessionStorage.token}` };
}

export function signOut() {
  state.signedOut = true;
  redraw();
  if (sessionStorage.guest) {
    sessionStorage.clear();
    location.reload();
  }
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
      return await call(method, `/api${path}`, body, authorization());
    } catch (failure) {
      const status = failure instanceof Refused ? failure.status : 400;
      if (status === 401) signOut();
      if (attempt === RESENDS || (status !== 0 && status < 502)) throw failure;
      await pause(500 + Math.random() * 1000);
    }
  }
}
