import { call, pause } from "../common/http.js";
import { translator } from "../common/language.js";
import { button, h, notices, row, show, topBar } from "../common/view.js";
import { forgetForms } from "./form/form.js";
import { screen } from "./screens.js";
import { beginDrawing, forgetTimes, readAgain, stale } from "./support/data.js";
import { actorName, words } from "./support/messages.js";
import { api, signInAgain, signIns, t as session } from "./support/session.js";
import { act, changes, may, redraw, state, tell } from "./support/state.js";

const t = translator({ stale: ["○ Not updating", "○ 갱신 중단됨"] });

const otherTabs = new BroadcastChannel("signed out");
let signedOut = false;
/** @type {typeof state.settings | undefined} Those of another key, which another tab has signed in with. */
let otherKey;

/** In place of the screen, so that nothing is done as someone else unawares. */
function otherKeyNote(/** @type {typeof state.settings} */ settings) {
  const resume = async (/** @type {boolean} */ asOther) => {
    if (asOther) state.settings = settings;
    else if (!(await signInAgain())) return;
    otherKey = undefined;
    forgetTimes();
  };
  return h(
    "div.note.warn.stack",
    { id: "other-key", role: "alert" },
    session("otherKey", actorName(settings.actor), actorName(state.settings.actor)),
    row(
      button(session("signIn"), () => act(() => resume(false)), ".primary"),
      button(session("goOnAs", actorName(settings.actor)), () => act(() => resume(true))),
    ),
  );
}

async function signOut() {
  await call("POST", "/sign-out");
  otherTabs.postMessage(true);
  leave();
}

/** The page is emptied first, since Back may bring it out of the browser's cache as it was. */
function leave() {
  signedOut = true;
  forgetForms();
  document.title = "Reward Stock";
  document.body.replaceChildren();
  otherTabs.close();
  signIns.close();
  location.replace("/sign-in.html");
}

/** @param {"projects" | "reservations" | "platform" | "keys"} part */
function link(part, href = `#/${part}`) {
  const here = /^#\/(reservations|platform|keys)/.exec(location.hash)?.[1] ?? "projects";
  return h("a", { href, "aria-current": here === part || undefined }, words(part));
}

function page() {
  beginDrawing();
  const content = otherKey ? otherKeyNote(otherKey) : screen();
  const resume = async () => {
    if (await signInAgain()) await readAgain();
  };
  return [
    topBar(
      stale() && h("span.badge.bad", {}, t("stale")),
      h(
        "nav.row",
        { "aria-label": words("console") },
        link("projects", "#/"),
        link("reservations"),
        !state.settings.projectIds && link("platform"),
        may("administer") && link("keys"),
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
  if (signedOut) return;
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
otherTabs.addEventListener("message", leave);
signIns.addEventListener("message", async () => {
  const settings = await call("GET", "/console/settings").catch(() => state.settings);
  otherKey = settings.actor === state.settings.actor ? undefined : settings;
  if (otherKey) document.querySelector("dialog")?.close();
  redraw();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setInterval(() => document.hidden || redraw(), 1000);
redraw();
