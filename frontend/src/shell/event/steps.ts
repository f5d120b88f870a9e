// Who stands on the podium.

import type { Entry } from "./entries";

const RANKS = [1, 2, 3];
/** As the losers of two semi-finals do. Any more are just everyone else. */
const MOST_WITHOUT_POINTS = 2;

export interface Step {
  rank: number;
  points: number;
  entrants: Entry[];
}

/** Best first. A rank that is shared leaves out the next, and there are none if nobody scored. */
export function stepsOf(standings: Entry[]): Step[] {
  if (standings.every(({ points }) => points === 0)) return [];
  return RANKS.flatMap((rank) => {
    const entrants = standings.filter((one) => one.rank === rank);
    const points = entrants[0]?.points;
    if (points === undefined || (points === 0 && entrants.length > MOST_WITHOUT_POINTS)) return [];
    return { rank, points, entrants };
  });
}
