import type { JSX } from "preact";
import { t } from "../../words/say";
import { type DisplayProps, EntryName, Tag, titleOf, useEntries, useMarks } from "./display";
import { includes } from "./entries";
import { stepsOf } from "./steps";
import "./podium.css";

const MOST_NAMES = 4;
/** On a phone, a step is too narrow for it. */
const LONG_WORD = /[^\s-]{10}/u;

export function Podium({ event, me }: DisplayProps): JSX.Element {
  const marks = useMarks(event.standings);
  const steps = stepsOf(useEntries(event).standings);
  if (steps.length === 0) return <p class="no-podium muted">{t("podium-empty")}</p>;
  const wordy = steps.some(({ entrants }) => entrants.some((one) => LONG_WORD.test(titleOf(one))));
  return (
    <ol class={wordy ? "podium podium-wordy" : "podium"} aria-label={t("podium-title")}>
      {steps.map(({ rank, points, entrants }) => {
        const ownFirst = [...entrants].sort((a, b) => +includes(b, me) - +includes(a, me));
        const named = entrants.length > MOST_NAMES ? ownFirst.slice(0, MOST_NAMES - 1) : ownFirst;
        return (
          <li key={rank} class={`podium-${rank}`}>
            <p class="podium-step">
              <b>{t("podium-place", { place: rank })}</b>{" "}
              {entrants.length > 1 && <small>{t("podium-shared")}</small>}{" "}
              <small>{t("podium-points", { count: points })}</small>
            </p>
            <div class="podium-names">
              {named.map((one) => (
                <p key={one.player}>
                  <EntryName of={one} marks={marks} />
                  {includes(one, me) && <Tag is="you" />}
                  {one.bot && <Tag is="bot" />}
                </p>
              ))}
              {named.length < entrants.length && (
                <p class="muted">{t("podium-others", { count: entrants.length - named.length })}</p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
