// Beside a match: whose keys are whose, or why the guests are not in it.

import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark } from "../../kit/ui/team";
import type { Bar, Couch } from "../../session/couch";
import type { Visit } from "../../session/visit";
import { deviceName, firstPlayersDevices, useGamepads } from "./devices";

export const BARS: Record<Bar, string> = {
  turns:
    "A game of turns is for one player to a screen, so that no hand is seen. The others sit out, or use a phone.",
  event:
    "In an event each player needs a screen or a phone of their own, so the others here sit out.",
};

export function Legend({ couch }: { couch: Couch }): JSX.Element | null {
  const { first, guests, bar } = couch;
  if (guests.length === 0 || !(first.match.value || first.room.value?.event)) return null;
  return bar ? <p class="couch-legend">{BARS[bar]}</p> : <Keys couch={couch} />;
}

function Keys({ couch }: { couch: Couch }): JSX.Element {
  const gamepads = useGamepads(couch);
  return (
    <ul class="couch-legend" aria-label="Who has which keys">
      <li>
        <Who visit={couch.first} /> {firstPlayersDevices(couch, gamepads)}
      </li>
      {couch.guests.map(({ number, visit, device }) => (
        <li key={number}>
          <Who visit={visit} /> {deviceName(device)}
        </li>
      ))}
    </ul>
  );
}

export function Who({ visit }: { visit: Visit }): JSX.Element {
  const me = visit.me.value;
  if (!me) return <b class="couch-name">Joining…</b>;
  return (
    <b class="couch-name">
      {me.team !== null ? (
        <TeamMark team={me.team} named />
      ) : (
        me.seat !== null && <i class={seatClass(me.seat)} />
      )}
      <Name of={me} marks={visit.marks.value} />
    </b>
  );
}
