// The room's controls during a match. It is not modal, so play goes on beside it.

import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keysToGame } from "../../kit/ui/focus";
import { HowToPlay } from "../../kit/ui/how-to-play";
import { gamePage } from "../../shell/games";
import { go, roomPath } from "../../shell/navigation";
import { t } from "../../words/say";
import { AdvancedTab } from "./advanced-tab";
import { ControlsTab } from "./controls-tab";
import { CouchList } from "./couch";
import { ResignButton } from "./member-rows";
import { nameRequested } from "./name";
import { People } from "./people";
import type { RoomProps } from "./room";
import { type TabList, Tabs } from "./tabs";

const TABS: TabList = [
  { id: "tab-people", Content: People },
  { id: "tab-controls", Content: ControlsAndRules },
  { id: "tab-advanced", Content: AdvancedTab },
];

export interface PanelProps extends RoomProps {
  /** Comes first, at an event's table. */
  EventTab: ComponentType<RoomProps> | undefined;
}

export function PanelButton({ visit, room, EventTab }: PanelProps): JSX.Element {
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
  // In an event one goes from table to table, and must see the next.
  useLayoutEffect(() => {
    open.value = false;
  }, [room.event && visit.match.value?.id]);
  const close = (): void => {
    open.value = false;
    if (!keysToGame()) button.current?.focus();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class="small"
        aria-expanded={open.value}
        onClick={open.value ? close : () => (open.value = true)}
      >
        {t("panel-menu")}
      </button>
      {open.value && <Panel visit={visit} room={room} EventTab={EventTab} close={close} />}
    </>
  );
}

function ControlsAndRules({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      {/* A pad is for one player, so the guests would be dropped. */}
      {visit.guests.value.length === 0 && (
        <button type="button" class="small" onClick={() => go(roomPath(room.room, "pad"))}>
          {t("panel-as-pad")}
        </button>
      )}
      <ControlsTab visit={visit} room={room} />
      <CouchList visit={visit} />
      <h3>{t("lobby-how-to")}</h3>
      <HowToPlay lines={gamePage(room.game).howToPlay} />
    </>
  );
}

function Panel({ visit, room, EventTab, close }: PanelProps & { close(): void }): JSX.Element {
  useLayoutEffect(() => {
    const dismiss = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") close();
    };
    window.addEventListener("keydown", dismiss);
    return () => window.removeEventListener("keydown", dismiss);
  }, []);
  const tabs = useMemo((): TabList => {
    if (!EventTab) return TABS;
    const Content = (props: RoomProps): JSX.Element => (
      <EventTab {...props}>
        <ResignButton {...props} />
      </EventTab>
    );
    return [{ id: "tab-event", Content }, ...TABS];
  }, [EventTab]);
  const closeButton = (
    <button type="button" class="small" aria-label={t("panel-close")} onClick={close}>
      ✕
    </button>
  );
  return (
    <section class="card panel" aria-label={t("bar-room")}>
      <h2 class="unseen">{t("bar-room")}</h2>
      <Tabs visit={visit} room={room} tabs={tabs} beside={closeButton} />
    </section>
  );
}
