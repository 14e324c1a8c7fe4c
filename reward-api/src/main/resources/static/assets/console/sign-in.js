import { h, show, topBar } from "../common/view.js";
import { forgetForms } from "./form/form.js";
import { words } from "./support/messages.js";
import { signIn, t, tokenField } from "./support/session.js";

/** @param {string} token */
async function enter(token) {
  const failure = await signIn(token);
  // The browser has kept the address of the screen that was wanted.
  if (failure) draw(failure);
  else location.replace(`/console/${location.hash}`);
}

/** @param {string} error */
function draw(error) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    enter(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("token")));
  };
  show([
    topBar(),
    h(
      "main.card.alone",
      {},
      h(
        "form.stack",
        { method: "post", onSubmit },
        h("h1", {}, words("console")),
        tokenField(error),
        h("button.primary", {}, t("signIn")),
      ),
    ),
  ]);
}

/** A key's consoleUrl has its token in the fragment, which no server sees. It leaves the address before anything is sent. */
function arrive() {
  const token = /^#token=([\w-]*)/.exec(location.hash)?.[1];
  if (token === undefined) return draw("");
  history.replaceState(null, "", location.pathname);
  forgetForms();
  enter(token);
}

addEventListener("hashchange", arrive);
arrive();
