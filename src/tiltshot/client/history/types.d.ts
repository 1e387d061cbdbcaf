import type { Colour } from "../art/pictures.js";
import type { RoundView } from "../protocol.js";

export interface Summary {
  id: string;
  code: string;
  game: "tilt" | "best-shot";
  finished_at: number;
  players: number;
  winners: string[];
}

export interface Player {
  seat: string;
  name: string;
  team: number | null;
  bot: boolean;
  score: number;
  won: boolean;
}

export interface Result {
  player: Player;
  right: number;
  wrong: number;
  points: number | null;
  best_ms: number | null;
}

export interface Round {
  category: string;
  winner: number | null;
  by: "ball" | "contest" | "skip";
  settled_by: "teams" | "spectators" | "host" | "referee" | null;
  rally: { seat: string; team: number; text?: string; spare_ms?: number; called?: "challenge" | "repetition"; caller?: string }[];
  verdict: RoundView["verdict"];
  fates: ("stood" | "upheld" | "undecided" | "repetition" | "challenge")[];
}

export interface Lift {
  card: { choices: string[]; correct: Colour; clue: string; explanation: string; theme: string };
  stack: { seat: string; colour: Colour; after_ms: number; points: number; photo_finish?: boolean; head_start_ms?: number }[];
}

export interface Offer {
  category: string;
  deck: string;
  answers: string[];
}

export interface Review {
  summary: Summary;
  kept_until: number;
  room_open: boolean;
  players: Result[];
  rounds: Round[];
  lifts: Lift[];
  offers: Offer[];
  deck_names: Record<string, string>;
}
