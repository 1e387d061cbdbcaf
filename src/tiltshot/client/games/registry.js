/** The list of games. No other file imports a game, and interface.js says what each must provide. */

/** @import { GameClient } from "./interface.js" */
import { bestShot } from "./best-shot/index.js";
import { tilt } from "./tilt/index.js";

/** The games, in the order in which they are offered. @type {GameClient[]} */
export const GAMES = [tilt, bestShot];
