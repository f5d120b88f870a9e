// One game's standings in one season.

import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import type { Marks } from "../../session/marks";
import { Heading, Tag } from "../../shell/event/display";
import { list, t } from "../../words/say";
import { ratingText } from "./figures";
import type { RatedPlayer, Tally } from "./routes";

const OUTCOMES: Record<string, string> = { w: "won", d: "drawn", l: "lost" };

interface TableProps {
  players: RatedPlayer[];
  marks: Marks;
  me: string | undefined;
  open(player: string): void;
}

export function RatingTable({ players, marks, me, open }: TableProps): JSX.Element {
  return (
    <table class="club-table ratings" aria-label={t("rated-table")}>
      <thead>
        <tr>
          <Heading of="rank" />
          <th scope="col" class="whose">
            {t("rated-player")}
          </th>
          <th scope="col">{t("rated-rating")}</th>
          <Heading of="played" />
          <TallyHeadings />
          <th scope="col">{t("rated-form")}</th>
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
                {one.player === me && <Tag is="you" />}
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
      <Heading of="won" />
      <Heading of="drawn" />
      <Heading of="lost" />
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
      <bdi dir="ltr">{ratingText(of.rating)}</bdi>
      {of.provisional && (
        <span role="img" aria-label={t("rated-provisional")} title={t("rated-provisional-tip")}>
          ?
        </span>
      )}
    </b>
  );
}

function Form({ letters }: { letters: string }): JSX.Element {
  const outcomes = [...letters].map((letter) => OUTCOMES[letter]);
  const words = list(
    outcomes.map((outcome) => t(`cross-says-${outcome}`)),
    "comma",
  );
  return (
    <span class="form" role="img" aria-label={words}>
      {outcomes.map((outcome, place) => (
        <span key={place} class={outcome}>
          {t(`column-short-${outcome}`)}
        </span>
      ))}
    </span>
  );
}
