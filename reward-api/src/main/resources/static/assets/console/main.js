import { call, pause } from "../common/http.js";
import { translator } from "../common/language.js";
import { button, h, notices, show, topBar } from "../common/view.js";
import { beginDrawing, forgetTimes, readAgain, stale } from "./data.js";
import { forgetDrafts } from "./drafts.js";
import { words } from "./messages.js";
import { screen } from "./screens.js";
import { api, signInAgain, t as session } from "./session.js";
import { act, changes, may, redraw, state, tell } from "./state.js";

const t = translator({ stale: ["○ Not updating", "○ 갱신 중단됨"] });

async function signOut() {
  await call("POST", "/sign-out");
  forgetDrafts();
  location.assign("/sign-in.html");
}

function page() {
  beginDrawing();
  const content = screen();
  const resume = async () => {
    if (await signInAgain()) await readAgain();
  };
  return [
    topBar(
      stale() && h("span.badge.bad", {}, t("stale")),
      h(
        "nav.row",
        { "aria-label": words("console") },
        h("a", { href: "#/" }, words("projects")),
        h("a", { href: "#/reservations" }, words("reservations")),
        !state.settings.projectIds && h("a", { href: "#/platform" }, words("platform")),
        may("administer") && h("a", { href: "#/keys" }, words("keys")),
      ),
      state.settings.signedIn && button(session("signOut"), () => act(signOut), ".small"),
    ),
    notices(state.notice, () => tell(null)),
    h(
      "main.page.stack",
      {},
      state.sessionEnded &&
        h(
          "p.note.warn.spread",
          { id: "ended", role: "alert" },
          session("ended"),
          button(session("signIn"), () => act(resume)),
        ),
      h("div.stack", { key: address() }, content),
    ),
  ];
}

function address() {
  return location.hash.replace(/\?.*/, "");
}

/** @type {Promise<void> | undefined} */
let drawing;
let shown = address();

function draw() {
  drawing = undefined;
  show(page());
  if (shown !== address()) {
    shown = address();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
}

while (Object.keys(state.settings.digits).length === 0) {
  await api("GET", "/console/settings").then(
    (settings) => (state.settings = settings),
    () => pause(2000),
  );
}
// Answers that come together are drawn once.
changes.addEventListener("change", () => (drawing ??= Promise.resolve().then(draw)));
addEventListener("hashchange", () => {
  forgetTimes();
  tell(null);
});
setInterval(() => document.hidden || redraw(), 1000);
redraw();
