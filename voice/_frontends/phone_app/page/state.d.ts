// What the worker sends to the app's page, besides what a party sends too.

import type { Group, Seat } from "../../party/page/state";

/** A day's puzzle, from days.py. Dates are as in 2027-01-31. */
export type Day = {
  date: string;
  today: string;
  first: string;
  number: number;
  name: string;
  begun: boolean;
  score: number | null;
  most: number;
  marks: { points: number; kind: string }[];
  streak: number;
  best: number | null;
  scores: Record<string, number>;
  share: string;
  link: string;
  challenge: string;
};

export type Home = {
  day: Day;
  unfinished: { game: string; newer_saves: number; card: string; title: string; about: string }[];
  challenge: { day: string; text: string } | null;
  has_options: boolean;
  playing: string;
  players: Group[];
  settings: Group[];
  packs: Group[];
  rules: [string, string][];
  deck: { name: string; report: string[] };
  notice: string;
  problems: string[];
};

export type Table = Seat & { driving: boolean; day: Day | null };

/** Calls the method of that name in session.py. */
export type Tell = (method: string, ...values: unknown[]) => void;
