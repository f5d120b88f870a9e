// The player's own latest matches, each leading to its replay.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerGet } from "../../session/api";
import { gamePage } from "../../shell/games";
import { endedAt, replayPath, resultOf, type StoredMatch } from "../../shell/stored-match";
import { rich, t } from "../../words/say";
import { ownSide } from "./own-side";

interface Recent {
  player: string;
  matches: StoredMatch[];
}

export function RecentMatches(): JSX.Element | null {
  const [recent, setRecent] = useState<Recent | null>(null);
  useEffect(() => {
    // Home is whole without the list, so a failure only leaves it out.
    playerGet<Recent>("/api/me/matches").then(setRecent, () => {});
  }, []);
  if (!recent?.matches.length) return null;
  return (
    <section class="card stack recent-matches">
      <h2 id="recent-matches">{t("recent-title")}</h2>
      <ul aria-labelledby="recent-matches">
        {recent.matches.map((match) => (
          <Row key={match.id} match={match} me={recent.player} />
        ))}
      </ul>
    </section>
  );
}

function Row({ match, me }: { match: StoredMatch; me: string }): JSX.Element {
  const { rivals, verdict, details } = ownSide(resultOf(match), me);
  return (
    <li>
      <a href={replayPath(match.id)}>
        <span>{rich("recent-against", { game: <b>{gamePage(match.game).title}</b>, rivals })}</span>
        <b>{verdict}</b>
        <small class="muted">{[endedAt(match), ...details].join(" · ")}</small>
        <small class="watch">{t("recent-replay")}</small>
      </a>
    </li>
  );
}
