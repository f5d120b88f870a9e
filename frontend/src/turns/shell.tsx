// The page of any turn game: whose turn it is, the board, the rules and the result.

import type { ComponentType, JSX } from "preact";
import type { GameViews, MatchProps, ReplayProps } from "../games/registry";
import type { TurnView } from "../generated/protocol";
import type { ShownMatch } from "../state/visit";
import { RulesButton } from "../ui/rules";
import { TurnStatus } from "./status";
import { TableContext } from "./table";
import "./turns.css";

export interface BoardProps<View, Action> {
  match: ShownMatch;
  view: View;
  /** Empty on another's move, while an action is unanswered, and while the link is down. */
  legal: Action[];
  turn: number;
  /** Null once the match is over. */
  toMove: number | null;
  /** Whose view this is; null for a spectator. */
  seat: number | null;
  /** In a replay there is nothing to choose, whoever's view it is. */
  replayed: boolean;
  /** Takes an entry of `legal`. */
  act(action: Action): void;
}

/** Makes what a game's `load()` returns. `Board` is mounted anew for each match. */
export function turnGame<View, Action>(Board: ComponentType<BoardProps<View, Action>>): GameViews {
  function TurnStage({ visit, match, children }: MatchProps): JSX.Element {
    const { turns } = visit;
    const newest = turns.newest.value;
    const shown = newest?.match === match.id ? newest : null;
    const toMove = match.running ? (shown?.to_move ?? null) : null;
    const mayAct = match.running && visit.status.value === "in_room" && !turns.unanswered.value;
    return (
      <TableContext.Provider value={{ visit, match, toMove }}>
        <div class="turn-stage">
          {match.running && (
            <header class="turn-head">
              {shown && <TurnStatus match={match} shown={shown} />}
              <RulesButton game={match.game} />
            </header>
          )}
          {children}
          <div class="turn-board" data-turn={shown?.turn}>
            {shown && (
              <Board
                key={match.id}
                match={match}
                view={shown.view as View}
                legal={mayAct ? (shown.legal as Action[]) : []}
                turn={shown.turn}
                toMove={toMove}
                seat={shown.seat}
                replayed={false}
                act={(action) => turns.act(shown.turn, action)}
              />
            )}
          </div>
        </div>
      </TableContext.Provider>
    );
  }

  function TurnReplay({ match, seat, frame, cut }: ReplayProps): JSX.Element {
    const { turn, to_move, view } = frame.value as Pick<TurnView, "turn" | "to_move" | "view">;
    const toMove = match.running ? to_move : null;
    return (
      <TableContext.Provider value={{ visit: null, match, toMove }}>
        <div class="turn-stage">
          <div class="turn-board" data-turn={turn}>
            <Board
              key={cut}
              match={match}
              view={view as View}
              legal={[]}
              turn={turn}
              toMove={toMove}
              seat={seat}
              replayed
              act={() => {}}
            />
          </div>
        </div>
      </TableContext.Provider>
    );
  }

  return { Match: TurnStage, Replay: TurnReplay };
}
