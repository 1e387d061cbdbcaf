import type { RoomSettings } from "../protocol.js";

export type Theme = RoomSettings["themes"][number];
export type Level = RoomSettings["levels"][number];

export interface Clue {
  clue: string;
  answer: string;
  wrong: string[];
  explanation: string;
  theme: Theme;
  level: Level;
}

export interface Entry {
  name: string;
  also: string[];
  common: boolean;
}

export interface Category {
  name: string;
  answers: Entry[];
  theme: Theme;
  level: Level;
  complete: boolean;
}

export type Card = Clue | Category;
export type Kind = "clue" | "category";

export interface Deck {
  name: string;
  clues: Clue[];
  categories: Category[];
}

export interface DeckLabel {
  id: string;
  name: string;
  clues: number;
  categories: number;
  unlisted: number;
  two_choices: number;
}

export interface Message {
  code: string;
  values: Record<string, string | number>;
}

export interface Notice {
  where: Message;
  reason: Message;
  clue?: number;
}

export interface ImportResult {
  deck: Deck;
  format: string;
  skipped: { where: Message; reason: Message; draft?: Clue }[];
  notices: Notice[];
  tables: Columns[];
}

export interface Columns {
  header: string[];
  sample: string[][];
  guess: string[];
  table: number;
  sheet: string;
}
