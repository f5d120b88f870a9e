// Bans: the list, one player's, and the question that makes one.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Bans as BanList } from "../generated/api";
import { Modal } from "../kit/ui/modal";
import { notify } from "../session/notice";
import { about, unban } from "./acts";
import { Problem, Shown, useAnswer } from "./answer";
import { send } from "./api";
import { time } from "./format";
import { PlayerLink, Small, Table, TextField } from "./parts";
import { useSubmission } from "./submission";

interface Someone {
  id: string;
  name: string;
}

const banning = signal<Someone | null>(null);

export function BanButton(someone: Someone): JSX.Element {
  return (
    <Small needs="moderator" press={() => (banning.value = someone)}>
      Ban
    </Small>
  );
}

export function dropBan(): void {
  banning.value = null;
}

export function BanQuestion(): JSX.Element | null {
  return banning.value && <BanForm {...banning.value} />;
}

function BanForm({ id, name }: Someone): JSX.Element {
  const { form, problem, submit } = useSubmission(async ({ reason }) => {
    await send("PUT", `bans/${encodeURIComponent(id)}`, { name, reason });
    notify("Banned.");
    dropBan();
  });
  // The double click that asked the question must not also answer it.
  const ban = ({ detail }: MouseEvent): unknown => detail > 1 || submit();
  return (
    <Modal title={about("Ban", name)} close={dropBan}>
      <p class="muted">They cannot play here as this player until you lift the ban.</p>
      <TextField form={form} name="reason" label="Reason (optional)" />
      <Problem text={problem.value} />
      <div class="row choices">
        <button type="button" onClick={dropBan}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={ban}>
          Ban
        </button>
      </div>
    </Modal>
  );
}

/** On a player's page: their ban and the way to lift it, or the way to make one. */
export function BanOf(someone: Someone): JSX.Element | null {
  const bans = useAnswer<BanList>("bans").data?.bans;
  const ban = bans?.find(({ player }) => player === someone.id);
  if (!ban) return bans && someone.name ? <BanButton {...someone} /> : null;
  return (
    <p class="row admin-ban">
      <span>
        <b>Banned</b> since {time(ban.at)}
        {ban.reason && (
          <>
            : <bdi>{ban.reason}</bdi>
          </>
        )}
      </span>
      <Small needs="moderator" press={() => unban(ban.player)}>
        Lift the ban
      </Small>
    </p>
  );
}

export function Bans(): JSX.Element {
  const answer = useAnswer<BanList>("bans");
  return (
    <section class="card stack">
      <h2>Bans</h2>
      <Shown answer={answer}>
        {({ bans }) => (
          <Table
            label="Bans"
            columns={["Player", "Reason", "Since", "Lift"]}
            rows={bans.map(({ player, name, reason, at }) => [
              <PlayerLink key="name" id={player} name={name || player} />,
              <bdi key="reason">{reason || "–"}</bdi>,
              time(at),
              <Small key={player} needs="moderator" press={() => unban(player)}>
                Unban
              </Small>,
            ])}
            empty="Nobody is banned."
            folds
          />
        )}
      </Shown>
    </section>
  );
}
