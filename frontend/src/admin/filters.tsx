// The filters that the match list, the leaderboard and the chart all take.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { eventIn } from "../shell/event/link";
import type { Query } from "./api";
import { REASONS } from "./format";
import { Choice, type Choices, Dates, GAMES, TextField } from "./parts";

const ANY: Choices = [["", "Any"]];
const BOTS: BotFilter = {
  label: "Bots",
  choices: [...ANY, ["false", "Without bots"], ["true", "With bots"]],
};

interface BotFilter {
  label: string;
  choices: Choices;
}

interface FiltersProps {
  form: Signal<Query>;
  /** For a route on which `bots` means something else. */
  bots?: BotFilter;
}

export function Filters({ form, bots = BOTS }: FiltersProps): JSX.Element {
  return (
    <div class="admin-fields">
      <TextField form={form} name="player" label="Player" hint="Name or id" />
      <TextField form={form} name="room" label="Room" hint="Code" />
      <TextField form={form} name="event" label="Event" hint="Id or link" extract={eventIn} />
      <Dates form={form} />
      <Choice form={form} name="game" label="Game" choices={[...ANY, ...GAMES]} />
      <Choice
        form={form}
        name="reason"
        label="Ending"
        choices={[...ANY, ...Object.entries(REASONS)]}
      />
      <Choice form={form} name="bots" {...bots} />
    </div>
  );
}
