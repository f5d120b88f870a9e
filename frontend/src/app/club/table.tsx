// One game's standings in one season.

import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import type { Marks } from "../../session/marks";
import { Heading, Tag } from "../../shell/event/display";
import { ratingText } from "./figures";
import type { RatedPlayer, Tally } from "./routes";

const OUTCOMES: Record<string, string> = { w: "won", d: "drew", l: "lost" };

interface TableProps {
  players: RatedPlayer[];
  marks: Marks;
  me: string | undefined;
  open(player: string): void;
}

export function RatingTable({ players, marks, me, open }: TableProps): JSX.Element {
  return (
    <table class="club-table ratings" aria-label="Club standings">
      <thead>
        <tr>
          <Heading short="#" title="Rank" />
          <th scope="col" class="whose">
            Player
          </th>
          <th scope="col">Rating</th>
          <Heading short="P" title="Played" />
          <TallyHeadings />
          <th scope="col">Form</th>
        </tr>
      </thead>
      <tbody>
        {players.map((one) => (
          <tr key={one.player} aria-current={one.player === me || undefined}>
            <td>{players.findIndex(({ rating }) => rating === one.rating) + 1}</td>
            <th scope="row" class="whose">
              <button
                type="button"
                class="entrant-line"
                data-player={one.player}
                onClick={() => open(one.player)}
              >
                <Name of={one} marks={marks} />
                {one.player === me && <Tag>you</Tag>}
              </button>
            </th>
            <td>
              <Rating of={one} />
            </td>
            <td>{one.played}</td>
            <TallyCells of={one} />
            <td>
              <Form letters={one.form} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallyHeadings(): JSX.Element {
  return (
    <>
      <Heading short="W" title="Won" />
      <Heading short="D" title="Drawn" />
      <Heading short="L" title="Lost" />
    </>
  );
}

export function TallyCells({ of }: { of: Tally }): JSX.Element {
  return (
    <>
      <td>{of.won}</td>
      <td>{of.drawn}</td>
      <td>{of.lost}</td>
    </>
  );
}

function Rating({ of }: { of: RatedPlayer }): JSX.Element {
  return (
    <b class="rating">
      {ratingText(of.rating)}
      {of.provisional && (
        <span role="img" aria-label="provisional" title="Provisional">
          ?
        </span>
      )}
    </b>
  );
}

function Form({ letters }: { letters: string }): JSX.Element {
  const words = [...letters].map((letter) => OUTCOMES[letter]).join(", ");
  return (
    <span class="form" role="img" aria-label={words}>
      {[...letters].map((letter, place) => (
        <span key={place} class={OUTCOMES[letter]}>
          {letter.toUpperCase()}
        </span>
      ))}
    </span>
  );
}
