/** Best Shot's settings, and its part of the lobby. */

/** @import { LobbyParts } from "../interface.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { button, labelled, radioGroup, selectField, toggle } from "../../ui/widgets.js";

/** Only three balls score on a card, so with more players than this most of them would never score. */
const CROWD = 8;

/** @type {LobbyParts} */
export const lobby = {
  settingsForm: (context, { settings, reader }) => [
    radioGroup(t("settings.track"), labelled([10, 20, 30], String), settings.track, (track) =>
      context.configure({ track }),
    ),
    radioGroup(
      t("settings.reader"),
      labelled(["rotate", "high-scorer", "screen"], (each) => t(`reader.${each}`)),
      reader,
      (chosen) => context.configure({ reader: chosen }),
    ),
    reader !== "screen" &&
      context.players.length > 0 &&
      selectField(
        t("settings.first_reader"),
        context.players.map((seat) => [seat.id, context.name(seat.id)]),
        (context.players.find((seat) => seat.id === settings.first_reader) ?? context.players[0]).id,
        (first_reader) => context.configure({ first_reader }),
      ),
    radioGroup(
      t("settings.teams"),
      labelled([0, 2, 3, 4, 5, 6, 7, 8], (count) => count || t("settings.teams.none")),
      settings.teams,
      (teams) => context.configure({ teams }),
    ),
    toggle(t("settings.every_correct"), settings.every_correct, (every_correct) =>
      context.configure({ every_correct }),
    ),
  ],

  settingsSummary: ({ settings, reader }) => [t("settings.first_to", { count: settings.track }), t(`reader.${reader}`)],

  suggestion(context, { settings }) {
    if (settings.teams || settings.every_correct || context.players.length <= CROWD) return null;
    const teams = /** @type {2} */ (Math.min(8, Math.ceil(context.players.length / 5)));
    return h(
      "div",
      { class: "crowd-offer" },
      h("p", {}, t("lobby.crowd")),
      button(t("lobby.crowd.teams"), () => context.configure({ teams }), { look: "mint" }),
      button(t("lobby.crowd.every"), () => context.configure({ every_correct: true }), { look: "mint" }),
    );
  },
};
