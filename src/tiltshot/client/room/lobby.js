/** Before a game: who is here, and what will be played. */

/** @import { SeatView, Setup } from "../protocol.js" */
/** @import { Table } from "./table.js" */
import { gamePicture } from "../art/pictures.js";
import { classes, Fragment, h, last, upTo, useState } from "../lib/dom.js";
import { language, t } from "../lib/text.js";
import { SecureOffer } from "../secure/offer.js";
import { AllowFlick } from "../secure/sensors.js";
import { button, oneOf, pill, toggle } from "../ui/widgets.js";
import { steps } from "./intro.js";
import { Invite } from "./invite.js";
import { AddPlayer } from "./join.js";
import { andMore, nameOf, tag, teamLabel, token } from "./people.js";
import { SeatDialog, STRENGTHS } from "./seat-dialog.js";
import { SettingsDialog, summary } from "./settings.js";

/** @type {("tilt" | "best-shot")[]} */
const GAMES = ["tilt", "best-shot"];
const NAMED = 48;
const CROWD = 8;

/** @param {{table: Table}} props */
export function Lobby({ table }) {
  const [open, setOpen] = useState("");
  const { setup, solo } = table.room;
  if (!setup) return null;
  const onClose = () => setOpen("");
  const me = !table.shared && !solo && table.mine[0];
  return h(
    "div",
    { class: classes("lobby", solo && "solo") },
    !solo && (table.big || table.host) && h(Invite, { table }),
    me &&
      !table.big &&
      h("p", { class: "welcome" }, token(me, teamCount(setup) > 0), t("lobby.welcome"), nameOf(table, me)),
    me && !table.big && h("div", { class: "extras" }, h(SecureOffer, { session: table.session }), h(AllowFlick, {})),
    solo && table.host && soloStart(table, setup),
    h(
      "section",
      { class: "roster" },
      h(
        "div",
        { class: "roster-head" },
        h("h2", {}, t("lobby.players", { count: table.players.length })),
        table.host && rosterTools(table, setup, setOpen),
      ),
      crowdOffer(table, setup),
      roster(table, setup, table.host ? (seat) => setOpen(seat.id) : null),
    ),
    !solo &&
      h(
        "section",
        { class: "setup", "aria-label": t("lobby.game") },
        table.host ? hostSetup(table, setup, setOpen) : waiting(table, setup),
      ),
    open === "settings" && h(SettingsDialog, { table, setup, onClose }),
    open === "local" && h(AddPlayer, { table, onClose }),
    table.seated.some((seat) => seat.id === open) && h(SeatDialog, { table, seat: table.seat(open), onClose }),
  );
}

/** @param {Setup} setup */
const teamCount = ({ settings }) => (settings.game === "tilt" ? 2 : settings.teams);

/** @param {Table} table @param {Setup} setup @param {(dialog: string) => void} open */
function rosterTools(table, setup, open) {
  const bots = table.players.filter((seat) => seat.bot);
  const addBot = () => table.send({ type: "add_bot", strength: last(bots)?.bot ?? "medium", nth: bots.length + 1 });
  return h(
    "div",
    { class: "buttons" },
    button(t("lobby.add_bot"), addBot, { icon: "bot" }),
    button(t("lobby.add_local"), () => open("local"), { icon: "keys" }),
    teamCount(setup) > 0 && button(t("lobby.balance"), () => table.send({ type: "balance" }), { icon: "shuffle" }),
    table.room.solo && button(t("settings.title"), () => open("settings"), { icon: "sliders" }),
  );
}

/** @param {Table} table @param {Setup} setup @param {((seat: SeatView) => void) | null} choose */
function roster(table, setup, choose) {
  const teams = teamCount(setup);
  const watchers = table.seated.filter((seat) => seat.spectator);
  /** @param {SeatView[]} seats @param {number} most */
  const list = (seats, most) =>
    h(
      "ol",
      { class: "tags" },
      seats.slice(0, most).map((seat) =>
        h(
          "li",
          { key: seat.id },
          tag(table, seat, {
            inTeam: teams > 0 && !seat.spectator,
            onClick: choose ? () => choose(seat) : undefined,
          }),
        ),
      ),
      andMore(seats.length - most),
    );
  const count = table.seated.length;
  const most = count > NAMED && table.big ? Math.floor(NAMED / (teams || 1)) - 1 : Infinity;
  return h(
    "div",
    {
      class: classes("teams", count > 10 && "many", count > 22 && "crowd", teams > 2 && "several"),
      style: { "--columns": teams > 4 ? Math.ceil(teams / 2) : teams },
      tabIndex: 0,
    },
    teams
      ? upTo(teams).map((team) =>
          h(
            "div",
            { class: `team team-${team}` },
            h(
              "h3",
              {},
              teamLabel(team),
              setup.settings.game === "tilt" && setup.settings.first_team === team && h("small", {}, t("lobby.starts")),
            ),
            list(
              table.players.filter((seat) => seat.team === team),
              most,
            ),
            !count && h("p", { class: "note" }, t("lobby.empty")),
          ),
        )
      : h("div", { class: "team" }, count ? list(table.players, most) : h("p", { class: "note" }, t("lobby.empty"))),
    watchers.length > 0 && h("div", { class: "watchers" }, list(watchers, table.big && count > NAMED ? 4 : Infinity)),
  );
}

/** With 3-2-1 alone, most of a large room would never score. @param {Table} table @param {Setup} setup */
function crowdOffer(table, { settings }) {
  const unfair =
    settings.game === "best-shot" && !settings.teams && !settings.every_correct && table.players.length > CROWD;
  const teams = /** @type {2} */ (Math.min(8, Math.ceil(table.players.length / 5)));
  return (
    table.host &&
    unfair &&
    h(
      "div",
      { class: "offer" },
      h("p", {}, t("lobby.crowd")),
      button(t("lobby.crowd.teams"), () => table.configure({ teams }), { look: "mint" }),
      button(t("lobby.crowd.every"), () => table.configure({ every_correct: true }), { look: "mint" }),
    )
  );
}

/** @param {"tilt" | "best-shot"} game */
const tile = (game) => h(Fragment, {}, gamePicture(game), h("strong", {}, t(`game.${game}`)));

/** @param {Table} table @param {Setup} setup @param {(dialog: string) => void} open */
const hostSetup = (table, setup, open) => [
  h(
    "div",
    { class: "games", role: "radiogroup", "aria-label": t("lobby.game") },
    GAMES.map((game) =>
      pill("radio", tile(game), setup.settings.game === game, () => table.configure({ game }), "game"),
    ),
  ),
  h(
    "div",
    { class: "launch" },
    h(
      "p",
      { id: "why-not", class: setup.blocker ? "blocker" : "note", role: "status" },
      setup.blocker ? t(`refused.${setup.blocker}`) : summary(setup),
    ),
    button(t("settings.title"), () => open("settings"), { icon: "sliders" }),
    button(t("lobby.start"), () => table.send({ type: "start" }), {
      look: "gold large",
      icon: "play",
      disabled: Boolean(setup.blocker),
      describedBy: "why-not",
    }),
  ),
];

/** @param {Table} table @param {Setup} setup */
const waiting = (table, setup) =>
  h(
    "div",
    { class: "up-next" },
    gamePicture(table.room.game),
    h(
      "div",
      {},
      h("h2", {}, t(`game.${table.room.game}`)),
      h("p", { class: "note" }, summary(setup)),
      h("p", {}, t("lobby.waiting")),
    ),
  );

/** Against bots, choosing a game starts it. @param {Table} table @param {Setup} setup */
function soloStart(table, setup) {
  const bots = table.players.filter((seat) => seat.bot);
  return h(
    "section",
    { class: "solo-start" },
    h("h2", {}, t("solo.choose")),
    GAMES.map((game) =>
      h("button", { class: "solo-game", onClick: () => table.send({ type: "start", game }) }, tile(game)),
    ),
    GAMES.map((game) =>
      h("section", {}, h("h3", {}, t("intro.title", { game: t(`game.${game}`) })), steps(table, game)),
    ),
    language !== "en" && h("p", { class: "note" }, t("settings.english")),
    setup.blocker && h("p", { class: "blocker" }, t(`refused.${setup.blocker}`)),
    oneOf(
      t("seat.strength"),
      STRENGTHS.map((strength) => [strength, t(`level.${strength}`)]),
      bots[0]?.bot,
      (strength) => {
        for (const { id } of bots) table.send({ type: "adjust", seat: id, strength });
      },
    ),
    toggle(t("settings.practice"), setup.settings.practice, (practice) => table.configure({ practice })),
  );
}
