// The netcode, which nobody has to choose: the host can flip it here, and everyone sees it.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { FLAG_NAMES, FLAGS, presetOf } from "../../kit/overlay/flags";
import { FlagSwitch, Presets } from "../../kit/overlay/netcode";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";
import { NoWebRtc } from "./link-state";
import { Links } from "./links";
import { Options } from "./options";
import type { RoomProps } from "./room";
import "./advanced.css";

export function Advanced({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="netcode">
      <h2>{t("advanced-netcode")}</h2>
      <Presets visit={visit} flags={room.netcode} />
      <small class="muted">
        {t(`advanced-gist-${presetOf(room.netcode) ?? "custom"}`)}
        {!visit.isHost.value && ` ${t("advanced-host-only")}`}
      </small>
      <ul class="flags" aria-label={t("advanced-flags")}>
        {FLAG_NAMES.map((name) => (
          <Flag key={name} visit={visit} room={room} name={name} />
        ))}
      </ul>
      <Options visit={visit} room={room} advanced />
      <Links visit={visit} room={room} />
      <NoWebRtc visit={visit} room={room} />
      {gamePage(room.game).realtime && <small class="muted">{t("advanced-overlay")}</small>}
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
  if (!entry?.netcode[name]) return t("advanced-idle", { game: gamePage(room.game).title });
  return name === "ball_snap" && !room.netcode.prediction ? t("advanced-needs-prediction") : null;
}
