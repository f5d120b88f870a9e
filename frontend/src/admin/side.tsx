// Choosing one side of a netcode comparison.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { PRESETS } from "../generated/protocol";
import { FLAG_NAMES, FLAGS, type Flag, presetTitle } from "../kit/overlay/flags";
import { Switch } from "../kit/ui/switch";
import type { Query } from "./api";
import { Choice, type Choices, TextField } from "./parts";

/** Each preset by its title, spelled as the `flags` parameter is. */
export const PRESET_FLAGS: Record<string, string> = Object.fromEntries(
  PRESETS.map(({ name, netcode }) => [
    presetTitle(name),
    spelled(FLAG_NAMES.filter((flag) => netcode[flag])),
  ]),
);
const KINDS: Choices = [
  ["flags", "A set of flags"],
  ["room", "A room"],
];

/** The half of the form that is in use. */
export function sideQuery({ kind, room = "", flags = "" }: Query): Query {
  return kind === "room" ? { room } : { flags };
}

export function sideTitle({ room, flags }: Query): string {
  if (room) return `Room ${room.trim().toUpperCase()}`;
  const preset = Object.entries(PRESET_FLAGS).find(([, value]) => value === flags);
  const titles = flagsOn(flags).map((flag) => FLAGS[flag].title);
  return preset?.[0] ?? titles.join(", ");
}

function spelled(flags: Flag[]): string {
  return flags.join() || "none";
}

function flagsOn(flags = ""): Flag[] {
  return FLAG_NAMES.filter((flag) => flags.split(",").includes(flag));
}

export function Side({ name, form }: { name: string; form: Signal<Query> }): JSX.Element {
  return (
    <fieldset class="admin-side">
      <legend>Side {name}</legend>
      <Choice form={form} name="kind" label="Matches from" choices={KINDS} />
      {form.value.kind === "room" ? (
        <TextField form={form} name="room" label="Room code" required />
      ) : (
        <FlagPicker form={form} />
      )}
    </fieldset>
  );
}

function FlagPicker({ form }: { form: Signal<Query> }): JSX.Element {
  const on = flagsOn(form.value.flags);
  const choose = (flags: string): void => {
    form.value = { ...form.value, flags };
  };
  const flip = (flipped: Flag): void =>
    choose(spelled(FLAG_NAMES.filter((flag) => on.includes(flag) !== (flag === flipped))));
  return (
    <>
      <div class="presets">
        {Object.entries(PRESET_FLAGS).map(([title, flags]) => (
          <button
            key={title}
            type="button"
            class="small"
            aria-pressed={flags === form.value.flags}
            onClick={() => choose(flags)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="flags">
        {FLAG_NAMES.map((flag) => (
          <Switch key={flag} on={on.includes(flag)} flip={() => flip(flag)}>
            {FLAGS[flag].title}
          </Switch>
        ))}
      </div>
    </>
  );
}
