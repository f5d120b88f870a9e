import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { isRightToLeft } from "../../words/language";
import { t } from "../../words/say";
import type { RoomProps } from "./room";

interface Tab {
  /** The message that is its title. */
  id: string;
  Content: ComponentType<RoomProps>;
}

export type TabList = [Tab, ...Tab[]];

interface TabsProps extends RoomProps {
  tabs: TabList;
  /** The id of the one to open with. */
  first?: string;
  beside?: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ visit, room, tabs, first, beside }: TabsProps): JSX.Element {
  const chosen = useSignal(tabs.findIndex((tab) => tab.id === first));
  const shown = tabs[chosen.value] ? chosen.value : 0;
  const { id, Content } = tabs[shown] ?? tabs[0];
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    chosen.value = (shown + (isRightToLeft ? -by : by) + tabs.length) % tabs.length;
    event.currentTarget.querySelectorAll("button")[chosen.value]?.focus();
  };
  return (
    <>
      <header class="tabs">
        <div role="tablist" onKeyDown={step}>
          {tabs.map((tab, place) => (
            <button
              key={tab.id}
              type="button"
              role="tab"
              aria-selected={place === shown}
              tabIndex={place === shown ? 0 : -1}
              onClick={() => (chosen.value = place)}
            >
              {t(tab.id)}
            </button>
          ))}
        </div>
        {beside}
      </header>
      <div key={id} class="stack" role="tabpanel" aria-label={t(id)}>
        <Content visit={visit} room={room} />
      </div>
    </>
  );
}
