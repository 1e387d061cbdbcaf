/** The table as everyone sees it: card, choices, funnel and track. */

/** @import { BestShotView } from "../protocol.js" */
/** @import { Table } from "../room/table.js" */
import { icon } from "../art/icons.js";
import { ball, COLOURS, LETTERS } from "../art/pictures.js";
import { classes, h, useEffect } from "../lib/dom.js";
import { useMoments } from "../lib/hooks.js";
import { t } from "../lib/text.js";
import { play } from "../room/cues.js";
import { themeOf } from "../tilt/cards.js";
import { Fuse } from "../ui/racing.js";
import { Clue, lengthOf } from "./clue.js";
import { funnel, stackOf } from "./funnel.js";
import { useReveal } from "./reveal.js";
import { track } from "./track.js";

/** A choice's ball and words. @param {string} text @param {number} index */
export const choiceFace = (text, index) => [
  ball(COLOURS[index]),
  h(
    "bdi",
    { class: text.length > 70 ? "longest" : text.length > 30 ? "longer" : /\S{11}|.{19}/.test(text) ? "long" : "" },
    text,
  ),
];

/** @param {{table: Table, game: BestShotView}} props */
export function BestShotStage({ table, game }) {
  const { reading, reveal, choices = [], clue } = game;
  const progress = useReveal(table, game);
  const now = useMoments(table.session, [reading?.starts_at, reading?.opens_at, reading?.ends_at]);
  const open = !reveal && reading != null && now >= reading.opens_at;
  useEffect(() => void (open && play(table, "go")), [open]);
  useEffect(() => void (progress.shown && play(table, "pop")), [progress.shown]);
  useEffect(() => void (progress.answered && play(table, "right")), [progress.answered]);

  const correct = reveal && progress.answered ? COLOURS.indexOf(reveal.correct) : -1;
  const until = reveal ? null : reading ? (now >= reading.ends_at ? game.closes_at : null) : game.deadline;
  const lettered = choices.map((text, index) => `${LETTERS[COLOURS[index]]}: ${text}.`).join(" ");
  const heard =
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
        game.practice ? t("practice") : t("shot.card", { number: game.number }),
        h("span", {}, statusOf(table, game, open)),
      ),
      correct >= 0 && reveal
        ? h(
            "div",
            { class: "answer-face", "aria-hidden": true },
            h("p", { class: "asked", dir: "auto" }, clue),
            (!table.big || !reveal.explanation) &&
              h("p", { class: "the-answer" }, choiceFace(choices[correct], correct)),
            h("p", { class: classes("explanation", lengthOf(reveal.explanation)), dir: "auto" }, reveal.explanation),
          )
        : clue && reading
          ? h(Clue, { table, clue, reading, whole: Boolean(reveal) })
          : h("p", { class: "prompt" }, promptOf(table, game)),
      h("p", { class: "unseen", "aria-live": "assertive" }, heard),
      until != null && h(Fuse, { session: table.session, until }),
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
          correct === index && icon("check", t("shot.right")),
        ),
      ),
    ),
    h("div", { class: "tower" }, reveal && stackOf(table, game, progress), funnel(game)),
    track(table, game, progress.moved),
  );
}

/** @param {Table} table @param {BestShotView} game */
function promptOf(table, { reader, reading }) {
  if (!reader || table.seat(reader).bot) return t("shot.look");
  if (table.isMe(reader)) return t("shot.you_read");
  return t(reading ? "shot.listen" : "shot.will_read", { name: table.name(reader) });
}

/** @param {Table} table @param {BestShotView} game @param {boolean} open */
function statusOf(table, { reveal, reading, reader }, open) {
  if (reveal) return "";
  if (open) return table.isMe(reader) ? "" : t("shot.open");
  if (reading && reading.opens_at > reading.starts_at) return t("shot.halfway");
  return reader && table.seat(reader).bot ? t("shot.sits_out", { name: table.name(reader) }) : "";
}
