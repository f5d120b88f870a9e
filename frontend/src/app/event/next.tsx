// Whom one meets next and when, and the button that sits out or comes back.

import type { ComponentChildren, JSX } from "preact";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import { minutesAndSeconds } from "../../kit/ui/minutes";
import { useSecondsLeft } from "../../kit/ui/seconds-left";
import type { Person } from "../../session/marks";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { Names } from "../../shell/outcome";
import { rich, richList, t } from "../../words/say";
import { sittingOutCost } from "./costs";
import { offersWayBack, outlookOf, placeButtonLabel, sidesAmong } from "./outlook";

/** A late joiner may be in the standings before they are among the members, or after. */
export function peopleOf(visit: Visit, ids: string[]): Person[] {
  const known = [...visit.event.entrants.value, ...(visit.room.value?.members ?? [])];
  return ids.map(
    (id) => known.find(({ player }) => player === id) ?? { player: id, name: t("next-someone") },
  );
}

export function NextLine({ visit }: { visit: Visit }): JSX.Element | null {
  const [next, event] = [visit.event.next.value, visit.event.state.value];
  if (!next || !event) return null;
  const { line, either, due, urgent } = outlookOf(next, event, visit.match.value?.result);
  const choices = either ? sidesAmong(event, next.opponents) : [next.opponents];
  const cost = sittingOutCost(event, visit.me.value?.player);
  return (
    <section class={urgent ? "next urgent" : "next"} aria-label={t("next-label")}>
      <p aria-live="polite" aria-atomic="true">
        {rich(line, { them: oneOf(visit, choices), cost, format: event.format })}
      </p>
      {due && next.atMs !== null && <Countdown due={due} atMs={next.atMs} />}
    </section>
  );
}

/** "Ada, Bo or Cy", and of teams "Ada and Bo, or Cy and Di". */
function oneOf(visit: Visit, choices: string[][]): ComponentChildren {
  const sides = choices.map((ids) => (
    <Names key={ids[0]} of={peopleOf(visit, ids)} marks={visit.marks.value} />
  ));
  if (choices.every(({ length }) => length < 2)) return richList(sides, "or");
  const join = (
    teams: ComponentChildren,
    team: ComponentChildren,
    place: number,
  ): ComponentChildren =>
    rich(place < sides.length - 1 ? "next-teams-more" : "next-teams-last", { teams, team });
  return (sides as ComponentChildren[]).reduce(join);
}

function Countdown({ due, atMs }: { due: string; atMs: number }): JSX.Element {
  return (
    <b class="countdown" role="timer">
      {t(due, { time: minutesAndSeconds(useSecondsLeft(atMs)) })}
    </b>
  );
}

interface PlaceButtonProps {
  visit: Visit;
  /** Where space is short, it shows only to someone who sits out. */
  onlyBack?: boolean;
}

export function PlaceButton({ visit, onlyBack }: PlaceButtonProps): JSX.Element | null {
  const [next, event] = [visit.event.next.value, visit.event.state.value];
  const label = next && event && placeButtonLabel(next, event);
  if (!label || (onlyBack && !offersWayBack(next))) return null;
  const sitOut = (): void => void visit.send({ type: "LEAVE_SEAT" });
  const press = (): void => {
    ignoreSecondClick();
    if (next.sitting_out) visit.send({ type: "TAKE_SEAT" });
    else if (event.format === "arena") sitOut();
    else {
      const choices = [{ label: t("entry-sit-out"), choose: sitOut }];
      ask({
        title: t("entry-sit-out-ask"),
        text: sittingOutCost(event, visit.me.value?.player),
        choices,
      });
    }
  };
  return (
    <button type="button" class={next.sitting_out ? "small primary" : "small"} onClick={press}>
      {label}
    </button>
  );
}
