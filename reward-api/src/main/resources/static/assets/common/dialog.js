import { translator } from "./language.js";
import { button, h, render, row } from "./view.js";

const t = translator({ cancel: ["Cancel", "취소"] });

/**
 * Asks in a modal dialog, which gives the focus back when it closes. Answers its fields' values, or null for no.
 * @param {string} question
 * @param {string} yes
 * @param {View} [content]
 * @param {string} [classes] of the button that agrees
 * @returns {Promise<Record<string, string> | null>}
 */
export function ask(question, yes, content, classes = ".primary") {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = question;
  /** @type {Record<string, any> | null} */
  let answer = null;
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    answer = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    dialog.close();
  };
  render(
    h(
      "form.stack",
      { onSubmit },
      h("h2", {}, question),
      content,
      row(
        button(t("cancel"), () => dialog.close()),
        h(`button${classes}`, {}, yes),
      ),
    ),
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    }),
  );
}
