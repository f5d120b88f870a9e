// What a club's routes answer.

import type { Format } from "../../generated/protocol";
import type { Person } from "../../session/marks";

export interface ClubRecord {
  members: Person[];
  events: PastEvent[];
  webhook_url: string | null;
}

export interface PastEvent {
  id: string;
  format: Format;
  game: string;
  started_at: string;
  winners: string[];
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

export interface RatedPlayer extends Person, Tally {
  played: number;
  rating: number;
  provisional: boolean;
  /** Of `w`, `d` and `l`, newest last. */
  form: string;
}

export interface SeasonTable {
  season: number;
  /** Those that have standings in this season. */
  games: string[];
  players: RatedPlayer[];
}

export interface RatingStep {
  at: string;
  rating: number;
  change: number;
}

export interface RatingHistory {
  steps: RatingStep[];
  opponents: (Tally & { player: string })[];
}

export interface RatingChanges {
  changes: { player: string; change: number }[];
}

export function clubRoute(room: string, rest: string): string {
  return `/api/rooms/${room}/${rest}`;
}
