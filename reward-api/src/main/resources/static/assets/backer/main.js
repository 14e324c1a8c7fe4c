import { pause } from "../common/http.js";
import { h, notices, show, topBar } from "../common/view.js";
import { inTurn, refresh } from "./actions.js";
import { basket, dock } from "./basket.js";
import { follow, load } from "./live.js";
import { t } from "./messages.js";
import { rewardList } from "./rewards.js";
import { seatPicker } from "./seats.js";
import { signIn } from "./session.js";
import { changes, redraw, rewardOf, state, tell } from "./state.js";
import { upkeep } from "./upkeep.js";

function page() {
  const { campaign, open } = state;
  if (state.signedOut)
    return [topBar(), h("main.card.stack.alone", {}, h("h1", {}, t("noLink")), h("p.soft", {}, t("noLinkHelp")))];
  if (!campaign) return [topBar(), h("main.alone.soft", {}, t("loading"))];
  const seated = open && rewardOf(open.rewardId);
  return [
    topBar(
      sessionStorage.guest &&
        h(
          "span.row.demo",
          {},
          h("span.soft", {}, t("demo")),
          h("a", { href: "/console/" }, t("console")),
          h("a", { href: "/swagger-ui.html" }, "API"),
        ),
      h(
        `span.badge.${state.connected ? "good" : "warn"}`,
        { id: "connection" },
        t(state.connected ? "live" : "reconnecting"),
      ),
    ),
    notices(state.notice, () => tell(null)),
    h("main.page", {}, seated ? seatPicker(seated, open.hall, campaign) : rewardList(campaign), basket(campaign)),
    dock(),
  ];
}

/** @type {string | undefined} */
let shownHall;
changes.addEventListener("change", () => {
  show(page());
  if (shownHall !== state.open?.rewardId) {
    shownHall = state.open?.rewardId;
    document.querySelector("h1")?.focus();
    (document.querySelector(".seat.mine[title]") ?? document.querySelector(".stage"))?.scrollIntoView({
      block: "nearest",
      inline: "center",
    });
  }
});
addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || state.signedOut || inTurn(refresh));

redraw();
await signIn();
while (!state.campaign && !state.signedOut)
  await refresh()
    .then(load)
    .catch(() => pause(2000));
follow();
setInterval(upkeep, 500);
setInterval(redraw, 1000);
