/** Best Shot's stage, which everyone sees: the card, the choices, the funnel and the track. */

/** @import { BestShotView } from "../../protocol.js" */
/** @import { RoomContext } from "../../room/context.js" */
import { icon } from "../../art/icons.js";
import { SOUNDS } from "../../audio/sound.js";
import { COLOURS, choiceFace, LETTERS, sizedText } from "../../cards/clues.js";
import { themeOf } from "../../cards/kinds.js";
import { classes, h, useEffect } from "../../lib/dom.js";
import { useRoomTime } from "../../lib/hooks.js";
import { t } from "../../lib/text.js";
import { playSound } from "../../room/feedback.js";
import { DeadlineBar } from "../../ui/racing.js";
import { Clue } from "./clue.js";
import { funnel, stackOf } from "./funnel.js";
import { useReveal } from "./reveal.js";
import { CARD_SOUNDS } from "./sounds.js";
import { track } from "./track.js";

/** @param {{context: RoomContext, game: BestShotView}} props */
export function BestShotStage({ context, game }) {
  const { reading, reveal, choices = [], clue } = game;
  const progress = useReveal(context, game);
  const now = useRoomTime(context.session, [reading?.starts_at, reading?.opens_at, reading?.ends_at]);
  const open = !reveal && reading != null && now >= reading.opens_at;
  useEffect(() => void (open && playSound(context, CARD_SOUNDS.opened)), [open]);
  useEffect(() => void (progress.shown && playSound(context, SOUNDS.pop)), [progress.shown]);
  useEffect(() => void (progress.answered && playSound(context, CARD_SOUNDS.answered)), [progress.answered]);

  const correct = reveal && progress.answered ? COLOURS.indexOf(reveal.correct) : -1;
  const until = reveal ? null : reading ? (now >= reading.ends_at ? game.closes_at : null) : game.deadline;
  const lettered = choices.map((text, index) => `${LETTERS[COLOURS[index]]}: ${text}.`).join(" ");
  const announcement =
    correct >= 0
      ? `${t("shot.answer", { answer: choices[correct] })} ${reveal?.explanation}`
      : !reading
        ? lettered
        : now >= reading.starts_at && clue;
  return h(
    "div",
    { class: `scene in-${game.phase}` },
    h(
      "section",
      { class: "clue-card", key: game.turn },
      h(
        "h2",
        {},
        icon(themeOf(game.theme)),
        game.practice ? t("practice") : t("card.number", { number: game.number }),
        h("span", {}, statusOf(context, game, open)),
      ),
      correct >= 0 && reveal
        ? h(
            "div",
            { class: "answer-face", "aria-hidden": true },
            h("p", sizedText("asked", clue ?? ""), clue),
            (!context.big || !reveal.explanation) &&
              h("p", { class: "the-answer" }, choiceFace(choices[correct], correct)),
            h("p", sizedText("explanation", reveal.explanation), reveal.explanation),
          )
        : clue && reading
          ? h(Clue, { context, clue, reading, whole: Boolean(reveal) })
          : h("p", { class: "prompt" }, promptOf(context, game)),
      h("p", { class: "visually-hidden", "aria-live": "assertive" }, announcement),
      until != null && h(DeadlineBar, { session: context.session, until }),
    ),
    h(
      "ul",
      { class: "choices" },
      choices.map((text, index) =>
        h(
          "li",
          {
            key: `${game.turn} ${index}`,
            class: classes("choice", COLOURS[index], correct >= 0 && (correct === index ? "right" : "wrong")),
            style: { "--nth": index },
          },
          choiceFace(text, index),
          correct === index && icon("check", t("card.right")),
        ),
      ),
    ),
    h("div", { class: "tower" }, reveal && stackOf(context, game, progress), funnel(game)),
    track(context, game, progress.moved),
  );
}

/** @param {RoomContext} context @param {BestShotView} game */
function promptOf(context, { reader, reading }) {
  if (!reader || context.seat(reader).bot) return t("shot.look");
  if (context.isMe(reader)) return t("shot.you_read");
  return t(reading ? "shot.listen" : "shot.will_read", { name: context.name(reader) });
}

/** @param {RoomContext} context @param {BestShotView} game @param {boolean} open */
function statusOf(context, { reveal, reading, reader }, open) {
  if (reveal) return "";
  if (open) return context.isMe(reader) ? "" : t("shot.open");
  if (reading && reading.opens_at > reading.starts_at) return t("shot.halfway");
  return reader && context.seat(reader).bot ? t("shot.sits_out", { name: context.name(reader) }) : "";
}
