import type { JSX } from "preact";
import type { MatchOver } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import { seatClass } from "../kit/ui/seat-colour";
import type { Marks } from "../session/marks";
import { Ending, Headline, hasTellingShares, Shares } from "../shell/outcome";
import { ranking } from "../shell/verdict";

/** The whole result, with no list cut short. */
export function Summary({ result, marks }: { result: MatchOver; marks: Marks }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="card replay-summary" aria-label="Result" tabIndex={0}>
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
      <ul aria-label="Players">
        {ranking(result).map((seat) => {
          const player = result.players[seat];
          const fact = player?.left_by ?? (player?.bot && "bot");
          return (
            <li key={seat} class={seatClass(seat)}>
              {player && <Name of={player} marks={marks} />}{" "}
              {fact && <small class="muted">{fact}</small>} <b>{result.scores[seat]}</b>
            </li>
          );
        })}
      </ul>
      <p class="muted key-help">Space plays and pauses. ← and → go back and forward.</p>
    </section>
  );
}
