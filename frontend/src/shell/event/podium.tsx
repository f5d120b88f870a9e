import type { JSX } from "preact";
import { type DisplayProps, EntryName, Tag, titleOf, useEntries, useMarks } from "./display";
import { includes } from "./entries";
import { stepsOf } from "./steps";
import "./podium.css";

const PLACES = ["1st", "2nd", "3rd"];
const MOST_NAMES = 4;
/** On a phone, a step is too narrow for it. */
const LONG_WORD = /[^\s-]{10}/u;

export function Podium({ event, me }: DisplayProps): JSX.Element {
  const marks = useMarks(event.standings);
  const steps = stepsOf(useEntries(event).standings);
  if (steps.length === 0) return <p class="no-podium muted">Nobody scored, so nobody wins.</p>;
  const wordy = steps.some(({ entrants }) => entrants.some((one) => LONG_WORD.test(titleOf(one))));
  return (
    <ol class={wordy ? "podium podium-wordy" : "podium"} aria-label="Podium">
      {steps.map(({ rank, points, entrants }) => {
        const ownFirst = [...entrants].sort((a, b) => +includes(b, me) - +includes(a, me));
        const named = entrants.length > MOST_NAMES ? ownFirst.slice(0, MOST_NAMES - 1) : ownFirst;
        return (
          <li key={rank} class={`podium-${rank}`}>
            <p class="podium-step">
              <b>{PLACES[rank - 1]}</b> {entrants.length > 1 && <small>shared</small>}{" "}
              <small>
                {points} {points === 1 ? "point" : "points"}
              </small>
            </p>
            <div class="podium-names">
              {named.map((one) => (
                <p key={one.player}>
                  <EntryName of={one} marks={marks} />
                  {includes(one, me) && <Tag>you</Tag>}
                  {one.bot && <Tag>bot</Tag>}
                </p>
              ))}
              {named.length < entrants.length && (
                <p class="muted">and {entrants.length - named.length} others</p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
