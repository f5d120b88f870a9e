// What only an owner can change.

import type { JSX } from "preact";
import { ask } from "../../shell/confirm";
import type { ClubProps } from "./props";
import { Reply, useRequest } from "./request";
import { TitleForm } from "./title-form";
import { Webhook } from "./webhook";

export function Settings(props: ClubProps): JSX.Element {
  return (
    <div class="club-settings">
      <TitleForm visit={props.visit} title={props.club.title} />
      <Season {...props} />
      <Webhook {...props} />
      <Deletion {...props} />
    </div>
  );
}

function Season({ visit, room, club: { season } }: ClubProps): JSX.Element {
  const request = useRequest(visit);
  const next = season + 1;
  const isBusy = !!(room.match || room.event);
  const start = () => request.send({ type: "NEW_SEASON" }, `Season ${next} has begun.`);
  const askFirst = (): void =>
    ask({
      title: `Start season ${next}?`,
      text: `Every rating starts again from 0, in every game. Season ${season} can still be read, but not resumed.`,
      choices: [{ label: `Start season ${next}`, choose: start }],
    });
  return (
    <section class="club-part" aria-label="Season">
      <h3>Season {season}</h3>
      <small class="muted">
        A new season has fresh standings.
        {isBusy && ` It can start once this ${room.event ? "event" : "match"} is over.`}
      </small>
      <div class="row">
        <button type="button" disabled={isBusy} onClick={askFirst}>
          New season
        </button>
        <Reply to={request} />
      </div>
    </section>
  );
}

function Deletion({ visit, club }: ClubProps): JSX.Element {
  const request = useRequest(visit);
  const askFirst = (): void =>
    ask({
      title: (
        <>
          Delete <bdi>{club.title}</bdi>?
        </>
      ),
      text: "Everyone is put out, the link stops working, and the standings of every season are gone. This cannot be undone.",
      choices: [{ label: "Delete for good", choose: () => request.send({ type: "DELETE_CLUB" }) }],
    });
  return (
    <section class="club-part" aria-label="Deletion">
      <div class="row">
        <button type="button" class="grave" onClick={askFirst}>
          Delete club
        </button>
        <Reply to={request} />
      </div>
    </section>
  );
}
