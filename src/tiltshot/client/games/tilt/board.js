/** The seesaw. The server sends one roll for each tilt, and the ball is drawn from that and the time. */

/** @import { TiltView } from "../../protocol.js" */
/** @import { RoomContext } from "../../room/context.js" */
import { PATHS, TEAM_ICONS } from "../../art/icons.js";
import { classes, h, range, useRef } from "../../lib/dom.js";
import { reducedMotion, useAnimationFrames } from "../../lib/hooks.js";
import { t } from "../../lib/text.js";
import { tick } from "./sounds.js";

const PIVOT = { x: 500, y: 158 };
const BOARD_HALF_LENGTH = 385;
const BALL_RADIUS = 31;
const BOARD_THICKNESS = 24;
const GROUND = 300;
const BLOCK = { near: 165, step: 44, gap: 26 };
const CUP = { x: 438, y: 252 };
const DROP_MS = 550;
const DEGREES = 180 / Math.PI;

/** @param {number} team */
const side = (team) => (team ? 1 : -1);
/** @param {number} wins */
const blockAt = (wins) => BLOCK.near + BLOCK.step * wins;

/** Returns where the ball is, from -1 at team 0's end to 1 at team 1's end.
 * @param {TiltView} game @param {number} now */
function placeOf({ roll, phase, result }, now) {
  if (!roll || result?.by === "skip") return 0;
  if (phase !== "rolling") return result?.by === "ball" ? side(roll.toward) : roll.origin;
  const share = Math.min(1, Math.max(0, (now - roll.starts_at) / (roll.falls_at - roll.starts_at)));
  return roll.origin + (side(roll.toward) - roll.origin) * share;
}

/** The board comes to rest on a block, so a block further out gives a gentler slope, as on the table.
 * @param {TiltView} game */
function slopeOf({ roll, phase, result, wins, practice }) {
  if (!roll || (phase !== "rolling" && result?.by !== "ball")) return 0;
  const justWon = result && !practice ? 1 : 0;
  return side(roll.toward) * Math.atan(BLOCK.gap / blockAt(wins[roll.toward] - justWon));
}

/** @param {{context: RoomContext, game: TiltView}} props */
export function Board({ context, game }) {
  const plank = useRef(/** @type {SVGGElement | null} */ (null));
  const ball = useRef(/** @type {SVGGElement | null} */ (null));
  const spin = useRef(/** @type {SVGGElement | null} */ (null));
  const { session } = context;
  const shown = useRef({
    place: placeOf(game, session.now()),
    slope: slopeOf(game),
    swing: 0,
    fallen: game.result ? 1 : 0,
    at: 0,
    tickAt: 0,
  }).current;

  useAnimationFrames(() => {
    const [frame, now, { roll }] = [performance.now(), session.now(), game];
    const ms = Math.min(34, frame - shown.at);
    shown.at = frame;
    const rolling = game.phase === "rolling" && roll != null && now >= roll.starts_at;
    const calm = reducedMotion.matches;

    // The board swings as if on a spring. A rolling ball is drawn at its exact place. Otherwise it glides to its place.
    shown.swing = shown.swing * Math.exp(-ms / 55) + (slopeOf(game) - shown.slope) * ms * 0.00042;
    shown.slope = calm ? slopeOf(game) : shown.slope + shown.swing * ms;
    const place = placeOf(game, now);
    shown.place = rolling || calm ? place : shown.place + (place - shown.place) * (1 - Math.exp(-ms / 60));
    shown.fallen = game.result?.by === "ball" ? Math.min(1, calm ? 1 : shown.fallen + ms / DROP_MS) : 0;

    const teeter = rolling && now >= roll.falls_at && !calm ? Math.sin((now - roll.falls_at) / 38) * 5 : 0;
    const along = shown.place * BOARD_HALF_LENGTH + teeter;
    const [cos, sin, lift] = [Math.cos(shown.slope), Math.sin(shown.slope), BOARD_THICKNESS + BALL_RADIUS];
    const [x, y] = [along * cos + lift * sin, PIVOT.y + along * sin - lift * cos];
    const across = PIVOT.x + x + (Math.sign(x) * CUP.x - x) * Math.min(1, shown.fallen * 1.6);
    const down = y + (CUP.y - 12 - y) * shown.fallen ** 2;
    plank.current?.setAttribute(
      "transform",
      `translate(${PIVOT.x} ${PIVOT.y}) rotate(${(shown.slope * DEGREES).toFixed(2)})`,
    );
    ball.current?.setAttribute("transform", `translate(${across.toFixed(1)} ${down.toFixed(1)})`);
    if (!calm)
      spin.current?.setAttribute("transform", `rotate(${(((across - PIVOT.x) / BALL_RADIUS) * DEGREES).toFixed(1)})`);

    if (rolling && frame >= shown.tickAt && session.online) {
      const danger = (place * side(roll.toward) + 1) / 2;
      shown.tickAt = frame + 520 - 440 * danger ** 1.5;
      if (context.sounds) tick(danger);
    }
  });

  return h(
    "svg",
    { class: "board", viewBox: "0 20 1000 300", role: "img", "aria-label": t("tilt.board") },
    h("rect", { class: "board-base", x: 4, y: GROUND, width: 992, height: 16, rx: 8 }),
    [0, 1].map((team) => block(team, game.wins[team])),
    h("path", { class: "fill-plum outlined", d: `M500 ${PIVOT.y - 8}l62 ${GROUND - PIVOT.y + 8}H438z` }),
    h(
      "g",
      { ref: plank },
      h("rect", {
        class: "fill-cream",
        x: -BOARD_HALF_LENGTH,
        y: -BOARD_THICKNESS,
        width: 2 * BOARD_HALF_LENGTH,
        height: BOARD_THICKNESS,
        rx: 10,
      }),
      [0, 1].map((team) =>
        h("path", {
          class: `fill-team team-${team}`,
          transform: `scale(${side(team)} 1)`,
          d: `M${BOARD_HALF_LENGTH - 120} ${-BOARD_THICKNESS}h110q10 0 10 10v4q0 10-10 10h-110l16-12z`,
        }),
      ),
      [-200, -135, -70, 70, 135, 200].map((x) =>
        h("path", { class: "board-mark", d: `M${x} -18l${Math.sign(x) * 8} 6l${-Math.sign(x) * 8} 6` }),
      ),
      h("rect", {
        class: "board-edge",
        x: -BOARD_HALF_LENGTH,
        y: -BOARD_THICKNESS,
        width: 2 * BOARD_HALF_LENGTH,
        height: BOARD_THICKNESS,
        rx: 10,
      }),
    ),
    h("circle", { class: "fill-gold outlined", cx: PIVOT.x, cy: PIVOT.y - 4, r: 15 }),
    h(
      "g",
      { ref: ball, class: "board-ball" },
      h("circle", { class: "fill-rose outlined", r: BALL_RADIUS }),
      h(
        "g",
        { ref: spin },
        h("path", { class: "fill-cream", transform: "scale(2) translate(-12 -12.3)", d: PATHS.star }),
      ),
    ),
    [0, 1].map((team) =>
      victoryZone(team, game.roll?.toward === team && (game.phase === "rolling" || game.result?.by === "ball")),
    ),
  );
}

/** @param {number} team @param {number} wins */
const block = (team, wins) =>
  h(
    "g",
    { class: `team-${team}` },
    range(5).map((step) =>
      h("circle", { class: "fill-team", cx: PIVOT.x + side(team) * blockAt(step), cy: GROUND + 8, r: 4 }),
    ),
    h(
      "g",
      { class: "block", style: { transform: `translateX(${PIVOT.x + side(team) * (blockAt(wins) - 22)}px)` } },
      h("rect", {
        class: "fill-team outlined",
        x: -26,
        y: PIVOT.y + BLOCK.gap,
        width: 52,
        height: GROUND - PIVOT.y - BLOCK.gap,
        rx: 9,
      }),
      h("text", { y: 262 }, wins),
    ),
  );

/** @param {number} team @param {boolean} aimedAt */
const victoryZone = (team, aimedAt) =>
  h(
    "g",
    {
      class: classes(`zone team-${team}`, aimedAt && "aimed-at"),
      transform: `translate(${PIVOT.x + side(team) * CUP.x} ${CUP.y})`,
    },
    h("path", { class: "fill-team outlined", d: "M-56-14h112l-10 50q-3 12-15 12h-62q-12 0-15-12z" }),
    h("path", { class: "zone-symbol", transform: "translate(-20 -3) scale(1.67)", d: PATHS[TEAM_ICONS[team]] }),
  );
