import type { JSX } from "preact";
import { games } from "../games/registry";
import { Invite } from "./invite";
import { Members } from "./members";
import { Options } from "./options";
import { GamePicker } from "./picker";
import type { RoomProps } from "./room";
import { Rules } from "./rules";
import { StartButton } from "./start";

export function Lobby({ visit, room }: RoomProps): JSX.Element {
  const { title, Art } = games[room.game];
  return (
    <div class="lobby">
      <section class="card stack line-up">
        {visit.isHost.value && <GamePicker visit={visit} room={room} />}
        <h2 class={visit.isHost.value ? "unseen" : undefined}>{title}</h2>
        <Members visit={visit} room={room} />
        <Options visit={visit} room={room} />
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
