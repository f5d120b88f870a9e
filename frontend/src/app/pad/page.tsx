// `/pad/CODE`: a phone as a controller, or in a turn game as one's own hand.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useWakeLock } from "../../kit/controls/wake-lock";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark, teamCssColour, teamName } from "../../kit/ui/team";
import { setTitle } from "../../net/site";
import { isPlaying, wantsToPlay } from "../../session/people";
import { Confirm, dropQuestion } from "../../shell/confirm";
import { gamePage } from "../../shell/games";
import { go, roomPath } from "../../shell/navigation";
import { t } from "../../words/say";
import { Alerts } from "../room/alerts";
import { Banners } from "../room/banners";
import { useAskBeforeGoing } from "../room/leave";
import { useLingering } from "../room/linger";
import { useMatchFocus } from "../room/match-focus";
import type { RoomProps } from "../room/room";
import { Between } from "./between";
import { usePlay } from "./play";
import "./pad.css";

/** So that a thumb which is still playing does not press what comes next. */
const LINGER_MS = 1500;

export function Page({ visit, room }: RoomProps): JSX.Element {
  const me = visit.me.value;
  const shown = useLingering(visit.match.value, LINGER_MS);
  const match = shown?.seat === null ? null : shown;
  const play = usePlay({ visit, room }, match);
  const { title, realtime } = gamePage(room.game);

  useWakeLock(true);
  useMatchFocus(match, realtime, true);
  useAskBeforeGoing(visit, isPlaying(room, me));
  useEffect(() => dropQuestion, [room.match?.id, room.event]);
  useEffect(() => {
    setTitle(title, room.room);
  }, [title, room.room]);
  // Joining seats only a newcomer, and only if a seat is free.
  useEffect(() => {
    if (me && !room.event && !wantsToPlay(room, me)) visit.send({ type: "TAKE_SEAT" });
  }, []);

  return (
    <div class="controller">
      <Alerts visit={visit} />
      <main class={match ? "in-match" : undefined}>
        <Badge visit={visit} room={room} />
        {play ?? <Between visit={visit} room={room} />}
        {visit.match.value && <Banners visit={visit} />}
        <Confirm />
      </main>
    </div>
  );
}

/** Who this is, in the colour that the shared screen gives them. */
function Badge({ visit, room }: RoomProps): JSX.Element {
  const me = visit.me.value;
  const seat = me?.seat ?? null;
  const team = (seat === null ? null : room.match?.players[seat]?.team) ?? me?.team ?? null;
  const path = roomPath(room.room);
  return (
    <header
      class={seat === null ? "badge" : `badge ${seatClass(seat)}`}
      style={team === null ? {} : { "--seat": teamCssColour(team) }}
    >
      <h1>{me && <Name of={me} marks={visit.marks.value} />}</h1>
      {team !== null && (
        <p>
          <TeamMark team={team} named /> <span aria-hidden="true">{teamName(team)}</span>
        </p>
      )}
      <a
        href={path}
        onClick={(event) => {
          // A load would ask about leaving the match, which this does not do.
          event.preventDefault();
          go(path);
        }}
      >
        {t("handset-full-room")}
      </a>
    </header>
  );
}
