import type { JSX } from "preact";
import { HowToPlay } from "../../kit/ui/how-to-play";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";
import { FormatChoice } from "../event/format";
import { LastEvent } from "../event/last-event";
import { AdvancedTab } from "./advanced-tab";
import { ClubHead } from "./club";
import { ControlsTab } from "./controls-tab";
import { CouchList } from "./couch";
import { Invite } from "./invite";
import { NoWebRtc } from "./link-state";
import { Members } from "./members";
import { Options } from "./options";
import { GamePicker } from "./picker";
import type { RoomProps } from "./room";
import { AskToStart, StartButton } from "./start";
import { type TabList, Tabs } from "./tabs";

const TABS: TabList = [
  { id: "tab-match", Content: LineUp },
  { id: "tab-controls", Content: ControlsTab },
  { id: "tab-advanced", Content: AdvancedTab },
];

export function Lobby({
  visit,
  room,
  lead,
}: RoomProps & { lead: JSX.Element | null }): JSX.Element {
  const { Art, howToPlay } = gamePage(room.game);
  return (
    <div class="lobby">
      <section class="card line-up">
        <ClubHead visit={visit} room={room} />
        {lead}
        <Tabs visit={visit} room={room} tabs={TABS} />
        <StartButton visit={visit} room={room} label={t("lobby-start")} />
        <AskToStart visit={visit} />
        <CouchList visit={visit} />
      </section>
      <Invite visit={visit} room={room} />
      <section class="card how-to">
        <Art />
        <div class="stack">
          <h2>{t("lobby-how-to")}</h2>
          <HowToPlay lines={howToPlay} />
        </div>
      </section>
    </div>
  );
}

function LineUp({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      <LastEvent visit={visit} />
      {visit.isHost.value && <GamePicker visit={visit} room={room} />}
      <h2 class={visit.isHost.value ? "unseen" : undefined}>{gamePage(room.game).title}</h2>
      <FormatChoice visit={visit} room={room} />
      <Members visit={visit} room={room} />
      <Options visit={visit} room={room} />
      <NoWebRtc visit={visit} room={room} />
    </>
  );
}
