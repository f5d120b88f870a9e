import { seatClass, t } from "@kickabout/kit";
import { type BoardProps, PlayerTag, turnGame, useMoveSound } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import "./board.css";

// These two are the Rust types, as JSON.
interface View {
  columns: number[][];
  line: [number, number][];
}
interface Action {
  column: number;
}

function Board({ view, legal, names, turn, act }: BoardProps<View, Action>): JSX.Element {
  useMoveSound(turn, "plop");
  return (
    <div class="discs">
      <header>
        <PlayerTag seat={0} />
        <PlayerTag seat={1} />
      </header>
      <div class="rack">
        {view.columns.map((discs, column) => {
          const action = legal.find((it) => it.column === column);
          const owners = discs.map((seat) => names[seat]).join(", ");
          return (
            <button
              key={column}
              type="button"
              aria-label={t("demo-turns-column", { number: column + 1, owners })}
              aria-disabled={!action}
              onClick={() => action && act(action)}
            >
              {discs.map((seat, row) => {
                const wins = view.line.some(([x, y]) => x === column && y === row);
                return <i key={row} class={`${seatClass(seat)} ${wins ? "wins" : ""}`} />;
              })}
            </button>
          );
        })}
      </div>
    </div>
  );
}

export const views = turnGame(Board);
