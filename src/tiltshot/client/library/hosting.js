/** Opens a room with a deck already chosen. */

/** @import { CardKind } from "../cards/kinds.js" */
/** @import { GameClient } from "../games/interface.js" */
/** @import { DeckLabel } from "./types.js" */
import { BUILT_IN_DECK } from "../cards/kinds.js";
import { createRoom } from "../connection/create-room.js";
import { Session } from "../connection/session.js";
import { gamesThatDeal } from "../games/lookup.js";
import { HostRequestRefused } from "../host-pages/requests.js";
import { t } from "../lib/text.js";

/** Returns the games that a deck has cards for, starting with the one that it has most cards for.
 * @param {Omit<DeckLabel, "id">} deck */
export function gamesFor(deck) {
  /** @type {CardKind[]} */
  const kinds = deck.categories > deck.clues ? ["categories", "clues"] : ["clues", "categories"];
  return kinds.filter((kind) => deck[kind] > 0).flatMap(gamesThatDeal);
}

/** @param {Omit<DeckLabel, "id">} deck */
export const cardCounts = ({ clues, categories }) =>
  [clues && t("decks.clues", { count: clues }), categories && t("decks.categories", { count: categories })]
    .filter(Boolean)
    .join(" · ") || t("decks.no_cards");

/** Creates a room, sets its game and deck, and goes to its screen. @param {DeckLabel} deck @param {GameClient} game */
export async function hostWithDeck(deck, game) {
  const decks = game.cards?.needsBuiltInDeck?.(deck) ? [BUILT_IN_DECK, deck.id] : [deck.id];
  const settings = { game: game.id, decks };
  const { code, token } = await createRoom().catch((refusal) => {
    throw new HostRequestRefused(refusal);
  });
  const session = new Session(code, token);
  await new Promise((resolve, reject) => {
    let asked = false;
    session.onChange = () => {
      const refusal = session.refusal ?? session.connectionError;
      if (refusal) reject(new HostRequestRefused(refusal));
      else if (session.view?.room.setup?.settings.decks.includes(deck.id)) resolve(null);
      else if (session.online && !asked) session.send({ type: "configure", settings });
      asked = session.online;
    };
  });
  location.assign(`screen/${code}`);
}
