import type { JSX } from "preact";
import { games } from "../games/registry";
import { Controls } from "./controls";
import { Invite } from "./invite";
import { NoWebRtc } from "./link-state";
import { Members } from "./members";
import { Netcode } from "./netcode";
import { Options } from "./options";
import { GamePicker } from "./picker";
import type { RoomProps } from "./room";
import { Rules } from "./rules";
import { StartButton } from "./start";
import { type TabList, Tabs } from "./tabs";

const TABS: TabList = [
  { title: "Match", Content: LineUp },
  { title: "Controls", Content: Controls },
  { title: "Netcode", Content: Netcode },
];

export function Lobby({ visit, room }: RoomProps): JSX.Element {
  const { Art } = games[room.game];
  return (
    <div class="lobby">
      <section class="card line-up">
        <Tabs visit={visit} room={room} tabs={TABS} />
        <StartButton visit={visit} room={room} label="Start" />
      </section>
      <Invite visit={visit} room={room} />
      <section class="card how-to">
        <Art />
        <div class="stack">
          <h2>How to play</h2>
          <Rules game={room.game} />
        </div>
      </section>
    </div>
  );
}

function LineUp({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      {visit.isHost.value && <GamePicker visit={visit} room={room} />}
      <h2 class={visit.isHost.value ? "unseen" : undefined}>{games[room.game].title}</h2>
      <Members visit={visit} room={room} />
      <Options visit={visit} room={room} />
      <NoWebRtc visit={visit} room={room} />
    </>
  );
}
