// The controls of the room's netcode, which the overlay and the Advanced tab share.

import type { JSX } from "preact";
import type { Flags } from "../../generated/protocol";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { Switch } from "../ui/switch";
import { FLAGS, type Flag, presetOf, presetTitle } from "./flags";

interface NetcodeProps {
  visit: Visit;
  flags: Flags;
}

export function Presets({ visit, flags }: NetcodeProps): JSX.Element {
  return (
    <fieldset class="presets" disabled={!visit.isHost.value}>
      <legend class="unseen">{t("overlay-presets")}</legend>
      {visit.welcome.value?.presets.map(({ name, netcode }) => (
        <button
          key={name}
          type="button"
          class="small"
          aria-pressed={name === presetOf(flags)}
          onClick={() => visit.send({ type: "SET_NETCODE", netcode })}
        >
          {presetTitle(name)}
        </button>
      ))}
    </fieldset>
  );
}

type FlagProps = NetcodeProps & { name: Flag; describedBy?: string };

export function FlagSwitch({ visit, flags, name, describedBy }: FlagProps): JSX.Element {
  return (
    <Switch
      on={flags[name]}
      disabled={!visit.isHost.value}
      describedBy={describedBy}
      flip={() => visit.send({ type: "SET_NETCODE", netcode: { [name]: !flags[name] } })}
    >
      {FLAGS[name].title}
    </Switch>
  );
}
