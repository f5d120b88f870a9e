// The netcode, which nobody has to choose: the host can flip it here, and everyone sees it.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { FLAG_NAMES, FLAGS, presetOf } from "../../kit/overlay/flags";
import { FlagSwitch, Presets } from "../../kit/overlay/netcode";
import { gamePage } from "../../shell/games";
import { NoWebRtc } from "./link-state";
import { Links } from "./links";
import { Options } from "./options";
import type { RoomProps } from "./room";

const GISTS: Record<string, string> = {
  baseline: "No help against lag, to compare the others with.",
  default: "Guesses nothing, so a key shows only once the server has answered.",
  responsive: "A key shows at once, on any connection. Rooms start on this.",
  custom: "A mix of flags that is no preset.",
};

export function Advanced({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="netcode">
      <h3>Netcode</h3>
      <Presets visit={visit} flags={room.netcode} />
      <small class="muted">
        {GISTS[presetOf(room.netcode) ?? "custom"]}
        {!visit.isHost.value && " Only the host can change these."}
      </small>
      <ul class="flags" aria-label="Flags">
        {FLAG_NAMES.map((name) => (
          <Flag key={name} visit={visit} room={room} name={name} />
        ))}
      </ul>
      <Options visit={visit} room={room} advanced />
      <Links visit={visit} room={room} />
      <NoWebRtc visit={visit} room={room} />
      {gamePage(room.game).realtime && (
        <small class="muted">In a match, press F12 or tap your ping for the debug overlay.</small>
      )}
    </div>
  );
}

function Flag({ visit, room, name }: RoomProps & { name: keyof Flags }): JSX.Element {
  const description = useId();
  const idle = whyIdle({ visit, room }, name);
  return (
    <li class={idle ? "idle" : undefined}>
      <FlagSwitch visit={visit} flags={room.netcode} name={name} describedBy={description} />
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
