// Deals players into even teams at random, but not into the ones that they are in.

import type { Member } from "../../generated/protocol";
import type { Placing } from "./line-up";

/** So many that a deal which differs is all but sure to be among them. */
const DEALS = 64;

export function shuffle(players: Member[], count: number): Placing {
  const now: Placing = Object.fromEntries(players.map(({ player, team }) => [player, team]));
  const people = players.filter(({ bot }) => !bot);
  const deals = Array.from({ length: DEALS }, () => deal(players, count));
  // The plainest change first: new team-mates for people, then new colours, then among the bots.
  for (const some of [people, players]) {
    for (const look of [mates, colours]) {
      const changed = deals.find((placing) => look(some, placing) !== look(some, now));
      if (changed) return changed;
    }
  }
  return now;
}

function deal(players: Member[], count: number): Placing {
  const first = Math.floor(Math.random() * count);
  const order = players.map(({ player }) => ({ player, lot: Math.random() }));
  order.sort((a, b) => a.lot - b.lot);
  return Object.fromEntries(order.map(({ player }, place) => [player, (first + place) % count]));
}

function colours(players: Member[], placing: Placing): string {
  return players.map(({ player }) => placing[player]).join();
}

/** The same for two placings that differ only in the teams' numbers. */
function mates(players: Member[], placing: Placing): string {
  const teams = players.map(({ player }) => placing[player]);
  return teams.map((team) => teams.indexOf(team)).join();
}
