import type { JSX } from "preact";
import type { Visit } from "../../session/visit";
import { gameIds, gamePage } from "../../shell/games";
import { t } from "../../words/say";
import type { RoomProps } from "./room";
import { SetUps } from "./set-ups";

/** They outlast the lobby, which goes at each match. */
const setUps = new WeakMap<Visit, SetUps>();

function switchGame(visit: Visit, game: string): void {
  const own = setUps.get(visit) ?? new SetUps(visit);
  setUps.set(visit, own);
  own.switchTo(game);
}

export function GamePicker({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="picker" role="radiogroup" aria-label={t("lobby-game")}>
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
              onChange={() => switchGame(visit, game)}
            />
          </label>
        );
      })}
    </div>
  );
}
