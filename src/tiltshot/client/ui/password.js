/** Asks for the server's hosting password, once for each browser. */

import { ask } from "../lib/api.js";
import { h, submitting, useState } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "./dialog.js";
import { button, field, problem } from "./widgets.js";

/** @param {{onDone: () => void, onClose: () => void}} props */
export function PasswordDialog({ onDone, onClose }) {
  const [password, setPassword] = useState("");
  const [error, setError] = useState("");
  const signIn = () => ask("POST", "api/host", { password }).then(onDone, (refused) => setError(refused.message));
  return h(
    Dialog,
    { title: t("refused.password_needed"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitting(signIn) },
      field(t("home.password"), password, setPassword, {
        type: "password",
        required: true,
        autofocus: true,
        autocomplete: "current-password",
      }),
      problem(error),
      button(t("home.continue"), null, { look: "gold" }),
    ),
  );
}
