// The form with which every view of history is filtered.

import type { ComponentChildren, JSX } from "preact";
import { eventIn } from "../shell/event/link";
import { Problem } from "./answer";
import { Dates, QuickDates } from "./date-fields";
import { REASONS } from "./format";
import { Choice, type Choices, Form, GAMES, TextField } from "./parts";
import { PlayerField } from "./player-field";
import type { Filters } from "./use-filters";

const ANY: Choices = [["", "Any"]];
const ENDINGS: Choices = [...ANY, ...Object.entries(REASONS)];
const BOTS: Choices = [...ANY, ["false", "Without bots"], ["true", "With bots"]];
const BOTS_TOO: Choices = [
  ["", "Left out"],
  ["true", "Counted"],
];

const FIELDS = {
  player: (it) => <PlayerField filters={it} name="player" label="Player" />,
  opponent: (it) => <PlayerField filters={it} name="opponent" label="Opponent" />,
  room: ({ form }) => <TextField form={form} name="room" label="Room" hint="Code" />,
  event: ({ form }) => (
    <TextField form={form} name="event" label="Event" hint="Id or link" extract={eventIn} />
  ),
  dates: ({ form }) => <Dates form={form} />,
  game: ({ form }) => <Choice form={form} name="game" label="Game" choices={[...ANY, ...GAMES]} />,
  reason: ({ form }) => <Choice form={form} name="reason" label="Ending" choices={ENDINGS} />,
  bots: ({ form }) => <Choice form={form} name="bots" label="Bots" choices={BOTS} />,
  /** For the routes that leave bots' matches out unless asked. */
  botsToo: ({ form }) => <Choice form={form} name="bots" label="With bots" choices={BOTS_TOO} />,
} satisfies Record<string, (filters: Filters) => JSX.Element>;

export type Field = keyof typeof FIELDS;

export const MATCH_FIELDS: Field[] = ["player", "room", "dates", "event", "game", "reason"];

interface FilterFormProps {
  label: string;
  filters: Filters;
  fields: Field[];
  action?: string;
  problem: string | null | undefined;
  /** Goes beside the buttons. */
  children?: ComponentChildren;
}

export function FilterForm(props: FilterFormProps): JSX.Element {
  const { label, filters, fields, action = "Show", problem, children } = props;
  // A choice is whole as soon as it is made, unlike a text.
  const applyChoice = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) filters.apply();
  };
  return (
    <Form label={label} submit={filters.apply}>
      <div class="admin-fields" onChange={applyChoice}>
        {fields.map((field) => FIELDS[field](filters))}
      </div>
      <QuickDates filters={filters} />
      <Problem text={problem} />
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        <button type="button" onClick={() => filters.apply({})}>
          Clear
        </button>
        {children}
      </div>
    </Form>
  );
}
