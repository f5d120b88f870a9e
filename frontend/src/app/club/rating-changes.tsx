import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchOver } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { t } from "../../words/say";
import { useAnswer } from "./answer";
import { changeText } from "./figures";
import type { ClubProps } from "./props";
import { type RatingChanges as Changes, clubRoute } from "./routes";
import "./rating-changes.css";

interface ChangesProps extends Omit<ClubProps, "club"> {
  result: MatchOver;
  /** Those to list. */
  seats: number[];
}

/** It has its full size, unseen, before the figures come, so that they move no button. */
export function RatingChanges({ visit, room, result, seats }: ChangesProps): JSX.Element | null {
  const [mayBeRated] = useState(!!room.club && !result.players.some(({ bot }) => bot));
  const route = clubRoute(room.room, `changes/${result.match}`);
  const changes = useAnswer<Changes>(mayBeRated ? route : null).value?.changes ?? [];
  if (!mayBeRated) return null;
  const players = seats.flatMap((seat) => result.players[seat] ?? []);
  return (
    <ul
      class={changes.length > 0 ? "rating-changes" : "rating-changes unknown"}
      aria-label={t("rated-changes")}
    >
      <li>{t("rated-rating")}</li>
      {players.map((one) => {
        const change = changes.find(({ player }) => player === one.player)?.change;
        const isMe = one.player === visit.me.value?.player;
        return (
          <li key={one.player}>
            {isMe ? t("result-you") : <Name of={one} marks={visit.marks.value} />}{" "}
            <b dir="ltr">{change === undefined ? "–" : changeText(change)}</b>
          </li>
        );
      })}
    </ul>
  );
}
