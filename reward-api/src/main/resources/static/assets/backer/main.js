import { localTime } from "../common/language.js";
import { h, notices, show, topBar } from "../common/view.js";
import { basket, dock } from "./basket.js";
import { follow, reload } from "./live.js";
import { t } from "./messages.js";
import { rewardList } from "./rewards.js";
import { seatPicker } from "./seats.js";
import { signIn } from "./session.js";
import { changes, redraw, state, tell, wantedHall } from "./state.js";
import { upkeep } from "./timers.js";

function page() {
  if (state.signedOut)
    return [
      topBar(),
      h("main.card.stack.alone", {}, h("h1", { tabIndex: -1 }, t("noLink")), h("p.soft", {}, t("noLinkHelp"))),
    ];
  if (!state.campaign)
    return [topBar(), h("main.alone", {}, h("h1.soft", {}, t(performance.now() > 8000 ? "stillLoading" : "loading")))];
  const { project } = state.campaign;
  const seated = wantedHall();
  document.title = [seated?.name, project.name ?? "Reward Stock"].filter(Boolean).join(" · ");
  return [
    topBar(
      state.guest &&
        h(
          "span.row.demo",
          {},
          h("span.soft", {}, t("demo")),
          h("a", { href: "/console/" }, t("console")),
          h("a", { href: "/swagger-ui.html" }, "API"),
        ),
      h(`span.badge.${state.connection === "live" ? "good" : "warn"}`, { id: "connection" }, t(state.connection)),
    ),
    notices(state.notice, () => tell(null)),
    h(
      "main.page",
      {},
      h("div.stack", {}, ending(project), seated ? seatPicker(seated, project) : rewardList(project)),
      basket(project),
    ),
    dock(),
  ];
}

/** @param {Heading} project */
function ending({ ending }) {
  return (
    ending &&
    (ending.payBy
      ? h("p.note.good.ending", {}, t("funded", localTime(ending.payBy)))
      : h("p.note.warn.ending", {}, t("failed")))
  );
}

/** @type {string | undefined} */
let shownHall;
changes.addEventListener("change", () => {
  if (state.notice?.holds?.() === false) state.notice = null;
  show(page());
  if (shownHall !== wantedHall()?.rewardId) {
    shownHall = wantedHall()?.rewardId;
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
});
addEventListener("hashchange", () => {
  if (new URLSearchParams(location.hash.slice(1)).get("project") !== state.projectId && location.hash)
    return location.reload();
  if (!wantedHall()) Object.assign(state, { moving: "", goTo: [] });
  reload();
  redraw();
});

redraw();
setInterval(redraw, 1000);
await signIn();
follow();
setInterval(upkeep, 500);
// A browser slows a hidden tab's timers to one a minute, and not its stream.
changes.addEventListener("change", upkeep);
