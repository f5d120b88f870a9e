// The page of any turn game: whose turn it is, the board, the rules and the result.

import type { ComponentType, JSX } from "preact";
import type { TurnView } from "../../generated/protocol";
import { marked } from "../../session/marks";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import { Settings } from "../controls/settings";
import { useWakeLock } from "../controls/wake-lock";
import type { GameViews, MatchProps, ReplayProps } from "../game/page";
import { Celebration } from "../ui/celebration";
import { HowToPlayButton } from "../ui/how-to-play";
import { marksIn } from "../ui/seat-name";
import { BoardContext } from "./board-context";
import { useGamepadAsKeys } from "./gamepad";
import { TurnStatus } from "./status";
import "../game/unmirrored.css";
import "./turns.css";

export interface BoardProps<View, Action> {
  match: ShownMatch;
  /** By seat, for sentences. A name that looks like another ends in its mark. */
  names: string[];
  view: View;
  /** Empty on another's move, while an action is unanswered, in a pause and while offline. */
  legal: Action[];
  /** The fields of those actions in which the player may put a value of their own, by name. */
  form: TurnView["form"];
  /** Changes with each step. */
  turn: number;
  /** The seats that have yet to move in this step. */
  waiting: number[];
  /** The own seat if it is among them, and otherwise the first. Null once the match is over. */
  toMove: number | null;
  /** Whose view this is; null for a spectator. */
  seat: number | null;
  /** In a replay there is nothing to choose, whoever's view it is. */
  replayed: boolean;
  /** Whether the last action was made by its player's clock. A replay does not know. */
  timedOut: boolean;
  /** Takes an entry of `legal`, with any `form` filled in. */
  act(action: Action): void;
}

/** Makes what a game's `load()` returns. `Board` is mounted anew for each match. */
export function turnGame<View, Action>(
  Board: ComponentType<BoardProps<View, Action>>,
  bindings?: Bindings,
): GameViews {
  function TurnStage({ visit, match, howToPlay, children }: MatchProps): JSX.Element {
    const { turns } = visit;
    const newest = turns.newest.value;
    const shown = newest?.match === match.id ? newest : null;
    const toMove = match.running ? (shown?.to_move ?? null) : null;
    // A server of release 1 says only `to_move`.
    const waiting = toMove === null ? [] : (shown?.waiting ?? [toMove]);
    const paused = !!visit.room.value?.match?.paused;
    const live = match.running && !paused && visit.status.value === "in_room";
    const mayAct = live && !turns.unanswered.value;
    useWakeLock(match.running);
    useGamepadAsKeys();
    return (
      <BoardContext.Provider value={{ visit, match, waiting }}>
        <Celebration match={match} />
        <div class="turn-stage">
          {match.running && (
            // The rules, left open at one table, must not cover the next.
            <header key={match.id} class="turn-head">
              {shown && <TurnStatus visit={visit} match={match} shown={shown} paused={paused} />}
              <HowToPlayButton lines={howToPlay} />
            </header>
          )}
          {children}
          <div class="turn-board" data-turn={shown?.turn}>
            {shown && (
              <Board
                key={match.id}
                match={match}
                names={namesOf(visit, match)}
                view={shown.view as View}
                legal={mayAct ? (shown.legal as Action[]) : []}
                form={shown.form ?? null}
                turn={shown.turn}
                waiting={waiting}
                toMove={toMove}
                seat={shown.seat}
                replayed={false}
                timedOut={shown.timed_out}
                act={(action) => turns.act(shown.turn, action)}
              />
            )}
          </div>
        </div>
      </BoardContext.Provider>
    );
  }

  function TurnReplay({ match, seat, frame, cut }: ReplayProps): JSX.Element {
    const { turn, view, ...rest } = frame.value as Pick<TurnView, "turn" | "waiting" | "view">;
    const waiting = match.running ? rest.waiting : [];
    const toMove = waiting.find((its) => its === seat) ?? waiting[0] ?? null;
    return (
      <BoardContext.Provider value={{ visit: null, match, waiting }}>
        <div class="turn-stage">
          <div class="turn-board" data-turn={turn}>
            <Board
              key={cut}
              match={match}
              names={namesOf(null, match)}
              view={view as View}
              legal={[]}
              form={null}
              turn={turn}
              waiting={waiting}
              toMove={toMove}
              seat={seat}
              replayed
              timedOut={false}
              act={() => {}}
            />
          </div>
        </div>
      </BoardContext.Provider>
    );
  }

  return { Match: TurnStage, Replay: TurnReplay, Settings: () => <Settings bindings={bindings} /> };
}

function namesOf(visit: Visit | null, match: ShownMatch): string[] {
  const marks = marksIn({ visit, match });
  return match.players.map((player) => marked(player, marks));
}
