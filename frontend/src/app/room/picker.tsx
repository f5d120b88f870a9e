import type { JSX } from "preact";
import { gameIds, gamePage } from "../../shell/games";
import type { RoomProps } from "./room";

export function GamePicker({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="picker" role="radiogroup" aria-label="Game">
      {gameIds.map((game) => {
        const { title, Art } = gamePage(game);
        return (
          <label key={game} class={game === room.game ? "chosen" : undefined}>
            <span class="thumbnail" aria-hidden="true">
              <Art />
            </span>
            {title}
            <input
              type="radio"
              name="game"
              checked={game === room.game}
              onChange={() => visit.send({ type: "SET_GAME", game })}
            />
          </label>
        );
      })}
    </div>
  );
}
