import type { JSX } from "preact";
import { games } from "../games/registry";
import { Invite } from "./invite";
import { Members } from "./members";
import { Options } from "./options";
import type { RoomProps } from "./room";
import { StartButton } from "./start";

export function Lobby({ visit, room }: RoomProps): JSX.Element {
  const { title, Art, howToPlay } = games[room.game];
  return (
    <div class="lobby">
      <section class="card stack line-up">
        <h2>{title}</h2>
        <Members visit={visit} room={room} />
        <Options visit={visit} room={room} />
        <StartButton visit={visit} room={room} label="Start" />
      </section>
      <Invite room={room.room} />
      <section class="card how-to">
        <Art />
        <div class="stack">
          <h2>How to play</h2>
          <ul class="muted">
            {howToPlay.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      </section>
    </div>
  );
}
