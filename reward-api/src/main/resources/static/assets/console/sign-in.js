import { call } from "../common/http.js";
import { h, show, topBar } from "../common/view.js";
import { t } from "./messages.js";

/** @param {string} error */
function draw(error) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const token = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("token")).trim();
    call("POST", "/sign-in", { token }).then(
      () => location.assign("/console/"),
      (failure) => draw(t(failure.status === 401 ? "wrongToken" : "unreachable")),
    );
  };
  show([
    topBar(),
    h(
      "main.card.alone",
      {},
      h(
        "form.stack",
        { method: "post", onSubmit },
        h("h1", {}, t("console")),
        h(
          "label",
          {},
          t("token"),
          h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" }),
        ),
        error && h("p.note.bad", { role: "alert" }, error),
        h("button.primary", {}, t("signIn")),
      ),
    ),
  ]);
}

draw("");
