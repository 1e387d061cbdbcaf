/** What a player can do at this moment of Best Shot. */

/** @import { BestShotView, MarkerView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { icon } from "../art/icons.js";
import { ball, COLOURS } from "../art/pictures.js";
import { classes, h } from "../lib/dom.js";
import { useMoments } from "../lib/hooks.js";
import { seconds, t } from "../lib/text.js";
import { useBuzz } from "../room/cues.js";
import { tag } from "../room/people.js";
import { RaceButton, SHARED_KEYS } from "../ui/racing.js";
import { lengthOf } from "./clue.js";
import { isMine } from "./markers.js";
import { signed, useReveal } from "./reveal.js";
import { choiceFace } from "./stage.js";

const OWN_KEYS = ["1A", "2B", "3C"];

/** @typedef {{table: Table, game: BestShotView, seat: string}} Hand */

/** @param {{table: Table, game: BestShotView}} props */
export function BestShotControls({ table, game }) {
  const now = useMoments(table.session, [game.reading?.opens_at]);
  const open = game.phase === "tossing" && now >= (game.reading?.opens_at ?? Infinity);
  const holding = game.markers.filter(({ holder }) => table.holds(holder));
  useBuzz(holding.length > 0 && open && game.turn, 50);
  if (!table.mine.length) return null;
  const content = table.shared
    ? sharedHands(table, game, holding, open)
    : ownHand({ table, game, seat: table.mine[0].id }, holding[0], open);
  return h(
    "section",
    {
      class: classes(
        "controls",
        `in-${game.phase}`,
        !holding.length && "empty-handed",
        table.holds(game.reader) && "reads",
      ),
      "aria-label": t("controls"),
    },
    content,
  );
}

/** What fills this device's controls, which decides how much of the stage is shown beside them.
 * @param {Table} table @param {BestShotView} game */
export function controlsShown(table, game) {
  if (!table.mine.length) return "nothing";
  if (game.reveal) return table.shared ? "shared-hands" : "outcome";
  if (table.holds(game.reader)) return game.clue ? "nothing" : "reader";
  if (table.shared) return "shared-hands";
  return game.markers.some(({ holder }) => table.holds(holder)) ? "hand" : "nothing";
}

/** @param {Hand} hand @param {MarkerView | undefined} marker @param {boolean} open */
function ownHand(hand, marker, open) {
  const { table, game, seat } = hand;
  if (game.reveal) return h(Outcome, hand);
  if (seat === game.reader) return h(Reader, hand);
  if (!marker) {
    const holder = game.markers.find(({ id }) => isMine(table, game, id))?.holder;
    return h(
      "p",
      { class: "idle" },
      holder
        ? t("shot.mate_holds", { name: table.name(holder) })
        : t(table.mine[0].spectator ? "shot.spectating" : "shot.next_card"),
    );
  }
  const own = table.view.hands[seat];
  const tossed = own?.game === "best-shot" ? own.tossed : null;
  const live = open && !marker.done;
  return h(
    "div",
    { class: classes("hand", marker.done && "done") },
    game.choices?.map((text, index) =>
      h(
        RaceButton,
        {
          look: classes("choice", COLOURS[index], tossed === COLOURS[index] && "tossed"),
          live,
          keys: OWN_KEYS[index],
          act: (event) => toss(hand, index, event),
        },
        choiceFace(text, index),
      ),
    ),
    marker.done
      ? h("p", { class: "hand-note", role: "status" }, t(tossed ? "shot.tossed" : "shot.passed"))
      : h(
          RaceButton,
          { look: "call pass", live, keys: "P", act: () => pass(hand) },
          t(open ? "shot.pass" : "shot.wait"),
        ),
  );
}

/** @param {Hand} hand @param {number} index @param {Event} event */
const toss = ({ table, game, seat }, index, event) =>
  table.send({ type: "toss", seat, turn: game.turn, colour: COLOURS[index], at: table.session.claim(event) });

/** @param {Hand} hand */
const pass = ({ table, game, seat }) => table.send({ type: "pass", seat, turn: game.turn });

/** People at one device each get three balls, and nothing shows which was tossed.
 * @param {Table} table @param {BestShotView} game @param {MarkerView[]} holding @param {boolean} open */
const sharedHands = (table, game, holding, open) =>
  h(
    "div",
    { class: "shared-hands" },
    table.mine.map((player, nth) => {
      const marker = holding.find(({ holder }) => holder === player.id);
      const hand = { table, game, seat: player.id };
      if (player.id === game.reader && !game.reveal) return h(Reader, { ...hand, key: player.id });
      const live = open && marker !== undefined && !marker.done && player.id !== game.reader;
      return h(
        "div",
        { class: "shared-hand", key: player.id, role: "group", "aria-label": player.name },
        h(
          "p",
          {},
          tag(table, player, { inTeam: game.teams }),
          marker?.done && !game.reveal && icon("check", t("shot.done")),
        ),
        game.reveal
          ? h(Outcome, hand)
          : [
              COLOURS.map((colour, index) =>
                h(
                  RaceButton,
                  {
                    look: "shared-ball",
                    live,
                    keys: SHARED_KEYS[nth][index],
                    act: (event) => toss(hand, index, event),
                  },
                  ball(colour),
                ),
              ),
              h(
                RaceButton,
                { look: "call pass", live, keys: SHARED_KEYS[nth][3], act: () => pass(hand) },
                t("shot.pass"),
              ),
            ],
      );
    }),
  );

/** @param {Hand} hand */
function Reader({ table, game, seat }) {
  const own = table.view.hands[seat];
  const clue = own?.game === "best-shot" ? own.clue : null;
  const type = game.reading ? "end_reading" : "start_reading";
  if (game.clue) return h("p", { class: "idle" }, t("refused.reader_cannot_toss"));
  return h(
    "div",
    { class: "reader" },
    clue && h("p", { class: classes("reader-clue", lengthOf(clue)), dir: "auto", tabIndex: 0 }, clue),
    h(
      RaceButton,
      { look: `read ${type}`, live: true, keys: " ", act: () => table.send({ type, seat, turn: game.turn }) },
      t(`shot.${type}`),
    ),
  );
}

/** How this card went for this player. @param {Hand} hand */
function Outcome({ table, game, seat }) {
  const { answered } = useReveal(table, game);
  const own = game.teams ? String(table.seat(seat).team) : seat;
  const landing = table.seat(seat).spectator ? undefined : game.reveal?.stack.find(({ marker }) => marker === own);
  const right = landing?.colour === game.reveal?.correct;
  useBuzz(answered && landing && !table.shared && game.turn, right ? [40, 60, 40] : 220);
  if (!answered || !landing) {
    const sat = seat === game.reader || table.seat(seat).spectator;
    const late = !game.markers.some(({ id, holder }) => holder && id === own);
    return h(
      "p",
      { class: "outcome", role: "status" },
      t(!answered ? "shot.lifting" : sat ? "shot.next_soon" : late ? "shot.next_card" : "shot.no_toss"),
    );
  }
  return h(
    "p",
    { class: `outcome ${right ? "right" : "wrong"}`, role: "status" },
    ball(landing.colour),
    h(
      "span",
      {},
      t(right ? (landing.points ? "shot.you_right" : "shot.you_late") : "shot.you_wrong"),
      h("small", {}, seconds(landing.after_ms), landing.photo_finish && ` · ${t("shot.photo_finish")}`),
    ),
    h("strong", {}, signed(landing.points)),
  );
}
