/** Takes the place of the client's games/registry.js, and lists Long Word after the real games. */

import { longWord } from "./long-word/index.js";
import { GAMES as REAL_GAMES } from "./registry.js?real";

export const GAMES = [...REAL_GAMES, longWord];
