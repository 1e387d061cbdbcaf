/** A game teaches itself in three steps, the first time that a room plays it. */

/** @import { IconName } from "../art/icons.js" */
/** @import { Table } from "./table.js" */
import { icon } from "../art/icons.js";
import { gamePicture } from "../art/pictures.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { hasCalls } from "../tilt/status.js";
import { Fuse } from "../ui/racing.js";
import { button } from "../ui/widgets.js";

/** @param {Table} table @param {"tilt" | "best-shot"} [game] */
export function steps({ room, view }, game = room.game) {
  const { setup } = room;
  const { mode = "shout", strict } = setup ?? (view.game?.game === "tilt" ? view.game : {});
  const everyCorrect = setup
    ? setup.settings.every_correct
    : view.game?.game === "best-shot" && view.game.every_correct;
  /** @type {[IconName, string][]} */
  const lines =
    game === "tilt"
      ? [
          ["words", t(`intro.tilt.${mode}`)],
          ["clock", t("intro.tilt.ball")],
          ["flag", t(hasCalls({ mode, strict }) ? "intro.tilt.calls" : "intro.tilt.strict")],
        ]
      : [
          ["eye", t("intro.best-shot.look")],
          ["bolt", t("intro.best-shot.toss")],
          ["sport", t(everyCorrect ? "intro.best-shot.score.every" : "intro.best-shot.score")],
        ];
  return h(
    "ol",
    { class: "steps" },
    lines.map(([name, line], index) => h("li", { style: { "--nth": index } }, icon(name), h("p", {}, line))),
  );
}

/** @param {{table: Table}} props */
export function Intro({ table }) {
  const { room, view, session } = table;
  /** @param {boolean} practice */
  const begin = (practice) => {
    if (practice) table.configure({ practice });
    table.send({ type: "skip", turn: view.turn });
  };
  return h(
    "div",
    { class: "intro", tabIndex: 0 },
    gamePicture(room.game),
    h("h2", {}, t("intro.title", { game: t(`game.${room.game}`) })),
    steps(table),
    h(Fuse, { session, until: room.intro_until ?? 0 }),
    table.host &&
      h(
        "div",
        { class: "buttons" },
        button(t("intro.play"), () => begin(false), { look: "gold large", icon: "play" }),
        !room.setup?.settings.practice && button(t("intro.practise"), () => begin(true), { look: "large" }),
      ),
  );
}
