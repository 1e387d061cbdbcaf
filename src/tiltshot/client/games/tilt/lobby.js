/** Tilt's settings, and its part of the lobby. */

/** @import { LobbyParts } from "../interface.js" */
import { t } from "../../lib/text.js";
import { teamLabel } from "../../room/people.js";
import { labelled, radioGroup, toggle } from "../../ui/widgets.js";

/** @type {LobbyParts} */
export const lobby = {
  settingsForm: (context, { settings, mode, strict, carry_order, can_hear }) => [
    radioGroup(
      t("settings.mode"),
      labelled(["shout", "type", "voice"], (each) => t(`mode.${each}`)),
      mode,
      (chosen) => context.configure({ mode: chosen }),
      mode === "voice" && !can_hear ? t("refused.voice_missing") : t(`mode.${mode}.note`),
    ),
    mode === "type" && toggle(t("settings.strict"), strict, (on) => context.configure({ strict: on })),
    mode === "voice" &&
      toggle(t("settings.hands_free"), settings.hands_free, (hands_free) => context.configure({ hands_free })),
    radioGroup(
      t("settings.pace"),
      labelled(["calm", "normal", "fast"], (pace) => t(`pace.${pace}`)),
      settings.pace,
      (pace) => context.configure({ pace }),
    ),
    radioGroup(t("settings.first_team"), labelled([0, 1], teamLabel), settings.first_team, (first_team) =>
      context.configure({ first_team }),
    ),
    toggle(t("settings.carry_order"), carry_order, (on) => context.configure({ carry_order: on })),
  ],

  settingsSummary: ({ settings, mode, strict }) => [
    t(`mode.${mode}`),
    strict && t("settings.strict.short"),
    t(`pace.${settings.pace}.long`),
  ],

  teamNote: ({ settings }, team) => settings.first_team === team && t("lobby.starts"),
};
