import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { RoomProps } from "./room";

interface Tab {
  title: string;
  Content: ComponentType<RoomProps>;
}

export type TabList = [Tab, ...Tab[]];
type TabsProps = RoomProps & { tabs: TabList; beside?: ComponentChildren };

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ visit, room, tabs, beside }: TabsProps): JSX.Element {
  const chosen = useSignal(0);
  const { title, Content } = tabs[chosen.value] ?? tabs[0];
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    chosen.value = (chosen.value + by + tabs.length) % tabs.length;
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
              aria-selected={place === chosen.value}
              tabIndex={place === chosen.value ? 0 : -1}
              onClick={() => (chosen.value = place)}
            >
              {tab.title}
            </button>
          ))}
        </div>
        {beside}
      </header>
      <div class="stack" role="tabpanel" aria-label={title}>
        <Content visit={visit} room={room} />
      </div>
    </>
  );
}
