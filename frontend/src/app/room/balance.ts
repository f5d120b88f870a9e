// Splits players into teams of even size whose ratings add up most nearly alike.

import type { Placing } from "./line-up";

/** A newcomer's, which a bot is given too. */
const UNRATED = 0;
/** Ratings start at 0, but a further player is worth something: this is a newcomer's mu. */
const BODY = 25;
/** Enough to try every split of 12 players, and of 16 in two teams. */
const MOST_STEPS = 400_000;

interface Filling {
  team: number;
  free: number;
  sum: number;
}

/**
 * The strongest player left goes to the weakest team first, so the very first split is a good one.
 * The search then tries the others, for as long as it may.
 */
export function balance(players: string[], ratings: Map<string, number>, count: number): Placing {
  const queue = players
    .map((player) => ({ player, worth: BODY + (ratings.get(player) ?? UNRATED) }))
    .sort((a, b) => b.worth - a.worth);
  // The smaller teams come first, so that they get the strongest.
  const teams = Array.from({ length: count }, (_, team): Filling => {
    return { team, free: Math.floor((players.length + team) / count), sum: 0 };
  });
  const placing: Placing = {};
  let best = { placing, unevenness: Number.POSITIVE_INFINITY };
  let steps = 0;

  const place = (index: number): void => {
    const next = queue[index];
    steps += count;
    if (!next) {
      const unevenness = teams.reduce((total, { sum }) => total + sum * sum, 0);
      if (unevenness < best.unevenness) best = { placing: { ...placing }, unevenness };
      return;
    }
    for (const team of worthTrying(teams)) {
      if (steps > MOST_STEPS) return;
      const { free, sum } = team;
      placing[next.player] = team.team;
      Object.assign(team, { free: free - 1, sum: sum + next.worth });
      place(index + 1);
      Object.assign(team, { free, sum });
    }
  };
  place(0);
  return best.placing;
}

/** Those with a free place, the weakest first. Of two that are alike, one will do. */
function worthTrying(teams: Filling[]): Filling[] {
  return teams
    .filter(({ free }) => free > 0)
    .sort((a, b) => a.sum - b.sum)
    .filter(({ sum, free }, at, all) => sum !== all[at - 1]?.sum || free !== all[at - 1]?.free);
}
