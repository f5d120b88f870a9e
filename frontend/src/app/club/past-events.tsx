import type { JSX } from "preact";
import { marksAmong } from "../../session/marks";
import { formatTitle } from "../../shell/event/formats";
import { eventPath } from "../../shell/event/link";
import { gamePage } from "../../shell/games";
import { Names } from "../../shell/outcome";
import { rich, t } from "../../words/say";
import { useAnswer } from "./answer";
import { Awaited } from "./awaited";
import { dayText } from "./figures";
import type { ClubProps } from "./props";
import { useResultsVersion } from "./results-version";
import { type ClubRecord, clubRoute } from "./routes";

export function PastEvents(props: ClubProps): JSX.Element {
  const version = useResultsVersion(props);
  const answer = useAnswer<ClubRecord>(clubRoute(props.room.room, "club"), { version });
  if (!answer.value) return <Awaited answer={answer} />;
  const { events, members } = answer.value;
  if (events.length === 0) {
    return (
      <div class="club-empty">
        <h3>{t("past-none")}</h3>
        <p class="muted">{t("past-about")}</p>
      </div>
    );
  }
  const marks = marksAmong(members);
  return (
    <ul class="past-events" aria-label={t("past-title")}>
      {events.map(({ id, format, game, started_at, winners }) => {
        const known = members.filter(({ player }) => winners.includes(player));
        const date = dayText(started_at);
        return (
          <li key={id}>
            {/* A new tab, so that the player keeps their place in the room. */}
            <a href={eventPath(id)} target="_blank" rel="noopener">
              <b>
                {gamePage(game).title} · {formatTitle(format)}
              </b>
              <small class="muted">
                {known.length > 0
                  ? rich("past-won-by", { date, names: <Names of={known} marks={marks} /> })
                  : date}
              </small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
