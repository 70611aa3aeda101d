// What the game sends to a page. room.py and payloads.py write it.

export type Caption = { number: number; text: string; heard: boolean };
export type Reveal = { number: number; tiles: string; words: string[]; player: string | null; roll: number; solved: boolean };
export type Timer = { left: number; length: number; running: boolean };
export type Player = {
  name: string;
  score: number;
  cards: number | null;
  avatar: number;
  role: string;
  out: boolean;
};

/** What everybody may see. `View`, in the host, explains the fields. */
export type Room = {
  title: string;
  heading: string;
  moment: number;
  size: number;
  tiles: string;
  uses_all_tiles: boolean;
  clue: string;
  kind: string;
  riddle: string;
  hint: string;
  call: string;
  question: string;
  notes: string[];
  rules: string[];
  die: number;
  timer: Timer | null;
  board: "" | "spaces" | "points" | "rounds";
  goal: number;
  players: Player[];
  turn: string | null;
  buzzer: string | null;
  paused: boolean;
  winner: string | null;
  winners: string[];
  victory: string;
  recap: string;
  fact: string;
  result: string;
  occasion: string;
  marks: (boolean | null)[];
  round: number;
  tally: { text: string; cards: Record<string, number>; winners: string[] } | null;
  stock: number | null;
  stock_is_named: boolean;
  pile: number | null;
  reveal: Reveal | null;
  miss: { number: number; player: string | null; text: string } | null;
  played: [string, string][];
  captions: Caption[];
  listens?: boolean; // a party's host has a microphone
  closed: boolean; // the host has said goodbye
};

export type Button = { key: string; label: string; chosen: boolean | null; warning: string; takes_tiles: boolean };
export type Group = { title: string; place: "answers" | "moves" | "menu"; buttons: Button[] };

/** Sends a move, and returns whether the game is sure to get it. */
export type Send = (type: string, fields?: object) => boolean;

/** What one phone alone is told. The phone app has no `name`, since it plays for the whole table. */
export type Seat = {
  name: string;
  hand: string;
  entry: string;
  may_move: boolean;
  controls: Group[];
  wrong?: string; // this player's wrong guess at the card in play
  wrong_before?: string; // and at the last card
  wants_name?: boolean;
  held?: boolean; // the host waits for Next
  news?: string[]; // what it has said since the last move
  replied?: boolean; // and that is the reply to it
};

/** A guest has no `name` until it has joined. */
export type Guest = Seat & {
  notice: string;
  notices: number;
  token?: string;
  leader: string;
  leads: boolean;
  claim: string;
  team: string[]; // who is in this guest's
  teams: string[];
  free: string[];
  taken: string[];
};
