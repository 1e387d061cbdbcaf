/** The home page: host, join, or play against bots. */

import { gamePicture, logo } from "../art/pictures.js";
import { ask } from "../lib/api.js";
import { h, useState } from "../lib/dom.js";
import { newToken, recall, remember } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { visits } from "../lib/visits.js";
import { CodeForm } from "../ui/door.js";
import { languageMenu } from "../ui/language.js";
import { PasswordDialog } from "../ui/password.js";
import { button, problem } from "../ui/widgets.js";

/** @param {"tilt" | "best-shot"} game */
const poster = (game) =>
  h(
    "section",
    { class: "poster" },
    gamePicture(game),
    h("h2", {}, t(`game.${game}`)),
    h("p", {}, t(`game.${game}.pitch`)),
  );

export function Home() {
  const [error, setError] = useState("");
  const [asking, setAsking] = useState(/** @type {"screen" | "solo" | null} */ (null));

  /** @param {"screen" | "solo"} role */
  async function open(role) {
    const token = newToken();
    try {
      const solo = role === "solo" ? recall("name") || t("solo.name") : null;
      const { code } = await ask("POST", "api/rooms", { token, solo });
      remember(`host:${code}`, token);
      location.assign(`${role}/${code}`);
    } catch (thrown) {
      const refused = /** @type {import("../lib/api.js").Refused} */ (thrown);
      setAsking(refused.code === "password_needed" ? role : null);
      setError(refused.code === "password_needed" ? "" : refused.message);
    }
  }

  return h(
    "main",
    { class: "home" },
    h("div", { class: "home-title" }, h("h1", {}, logo()), h("p", {}, t("home.pitch"))),
    h(
      "div",
      { class: "door-card" },
      button(t("home.host"), () => open("screen"), { look: "gold large", icon: "play" }),
      button(t("home.solo"), () => open("solo"), { look: "large", icon: "bot" }),
      problem(error),
      h(CodeForm, { code: "" }),
    ),
    poster("tilt"),
    poster("best-shot"),
    h(
      "nav",
      {},
      visits().map(({ path, code, hosting }) =>
        h("a", { href: path }, t(hosting ? "home.back.host" : "home.back", { code })),
      ),
      h("a", { href: "decks" }, t("home.decks")),
      h("a", { href: "history" }, t("home.history")),
      languageMenu(),
    ),
    asking && h(PasswordDialog, { onDone: () => open(asking), onClose: () => setAsking(null) }),
  );
}
