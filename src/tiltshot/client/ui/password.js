/** Asks for the server's hosting password, once for each browser. */

import { requestJson } from "../connection/api.js";
import { h, submitHandler, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "./dialog.js";
import { button, errorMessage, field } from "./widgets.js";

/** @param {{onDone: () => void, onClose: () => void}} props */
export function PasswordDialog({ onDone, onClose }) {
  const [password, setPassword] = useState("");
  const [error, setError] = useState("");
  const signIn = () =>
    requestJson("POST", "api/host", { password }).then(onDone, (refused) => setError(refused.message));
  return h(
    Dialog,
    { title: t("refused.password_needed"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitHandler(signIn) },
      field(t("home.password"), password, setPassword, {
        type: "password",
        required: true,
        autofocus: true,
        autocomplete: "current-password",
      }),
      errorMessage(error),
      button(t("home.continue"), null, { look: "gold" }),
    ),
  );
}
