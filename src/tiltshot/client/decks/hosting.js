/** Opens a room with a deck already chosen. */

/** @import { Label } from "./types.js" */
import { newToken, remember } from "../lib/memory.js";
import { Session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { Declined, send } from "./requests.js";

const FACE_DOWN = 3;
const EXTRAS = "answers";

/** The games that a deck has cards for, the better stocked first. @param {Omit<Label, "id">} deck */
export function gamesFor({ clues, categories }) {
  const games = /** @type {("best-shot" | "tilt")[]} */ ([clues && "best-shot", categories && "tilt"].filter(Boolean));
  return categories > clues ? games.reverse() : games;
}

/** @param {Omit<Label, "id">} deck */
export const contents = ({ clues, categories }) =>
  [clues && t("decks.clues", { count: clues }), categories && t("decks.categories", { count: categories })]
    .filter(Boolean)
    .join(" · ") || t("decks.no_cards");

/** Tilt mixes in the built-in cards where the deck only adds to them, or is too small to deal from.
 * @param {Label} deck @param {"best-shot" | "tilt"} game */
export async function hostWith(deck, game) {
  const mixed = game === "tilt" && (deck.categories < FACE_DOWN || deck.id === EXTRAS);
  const settings = { game, decks: mixed ? ["built-in", deck.id] : [deck.id] };
  const token = newToken();
  const { code } = await send("POST", "api/rooms", { token });
  remember(`host:${code}`, token);
  const session = new Session(code, token);
  await new Promise((resolve, reject) => {
    let asked = false;
    session.onChange = () => {
      const refusal = session.refusal ?? session.trouble;
      if (refusal) reject(new Declined(refusal));
      else if (session.view?.room.setup?.settings.decks.includes(deck.id)) resolve(null);
      else if (session.online && !asked) session.send({ type: "configure", settings });
      asked = session.online;
    };
  });
  location.assign(`screen/${code}`);
}
