import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { RoomProps } from "./room";

interface Tab {
  title: string;
  Content: ComponentType<RoomProps>;
}

export type TabList = [Tab, ...Tab[]];

interface TabsProps extends RoomProps {
  tabs: TabList;
  /** The title of the one to open with. */
  first?: string;
  beside?: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ visit, room, tabs, first, beside }: TabsProps): JSX.Element {
  const chosen = useSignal(tabs.findIndex((tab) => tab.title === first));
  const shown = tabs[chosen.value] ? chosen.value : 0;
  const { title, Content } = tabs[shown] ?? tabs[0];
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    chosen.value = (shown + by + tabs.length) % tabs.length;
    event.currentTarget.querySelectorAll("button")[chosen.value]?.focus();
  };
  return (
    <>
      <header class="tabs">
        <div role="tablist" onKeyDown={step}>
          {tabs.map((tab, place) => (
            <button
              key={tab.title}
              type="button"
              role="tab"
              aria-selected={place === shown}
              tabIndex={place === shown ? 0 : -1}
              onClick={() => (chosen.value = place)}
            >
              {tab.title}
            </button>
          ))}
        </div>
        {beside}
      </header>
      <div key={title} class="stack" role="tabpanel" aria-label={title}>
        <Content visit={visit} room={room} />
      </div>
    </>
  );
}
