// The HUD of a game that brings none.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../words/say";
import type { HudProps } from "../realtime/game";
import { seatClass } from "../ui/seat-colour";
import { SeatName } from "../ui/seat-name";

export function Scoreboard<View>({ visit, match, picture }: HudProps<View>): JSX.Element {
  const scores = useComputed(() => picture.value?.scores.join() ?? "").value.split(",");
  return (
    <section class="plain-scores" aria-label={t("stage-score")}>
      {match.players.map(({ player }, seat) => (
        <p key={player} class={seatClass(seat)}>
          <SeatName visit={visit} match={match} seat={seat} />
          <b>{scores[seat]}</b>
        </p>
      ))}
    </section>
  );
}
