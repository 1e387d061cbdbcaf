/** The three steps that teach a game. They are shown the first time that a room plays that game. */

/** @import { GameClient } from "../games/interface.js" */
/** @import { RoomContext } from "./context.js" */
import { icon } from "../art/icons.js";
import { gameName, gamePicture } from "../games/lookup.js";

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { DeadlineBar } from "../ui/racing.js";
import { button } from "../ui/widgets.js";

/** @param {RoomContext} context @param {GameClient} [game] */
export function howToPlaySteps(context, game = context.gameClient) {
  const lines = game.howToPlay(context);
  return h(
    "ol",
    { class: "steps" },
    lines.map(([name, line], index) => h("li", { style: { "--nth": index } }, icon(name), h("p", {}, line))),
  );
}

/** @param {{context: RoomContext}} props */
export function Intro({ context }) {
  const { room, view, session } = context;
  /** @param {boolean} practice */
  const begin = (practice) => {
    if (practice) context.configure({ practice });
    context.send({ type: "skip", turn: view.turn });
  };
  return h(
    "div",
    { class: "intro", tabIndex: 0 },
    gamePicture(context.gameClient),
    h("h2", {}, t("intro.title", { game: gameName(context.gameClient) })),
    howToPlaySteps(context),
    h(DeadlineBar, { session, until: room.intro_until ?? 0 }),
    context.host &&
      h(
        "div",
        { class: "buttons" },
        button(t("intro.play"), () => begin(false), { look: "gold large", icon: "play" }),
        !room.setup?.settings.practice && button(t("intro.practise"), () => begin(true), { look: "large" }),
      ),
  );
}
