// The Netcode tab: the host flips the flags, and everyone sees them.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { Switch } from "../../kit/ui/switch";
import { FLAG_NAMES, FLAGS, presetTitle } from "../../shell/flags";
import { gamePage } from "../../shell/games";
import { NoWebRtc } from "./link-state";
import { Links } from "./links";
import type { RoomProps } from "./room";

export function Netcode({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="netcode">
      <Presets visit={visit} room={room} />
      <ul class="flags" aria-label="Flags">
        {FLAG_NAMES.map((name) => (
          <Flag key={name} visit={visit} room={room} name={name} />
        ))}
      </ul>
      <Links visit={visit} room={room} />
      <NoWebRtc visit={visit} room={room} />
      {gamePage(room.game).realtime && (
        <small class="muted">In a match, press F12 or tap your ping for the debug overlay.</small>
      )}
    </div>
  );
}

function Presets({ visit, room }: RoomProps): JSX.Element {
  const isHost = visit.isHost.value;
  return (
    <fieldset class="presets" disabled={!isHost}>
      <legend class="unseen">Presets</legend>
      {visit.welcome.value?.presets.map(({ name, netcode }) => (
        <button
          key={name}
          type="button"
          class="small"
          aria-pressed={FLAG_NAMES.every((flag) => netcode[flag] === room.netcode[flag])}
          onClick={() => visit.send({ type: "SET_NETCODE", netcode })}
        >
          {presetTitle(name)}
        </button>
      ))}
      {!isHost && <small class="muted">Only the host can change these.</small>}
    </fieldset>
  );
}

function Flag({ visit, room, name }: RoomProps & { name: keyof Flags }): JSX.Element {
  const description = useId();
  const on = room.netcode[name];
  const idle = whyIdle({ visit, room }, name);
  return (
    <li class={idle ? "idle" : undefined}>
      <Switch
        on={on}
        disabled={!visit.isHost.value}
        describedBy={description}
        flip={() => visit.send({ type: "SET_NETCODE", netcode: { [name]: !on } })}
      >
        {FLAGS[name].title}
      </Switch>
      <p id={description} class="muted">
        {FLAGS[name].sentence} {idle && <b>{idle}</b>}
      </p>
    </li>
  );
}

function whyIdle({ visit, room }: RoomProps, name: keyof Flags): string | null {
  const entry = visit.welcome.value?.games.find(({ game }) => game === room.game);
  if (!entry?.netcode[name]) return `No effect in ${gamePage(room.game).title}.`;
  return name === "ball_snap" && !room.netcode.prediction ? "No effect without prediction." : null;
}
