// The room's controls during a match. It is not modal, so play goes on beside it.

import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameRequested } from "./name";
import { People } from "./people";
import type { RoomProps } from "./room";

interface Tab {
  title: string;
  Content: ComponentType<RoomProps>;
}

const TABS: [Tab, ...Tab[]] = [{ title: "People", Content: People }];
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function PanelButton({ visit, room }: RoomProps): JSX.Element {
  const open = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const renaming = nameRequested.value;
  // The panel would cover the name's field.
  useLayoutEffect(() => {
    if (renaming) open.value = false;
  }, [renaming]);
  const between = !room.match;
  // And it would cover the result.
  useLayoutEffect(() => {
    if (between) open.value = false;
  }, [between]);
  const close = (): void => {
    open.value = false;
    button.current?.focus();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class="small"
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        People
      </button>
      {open.value && <Panel visit={visit} room={room} close={close} />}
    </>
  );
}

function Panel({ visit, room, close }: RoomProps & { close(): void }): JSX.Element {
  const chosen = useSignal(0);
  const { title, Content } = TABS[chosen.value] ?? TABS[0];
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    chosen.value = (chosen.value + by + TABS.length) % TABS.length;
    event.currentTarget.querySelectorAll("button")[chosen.value]?.focus();
  };
  useLayoutEffect(() => {
    const dismiss = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") close();
    };
    window.addEventListener("keydown", dismiss);
    return () => window.removeEventListener("keydown", dismiss);
  }, []);
  return (
    <section class="card panel" aria-label="Room">
      <header>
        <div role="tablist" onKeyDown={step}>
          {TABS.map((tab, place) => (
            <button
              key={tab.title}
              type="button"
              role="tab"
              aria-selected={place === chosen.value}
              tabIndex={place === chosen.value ? 0 : -1}
              onClick={() => (chosen.value = place)}
            >
              {tab.title}
            </button>
          ))}
        </div>
        <button type="button" class="small" onClick={close}>
          Close
        </button>
      </header>
      <div class="stack" role="tabpanel" aria-label={title}>
        <Content visit={visit} room={room} />
      </div>
    </section>
  );
}
