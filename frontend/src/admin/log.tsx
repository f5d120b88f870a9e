import type { JSX } from "preact";
import { Shown, useAnswer } from "./answer";
import { time } from "./format";
import { Table } from "./parts";
import type { Act } from "./types";

const LOG_EVERY_MS = 3000;
const ACTS: Record<Act["act"], string> = {
  close_room: "Closed a room",
  delete_club: "Deleted a club",
  remove: "Removed a player",
  ban: "Banned a player",
  unban: "Lifted a ban",
  announce: "Announced",
  erase: "Erased a player",
};

export function Log(): JSX.Element {
  const answer = useAnswer<{ acts: Act[] }>("log", LOG_EVERY_MS);
  return (
    <section class="card stack">
      <h2>What admins did lately</h2>
      <Shown answer={answer}>
        {({ acts }) => (
          <Table
            label="Log"
            columns={["When", "Act", "Target", "Detail"]}
            rows={acts.map(({ at, act, target, detail }) => [
              time(at),
              ACTS[act],
              <bdi key="target">{target || "–"}</bdi>,
              <bdi key="detail">{detail || "–"}</bdi>,
            ])}
            empty="Nothing yet."
            folds
          />
        )}
      </Shown>
    </section>
  );
}
