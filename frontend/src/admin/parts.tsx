// The fields, tables and links that the views share.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Role } from "../generated/api";
import { gameIds, gamePage } from "../shell/games";
import { may, type Query } from "./api";

export type Choices = [value: string, label: string][];

export const GAMES: Choices = gameIds.map((game) => [game, gamePage(game).title]);

export function usualOf(games: Choices): string {
  return (games.find(([game]) => gamePage(game).usual) ?? games[0])?.[0] ?? "";
}

interface FieldProps {
  form: Signal<Query>;
  name: string;
  label: string;
}

interface TextFieldProps extends FieldProps {
  hint?: string;
  required?: boolean;
  /** Finds the value in what was pasted. With null the text stays as it is. */
  extract?(text: string): string | null;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { form, name, label, hint, required, extract } = props;
  return (
    <label class="admin-field">
      {label}
      <input
        value={form.value[name] ?? ""}
        placeholder={hint}
        required={required}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => {
          form.value = { ...form.value, [name]: extract?.(value) ?? value };
        }}
      />
    </label>
  );
}

export function Choice(props: FieldProps & { choices: Choices; chosen?(): void }): JSX.Element {
  const { form, name, label, choices, chosen } = props;
  return (
    <label class="admin-field">
      {label}
      <select
        value={form.value[name] ?? ""}
        onChange={({ currentTarget }) => {
          form.value = { ...form.value, [name]: currentTarget.value };
          chosen?.();
        }}
      >
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FormProps {
  label: string;
  submit(): void;
  children: ComponentChildren;
}

export function Form({ label, submit, children }: FormProps): JSX.Element {
  return (
    <form
      class="card stack"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {children}
    </form>
  );
}

interface TableProps {
  label: string;
  columns: string[];
  rows: ComponentChildren[][];
  /** Stands in for a table without rows. */
  empty?: string;
  /** On a phone, shows each row as a block of labelled lines. */
  folds?: boolean;
}

export function Table({ label, columns, rows, empty, folds }: TableProps): JSX.Element {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <div class={folds ? "admin-table admin-folds" : "admin-table"}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} data-label={columns[column]}>
                  <div>{cell}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Named {
  id: string;
  name: string;
  bot?: boolean;
}

export function PlayerLink({ id, name, bot }: Named): JSX.Element {
  if (bot) return <bdi>{name} (bot)</bdi>;
  return (
    <a href={`#player/${encodeURIComponent(id)}`}>
      <bdi>{name}</bdi>
    </a>
  );
}

interface SmallProps {
  press(): void;
  /** Lower roles are not shown it. */
  needs?: Role;
  children: ComponentChildren;
}

export function Small(props: SmallProps): JSX.Element | null {
  if (props.needs && !may(props.needs)) return null;
  return (
    <button type="button" class="small" onClick={props.press}>
      {props.children}
    </button>
  );
}
