import type { JSX } from "preact";
import { marksAmong } from "../../session/marks";
import { FORMAT_TITLES } from "../../shell/event/formats";
import { eventPath } from "../../shell/event/link";
import { gamePage } from "../../shell/games";
import { Names } from "../../shell/outcome";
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
        <h3>No past events</h3>
        <p class="muted">Each arena, round robin and knockout is listed here once it has ended.</p>
      </div>
    );
  }
  const marks = marksAmong(members);
  return (
    <ul class="past-events" aria-label="Past events">
      {events.map(({ id, format, game, started_at, winners }) => {
        const known = members.filter(({ player }) => winners.includes(player));
        return (
          <li key={id}>
            {/* A new tab, so that the player keeps their place in the room. */}
            <a href={eventPath(id)} target="_blank" rel="noopener">
              <b>
                {gamePage(game).title} · {FORMAT_TITLES[format]}
              </b>
              <small class="muted">
                {dayText(started_at)}
                {known.length > 0 && (
                  <>
                    {" · won by "}
                    <Names of={known} marks={marks} />
                  </>
                )}
              </small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
