// Dates are typed in any spelling that the server reads, or picked.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Query, zone } from "./api";
import { Small, TextField } from "./parts";
import type { Filters } from "./use-filters";

/** Each with how many days ago it starts and ends. */
const PERIODS: [string, number, number][] = [
  ["Today", 0, 0],
  ["Yesterday", 1, 1],
  ["Last 7 days", 6, 0],
];

export function Dates({ form }: { form: Signal<Query> }): JSX.Element {
  return (
    <div class="admin-dates">
      <DateField form={form} name="from" label="From" picker="Pick the first day" />
      <DateField form={form} name="to" label="To" picker="Pick the last day" />
    </div>
  );
}

interface DateFieldProps {
  form: Signal<Query>;
  name: string;
  label: string;
  picker: string;
}

/** A field of type `date` would refuse times, and what is pasted, so it only picks. */
function DateField({ form, name, label, picker }: DateFieldProps): JSX.Element {
  return (
    <div class="admin-date">
      <TextField form={form} name={name} label={label} hint="Day or time" />
      <span class="admin-picker">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2 3h12v11H2zM2 7h12M5 1v3M11 1v3" />
        </svg>
        <input
          type="date"
          aria-label={picker}
          value={form.value[name]?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? ""}
          onClick={({ currentTarget }) => currentTarget.showPicker?.()}
          onInput={({ currentTarget: { value } }) => {
            form.value = { ...form.value, [name]: value };
          }}
        />
      </span>
    </div>
  );
}

export function QuickDates({ filters: { form, apply } }: { filters: Filters }): JSX.Element {
  return (
    <div class="row">
      {PERIODS.map(([title, from, to]) => (
        <Small
          key={title}
          press={() => apply({ ...form.value, from: daysAgo(from), to: daysAgo(to) })}
        >
          {title}
        </Small>
      ))}
      <small class="muted">Dates and times are in {zone}.</small>
    </div>
  );
}

function daysAgo(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(day).toISOString().slice(0, 10);
}
