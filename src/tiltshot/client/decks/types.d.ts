import type { Settings } from "../protocol.js";

export type Theme = Settings["themes"][number];
export type Level = Settings["levels"][number];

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

export interface Label {
  id: string;
  name: string;
  clues: number;
  categories: number;
  unlisted: number;
}

export interface Message {
  code: string;
  values: Record<string, string | number>;
}

export interface Reading {
  deck: Deck;
  format: string;
  skipped: { where: Message; reason: Message }[];
}

export interface Columns {
  header: string[];
  sample: string[][];
  guess: string[];
}
