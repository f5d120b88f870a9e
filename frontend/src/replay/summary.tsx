import type { JSX } from "preact";
import type { MatchOver, MatchPlayer } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import { seatClass } from "../kit/ui/seat-colour";
import type { Marks } from "../session/marks";
import { stateName } from "../session/people";
import { Ending, Headline, hasTellingShares, Shares, TeamLabel } from "../shell/outcome";
import { playersOf, ranking } from "../shell/verdict";
import { t } from "../words/say";

/** The whole result, with no list cut short. */
export function Summary({ result, marks }: { result: MatchOver; marks: Marks }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="card replay-summary" aria-label={t("result-label")} tabIndex={0}>
      <h2>
        <Headline result={result} marks={marks} />
      </h2>
      <div class="muted">
        <Ending result={result} marks={marks} />
        {result.players.filter(hasTellingShares).map((player) => (
          <p key={player.player}>
            <Shares of={player} marks={marks} />
          </p>
        ))}
      </div>
      <ul aria-label={t("members-players")}>
        {ranking(result).map((side) => {
          const names = playersOf(result, side).map((player) => (
            <Player key={player.player} of={player} marks={marks} />
          ));
          const [seat = 0] = side.seats;
          return side.team === null ? (
            <li key={seat} class={seatClass(seat)}>
              {names} <b>{side.score}</b>
            </li>
          ) : (
            <li key={seat} class="replay-team">
              <TeamLabel team={side.team} /> <b>{side.score}</b> <div>{names}</div>
            </li>
          );
        })}
      </ul>
      <p class="muted key-help">{t("replay-keys")}</p>
    </section>
  );
}

function Player({ of, marks }: { of: MatchPlayer; marks: Marks }): JSX.Element {
  const fact = of.left_by ?? (of.bot ? "bot" : of.program && "program");
  return (
    <p>
      <Name of={of} marks={marks} /> {fact && <small class="muted">{stateName(fact)}</small>}{" "}
    </p>
  );
}
