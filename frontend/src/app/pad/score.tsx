import type { JSX } from "preact";
import { seatClass } from "../../kit/ui/seat-colour";
import { SeatName } from "../../kit/ui/seat-name";
import { TeamMark } from "../../kit/ui/team";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";

const MOST_OTHERS = 3;

/** One's own side and the best of the others, in the order in which the shared screen has them. */
export function Score(props: { visit: Visit; match: ShownMatch; scores: number[] }): JSX.Element {
  const { visit, match } = props;
  const scores = match.result?.scores ?? props.scores;
  const sideOf = (seat: number): number => match.players[seat]?.team ?? seat;
  const ranked = [...match.players.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const seats = [match.seat ?? 0, ...ranked]
    .filter((seat, place, all) => all.findIndex((one) => sideOf(one) === sideOf(seat)) === place)
    .slice(0, 1 + MOST_OTHERS)
    .sort((a, b) => sideOf(a) - sideOf(b));
  return (
    <ul aria-label={t("stage-score")}>
      {seats.map((seat) => {
        const team = match.players[seat]?.team ?? null;
        return (
          <li key={seat} class={team === null ? seatClass(seat) : undefined}>
            <b>{scores[seat] ?? 0}</b>
            <span>
              {team !== null && <TeamMark team={team} named />}
              {seat === match.seat
                ? t("result-you")
                : team === null && <SeatName visit={visit} match={match} seat={seat} />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
