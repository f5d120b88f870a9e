// Whom one meets next and when, and the button that sits out or comes back.

import { Fragment, type JSX } from "preact";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import { minutesAndSeconds } from "../../kit/ui/minutes";
import { useSecondsLeft } from "../../kit/ui/seconds-left";
import type { Person } from "../../session/marks";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { Names } from "../../shell/outcome";
import { sittingOutCost } from "./costs";
import { offersWayBack, outlookOf, placeButtonLabel, sidesAmong, THEM } from "./outlook";

/** A late joiner may be in the standings before they are among the members, or after. */
export function peopleOf(visit: Visit, ids: string[]): Person[] {
  const known = [...visit.event.entrants.value, ...(visit.room.value?.members ?? [])];
  return ids.map(
    (id) => known.find(({ player }) => player === id) ?? { player: id, name: "someone" },
  );
}

export function NextLine({ visit }: { visit: Visit }): JSX.Element | null {
  const [next, event] = [visit.event.next.value, visit.event.state.value];
  if (!next || !event) return null;
  const { words, either, due, urgent } = outlookOf(
    next,
    event,
    visit.match.value?.result,
    visit.me.value?.player,
  );
  const [before, after] = words.split(THEM);
  const choices = either ? sidesAmong(event, next.opponents) : [next.opponents];
  return (
    <section class={urgent ? "next urgent" : "next"} aria-label="Next">
      <p aria-live="polite" aria-atomic="true">
        {before}
        {after !== undefined && <OneOf visit={visit} choices={choices} />}
        {after}
      </p>
      {due && next.atMs !== null && <Countdown label={due} atMs={next.atMs} />}
    </section>
  );
}

/** "Ada, Bo or Cy", and of teams "Ada and Bo, or Cy and Di". */
function OneOf({ visit, choices }: { visit: Visit; choices: string[][] }): JSX.Element {
  const or = choices.some(({ length }) => length > 1) ? ", or " : " or ";
  return (
    <>
      {choices.map((ids, place) => (
        <Fragment key={ids[0]}>
          {place > 0 && (place === choices.length - 1 ? or : ", ")}
          <Names of={peopleOf(visit, ids)} marks={visit.marks.value} />
        </Fragment>
      ))}
    </>
  );
}

function Countdown({ label, atMs }: { label: string; atMs: number }): JSX.Element {
  return (
    <b class="countdown" role="timer">
      {label} {minutesAndSeconds(useSecondsLeft(atMs))}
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
      const choices = [{ label: "Sit out", choose: sitOut }];
      ask({ title: "Sit out?", text: sittingOutCost(event, visit.me.value?.player), choices });
    }
  };
  return (
    <button type="button" class={next.sitting_out ? "small primary" : "small"} onClick={press}>
      {label}
    </button>
  );
}
