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
  ["", "A set of flags"],
  ["room", "A room"],
];

interface SideProps {
  /** Its fields' names start with this. */
  side: "a" | "b";
  form: Signal<Query>;
}

/** The half of a side's fields that is in use. */
export function sideQuery(form: Query, side: SideProps["side"]): Query {
  const used = form[side] === "room" ? "room" : "flags";
  return { [used]: form[`${side}_${used}`] ?? "" };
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

export function Side({ side, form }: SideProps): JSX.Element {
  return (
    <fieldset class="admin-side">
      <legend>Side {side.toUpperCase()}</legend>
      <Choice form={form} name={side} label="Matches from" choices={KINDS} />
      {form.value[side] === "room" ? (
        <TextField form={form} name={`${side}_room`} label="Room code" required />
      ) : (
        <FlagPicker side={side} form={form} />
      )}
    </fieldset>
  );
}

function FlagPicker({ side, form }: SideProps): JSX.Element {
  const name = `${side}_flags`;
  const on = flagsOn(form.value[name]);
  const choose = (flags: string): void => {
    form.value = { ...form.value, [name]: flags };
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
            aria-pressed={flags === form.value[name]}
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
