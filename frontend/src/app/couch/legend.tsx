// Beside a match: whose keys are whose, or why the guests are not in it.

import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark } from "../../kit/ui/team";
import type { Couch } from "../../session/couch";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { deviceName, firstPlayersDevices, useGamepads } from "./devices";

export function Legend({ couch }: { couch: Couch }): JSX.Element | null {
  const { first, guests, bar } = couch;
  if (guests.length === 0 || !(first.match.value || first.room.value?.event)) return null;
  return bar ? <p class="couch-legend">{t(`couch-bar-${bar}`)}</p> : <Keys couch={couch} />;
}

function Keys({ couch }: { couch: Couch }): JSX.Element {
  const gamepads = useGamepads(couch);
  return (
    <ul class="couch-legend" aria-label={t("couch-whose-keys")}>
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
  if (!me) return <b class="couch-name">{t("couch-joining")}</b>;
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
