import type { JSX } from "preact";
import type { Acts } from "../generated/api";
import { Shown, useAnswer } from "./answer";
import { time } from "./format";
import { PlayerLink, Table } from "./parts";

const LOG_EVERY_MS = 3000;
const ACTS: Record<string, string> = {
  close_room: "Closed a room",
  delete_club: "Deleted a club",
  remove: "Removed a player",
  ban: "Banned a player",
  unban: "Lifted a ban",
  announce: "Announced",
  erase: "Erased a player",
  make_token: "Made a token",
  revoke_token: "Revoked a token",
};

export function Log(): JSX.Element {
  const answer = useAnswer<Acts>("log", LOG_EVERY_MS);
  return (
    <section class="card stack">
      <h2>What admins did lately</h2>
      <Shown answer={answer}>
        {({ acts }) => (
          <Table
            label="Log"
            columns={["When", "Who", "Act", "Target", "Detail"]}
            rows={acts.map(({ at, actor, act, target, name, detail }) => [
              time(at),
              <bdi key="actor">{actor ?? "–"}</bdi>,
              ACTS[act] ?? act,
              name ? (
                <PlayerLink key="target" id={target} name={name} />
              ) : (
                <bdi key="target">{target || "–"}</bdi>
              ),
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
