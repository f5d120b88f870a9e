// The player's own latest matches, each leading to its replay.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall } from "../../session/saved";
import { gamePage } from "../../shell/games";
import { endedAt, replayPath, type StoredMatch } from "../../shell/stored-match";

interface Recent {
  player: string;
  matches: StoredMatch[];
}

export function RecentMatches(): JSX.Element | null {
  const [recent, setRecent] = useState<Recent | null>(null);
  useEffect(() => {
    const token = recall("token");
    if (!token) return;
    // Home is whole without the list, so a failure only leaves it out.
    fetch("/api/me/matches", { headers: { Authorization: `Bearer ${token}` } })
      .then((response) => (response.ok ? response.json() : null))
      .then(setRecent, () => {});
  }, []);
  if (!recent?.matches.length) return null;
  return (
    <section class="card stack recent-matches">
      <h2 id="recent-matches">Your recent matches</h2>
      <ul aria-labelledby="recent-matches">
        {recent.matches.map((match) => (
          <Row key={match.id} match={match} me={recent.player} />
        ))}
      </ul>
    </section>
  );
}

function Row({ match, me }: { match: StoredMatch; me: string }): JSX.Element {
  const own = match.players.find(({ id }) => id === me);
  const rivals = match.players.filter((player) => player !== own);
  const rival = rivals.length === 1 ? rivals[0] : undefined;
  return (
    <li>
      <a href={replayPath(match.id)}>
        <span>
          <b>{gamePage(match.game).title}</b> against{" "}
          <bdi>{rival?.name ?? `${rivals.length} others`}</bdi>
        </span>
        <b>
          {verdict(match, !!own?.won)}
          {own && rival && own.score + rival.score > 0 && ` ${own.score} – ${rival.score}`}
        </b>
        <small class="muted">{endedAt(match)}</small>
        <small class="watch">Replay</small>
      </a>
    </li>
  );
}

function verdict({ reason, players }: StoredMatch, won: boolean): string {
  if (reason === "abandoned") return "Abandoned";
  if (won) return "Won";
  return players.some((player) => player.won) ? "Lost" : "Drawn";
}
