// Finding a player by a part of their name. The filter itself takes an id or a whole name.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Suggestion, Suggestions } from "../generated/api";
import { useAnswer } from "./answer";
import { withQuery } from "./api";
import { time } from "./format";
import { Small } from "./parts";
import type { Filters } from "./use-filters";

/** Each search reads every name, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

interface PlayerProps {
  filters: Filters;
  name: string;
  label: string;
}

function useSuggestions(search = ""): Suggestion[] {
  const path = search.trim() ? withQuery("players", { search }) : null;
  return useAnswer<Suggestions>(path).data?.players ?? [];
}

/** Namesakes are told apart by the start of their ids. */
function Named({
  id,
  name,
  among,
}: {
  id: string;
  name: string;
  among: Suggestion[];
}): JSX.Element {
  const isShared = among.some((other) => other.name === name && other.id !== id);
  return (
    <span>
      <bdi>{name}</bdi>
      {isShared && <small class="muted"> {id.slice(0, 6)}</small>}
    </span>
  );
}

export function PlayerField(props: PlayerProps): JSX.Element {
  const { applied, apply } = props.filters;
  const near = useSuggestions(applied[props.name]);
  return (
    <>
      <SuggestingField {...props} known={near} />
      {near.length > 0 && !near.some(({ exact }) => exact) && (
        <div class="row admin-near">
          <span>
            Nobody is called just “<bdi>{applied[props.name]}</bdi>”. Did you mean:
          </span>
          {near.map(({ id, name }) => (
            <Small key={id} press={() => apply({ ...applied, [props.name]: id })}>
              <Named among={near} id={id} name={name} />
            </Small>
          ))}
        </div>
      )}
    </>
  );
}

/** The id of a player who is `known` shows as their name. */
function SuggestingField(props: PlayerProps & { known: Suggestion[] }): JSX.Element {
  const { filters, name, label, known } = props;
  const { form, apply } = filters;
  const [listId, text] = [useId(), form.value[name] ?? ""];
  const [isOpen, active, paused] = [useSignal(false), useSignal(-1), useSignal("")];
  useEffect(() => {
    const timer = setTimeout(() => (paused.value = text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, paused]);
  const offered = useSuggestions(isOpen.value && paused.value === text ? text : "");
  const chosen = known.find(({ id }) => id === text);

  const choose = ({ id }: Suggestion): void => {
    isOpen.value = false;
    apply({ ...form.value, [name]: id });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const marked = offered[active.value];
    if (step && offered.length > 0) {
      event.preventDefault();
      active.value = Math.max(0, Math.min(offered.length - 1, active.value + step));
    } else if (event.key === "Enter" && marked) {
      event.preventDefault();
      choose(marked);
    } else if (event.key === "Enter" || event.key === "Escape") isOpen.value = false;
  };
  return (
    <div class="admin-suggesting">
      <label class="admin-field">
        {label}
        <input
          value={chosen?.name ?? text}
          placeholder="Name or id"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-autocomplete="list"
          aria-controls={offered.length > 0 ? listId : undefined}
          aria-activedescendant={offered[active.value] && `${listId}-${active.value}`}
          onKeyDown={onKeyDown}
          onBlur={() => (isOpen.value = false)}
          onInput={({ currentTarget: { value } }) => {
            form.value = { ...form.value, [name]: value };
            isOpen.value = true;
            active.value = -1;
          }}
        />
      </label>
      {offered.length > 0 && (
        <div id={listId} role="listbox" aria-label="Suggestions">
          {offered.map((player, place) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and takes the keys
            <div
              key={player.id}
              id={`${listId}-${place}`}
              role="option"
              tabIndex={-1}
              aria-selected={place === active.value}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(player)}
            >
              <Named among={offered} id={player.id} name={player.name} />
              <small class="muted">{time(player.last_played)}</small>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
