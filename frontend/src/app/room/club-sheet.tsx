// The dialog in which a club is made, and later read and run. What it holds is fetched on opening.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Loading } from "../../kit/ui/loading";
import { Modal } from "../../kit/ui/modal";
import { useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import type { ClubProps } from "../club/props";
import type { RoomProps } from "./room";
import { type TabList, Tabs } from "./tabs";

type Views = typeof import("../club/views") & typeof import("./removal");
type Opening = "make" | "tab-standings" | "tab-settings";

async function load(): Promise<Views> {
  const [views, removal] = await Promise.all([import("../club/views"), import("./removal")]);
  return { ...views, ...removal };
}

const opening = signal<Opening | null>(null);

export function openClubSheet(at: Opening): void {
  opening.value = at;
}

function close(): void {
  opening.value = null;
}

export function ClubSheet({ visit, room }: RoomProps): JSX.Element | null {
  const at = opening.value;
  const views = useLazy(at && "club", load);
  const isOwner = visit.isOwner.value;
  const tabs = useMemo(
    () => (typeof views === "string" ? null : tabsOf(views, isOwner)),
    [views, isOwner],
  );
  const { club } = room;
  const match = visit.match.value;
  const playedMatch = match?.running && match.seat !== null ? match.id : null;
  // It would cover the start of one's own match.
  useLayoutEffect(() => {
    if (playedMatch) close();
  }, [playedMatch]);
  useLayoutEffect(() => close, [visit, !club]);

  if (!at) return null;
  return (
    <Modal title={club ? <bdi>{club.title}</bdi> : t("lobby-make-club")} close={close}>
      <button type="button" class="small close-club" aria-label={t("panel-close")} onClick={close}>
        ✕
      </button>
      {typeof views === "string" ? (
        <Loading name="club" failed={views === "failed"} />
      ) : (
        !club && <views.MakeClub visit={visit} room={room} />
      )}
      {club && (
        <div class="club-sheet">
          {tabs && <Tabs visit={visit} room={room} tabs={tabs} first={at} />}
        </div>
      )}
    </Modal>
  );
}

function tabsOf(
  { Standings, PastEvents, Members, Settings, removalText }: Views,
  isOwner: boolean,
): TabList {
  const tab = (id: string, View: (props: ClubProps) => JSX.Element) => ({
    id,
    Content: ({ visit, room }: RoomProps) =>
      room.club && <View visit={visit} room={room} club={room.club} />,
  });
  return [
    tab("tab-standings", Standings),
    tab("tab-events", PastEvents),
    tab("tab-members", (props) => (
      <Members
        {...props}
        removalText={(member) => removalText(props.room, member, props.visit.runningEvent)}
      />
    )),
    ...(isOwner ? [tab("tab-settings", Settings)] : []),
  ];
}
