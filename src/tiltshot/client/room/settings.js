/** The host's choices for the next game. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Settings, Setup } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { ask } from "../lib/api.js";
import { h, useEffect, useState } from "../lib/dom.js";
import { language, t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { anyOf, menuOf, oneOf, toggle } from "../ui/widgets.js";
import { teamLabel } from "./people.js";

/** @type {Settings["themes"]} */
export const THEMES = [
  "animals",
  "nature",
  "food",
  "places",
  "science",
  "people",
  "home",
  "sport",
  "arts",
  "words",
  "numbers",
  "history",
  "travel",
  "stories",
  "misc",
];
/** @type {Settings["levels"]} */
const LEVELS = ["easy", "medium", "hard"];

const MOST_ROUNDS = 7;

/** The settings in a line. @param {Setup} setup */
export function summary({ settings, mode, strict, reader, cards }) {
  const parts =
    settings.game === "tilt"
      ? [t(`mode.${mode}`), strict && t("settings.strict.short"), t(`pace.${settings.pace}.long`)]
      : [t("settings.first_to", { count: settings.track }), t(`reader.${reader}`)];
  const few = cards > 0 && cards < (settings.game === "tilt" ? MOST_ROUNDS : settings.track / 2);
  const foreign = language !== "en" && settings.decks.includes("built-in");
  return [...parts, t("settings.cards", { count: cards }), few && t("settings.few"), foreign && t("settings.english")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{table: Table, setup: Setup, onClose: () => void}} props */
export function SettingsDialog({ table, setup, onClose }) {
  const { settings } = setup;
  const set = (/** @type {Partial<Settings>} */ changes) => table.configure(changes);
  return h(
    Dialog,
    { title: t("settings.title"), onClose, wide: true },
    h(
      "section",
      {},
      h("h3", {}, t(`game.${settings.game}`)),
      settings.game === "tilt" ? tiltChoices(setup, set) : bestShotChoices(table, setup, set),
      toggle(t("settings.practice"), settings.practice, (practice) => set({ practice })),
    ),
    h(
      "section",
      {},
      h("h3", {}, t("settings.cards", { count: setup.cards })),
      table.host?.owner && h(DeckChoice, { settings, set }),
      anyOf(
        t("settings.levels"),
        LEVELS.map((level) => [level, t(`level.${level}`)]),
        settings.levels,
        (levels) => set({ levels }),
      ),
      anyOf(
        t("settings.themes"),
        THEMES.map((theme) => [theme, [icon(theme), t(`theme.${theme}`)]]),
        settings.themes,
        (themes) => set({ themes }),
        t("settings.filters.note"),
      ),
    ),
    h(
      "section",
      {},
      h("h3", {}, t("settings.table")),
      oneOf(
        t("settings.where"),
        [
          [false, t("settings.where.room")],
          [true, t("settings.where.remote")],
        ],
        settings.remote,
        (remote) => set({ remote }),
        settings.remote && t("settings.where.note"),
      ),
      oneOf(
        t("settings.names"),
        named(["free", "filtered", "generated"], (rule) => t(`names.${rule}`)),
        settings.names,
        (names) => set({ names }),
      ),
    ),
  );
}

/** @template {string | number} const T @param {T[]} values @param {(value: T) => Child} label @returns {[T, Child][]} */
const named = (values, label) => values.map((value) => [value, label(value)]);

/** @param {Setup} setup @param {(changes: Partial<Settings>) => void} set */
const tiltChoices = ({ settings, mode, strict, carry_order, can_hear }, set) => [
  oneOf(
    t("settings.mode"),
    named(["shout", "type", "voice"], (each) => t(`mode.${each}`)),
    mode,
    (chosen) => set({ mode: chosen }),
    mode === "voice" && !can_hear ? t("refused.voice_missing") : t(`mode.${mode}.note`),
  ),
  mode === "type" && toggle(t("settings.strict"), strict, (on) => set({ strict: on })),
  mode === "voice" && toggle(t("settings.hands_free"), settings.hands_free, (hands_free) => set({ hands_free })),
  oneOf(
    t("settings.pace"),
    named(["calm", "normal", "fast"], (pace) => t(`pace.${pace}`)),
    settings.pace,
    (pace) => set({ pace }),
  ),
  oneOf(t("settings.first_team"), named([0, 1], teamLabel), settings.first_team, (first_team) => set({ first_team })),
  toggle(t("settings.carry_order"), carry_order, (on) => set({ carry_order: on })),
];

/** @param {Table} table @param {Setup} setup @param {(changes: Partial<Settings>) => void} set */
const bestShotChoices = (table, { settings, reader }, set) => [
  oneOf(t("settings.track"), named([10, 20, 30], String), settings.track, (track) => set({ track })),
  oneOf(
    t("settings.reader"),
    named(["rotate", "high-scorer", "screen"], (each) => t(`reader.${each}`)),
    reader,
    (chosen) => set({ reader: chosen }),
  ),
  reader !== "screen" &&
    table.players.length > 0 &&
    menuOf(
      t("settings.first_reader"),
      table.players.map((seat) => [seat.id, table.name(seat.id)]),
      (table.players.find((seat) => seat.id === settings.first_reader) ?? table.players[0]).id,
      (first_reader) => set({ first_reader }),
    ),
  oneOf(
    t("settings.teams"),
    named([0, 2, 3, 4, 5, 6, 7, 8], (count) => count || t("settings.teams.none")),
    settings.teams,
    (teams) => set({ teams }),
  ),
  toggle(t("settings.every_correct"), settings.every_correct, (every_correct) => set({ every_correct })),
];

/** @typedef {{id: string, name: string, clues: number, categories: number, unlisted: number}} DeckLabel */

/** The host's further answers to built-in categories, which come with that deck. */
const EXTRAS = "answers";

/** The list is read again whenever the host comes back from the deck page.
 * @param {{settings: Settings, set: (changes: Partial<Settings>) => void}} props */
function DeckChoice({ settings, set }) {
  const [own, setOwn] = useState(/** @type {DeckLabel[]} */ ([]));
  useEffect(() => {
    const read = () =>
      ask("GET", "api/decks").then(
        ({ decks }) => setOwn(decks.filter((/** @type {DeckLabel} */ { id }) => id !== EXTRAS)),
        () => {},
      );
    read();
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, []);
  const tilt = settings.game === "tilt";
  /** @type {[string, Child][]} */
  const decks = own.map((deck) => [
    deck.id,
    [h("bdi", { class: "name" }, deck.name), `(${tilt ? deck.categories : deck.clues})`],
  ]);
  const unlisted = tilt && own.some((deck) => deck.unlisted && settings.decks.includes(deck.id));
  return anyOf(
    t("settings.decks"),
    [["built-in", t("settings.decks.built_in")], ...decks],
    settings.decks,
    (chosen) => set({ decks: chosen }),
    [
      unlisted && `${t("settings.decks.unlisted")} `,
      h("a", { href: "decks", target: "_blank" }, t("settings.decks.manage")),
    ],
  );
}
