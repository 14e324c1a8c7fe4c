import { ask } from "../../common/dialog.js";
import { call, Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { h, labelled } from "../../common/view.js";
import { redraw, state } from "./state.js";

export const t = translator({
  signIn: ["Sign in", "로그인"],
  signOut: ["Sign out", "로그아웃"],
  token: ["Service token or key", "서비스 토큰 또는 키"],
  ended: [
    "Your session has ended. Nothing that you typed is lost.",
    "세션이 끝났습니다. 입력한 내용은 그대로 있습니다.",
  ],
  401: ["That is neither the service token nor a key.", "서비스 토큰이나 키가 맞지 않습니다."],
  403: ["That key lacks the scope read.", "read 권한이 없는 키입니다."],
  otherKey: [
    "Another tab has signed this browser in as {0}, and this tab was {1}. Nothing that you typed is lost.",
    "다른 탭에서 {0}(으)로 로그인했습니다. 이 탭은 {1}이었습니다. 입력한 내용은 그대로 있습니다.",
  ],
  goOnAs: ["Go on as {0}", "{0}(으)로 계속"],
  unreachable: ["The service did not answer.", "서비스가 응답하지 않습니다."],
});

/** @param {string} error */
export function tokenField(error) {
  return [
    labelled(
      t("token"),
      h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" }),
    ),
    error && h("p.note.bad", { role: "alert" }, error),
  ];
}

/** All tabs share one cookie, so each sign-in is told to the others. */
export const signIns = new BroadcastChannel("signed in");

/**
 * Answers what went wrong, or nothing.
 * @param {string} token
 */
export function signIn(token) {
  return call("POST", "/sign-in", { token: token.trim() }).then(
    () => {
      signIns.postMessage(true);
      return "";
    },
    ({ status }) => t(status === 401 ? "401" : status === 403 ? "403" : "unreachable"),
  );
}

/** Over the screen, which stays as it is. Answers whether it worked. */
export async function signInAgain() {
  for (let error = ""; ;) {
    const answer = await ask(t("ended"), t("signIn"), tokenField(error));
    if (!answer) return false;
    error = await signIn(answer.token);
    state.sessionEnded = error !== "";
    if (!error) {
      // It may have been another key.
      state.settings = await call("GET", "/console/settings").catch(() => state.settings);
      return true;
    }
  }
}

/**
 * A call that the operator is waiting for. If the session has ended, it goes on once they have signed in again.
 * @type {typeof call}
 */
export async function api(
  method,
  path,
  body,
  headers = method === "PATCH" ? { "Content-Type": "application/merge-patch+json" } : {},
  patienceMillis,
) {
  try {
    return await call(method, path, body, headers, patienceMillis);
  } catch (failure) {
    if (!(failure instanceof Refused && failure.status === 401)) throw failure;
    state.sessionEnded = true;
    redraw();
    if (!(await signInAgain())) throw failure;
    return api(method, path, body, headers, patienceMillis);
  }
}
