// Every club, awake or not, by its code.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Club, Clubs as ClubPage } from "../generated/api";
import { askToDeleteClub } from "./acts";
import { Shown, useAnswer } from "./answer";
import { withQuery } from "./api";
import { number, time } from "./format";
import { Pager } from "./pager";
import { Small, Table } from "./parts";

const PAGE_SIZE = "25";
const COLUMNS = ["Club", "Room", "Members", "Season", "Made", "Last used", "Act"];

export function Clubs(): JSX.Element {
  const cursors = useSignal<string[]>([]);
  const answer = useAnswer<ClubPage>(
    withQuery("clubs", { limit: PAGE_SIZE, cursor: cursors.value.at(-1) ?? "" }),
  );
  return (
    <section class="card stack">
      <h2>Clubs</h2>
      <Shown answer={answer}>
        {({ clubs, next }) => (
          <>
            <Table
              label="Clubs"
              columns={COLUMNS}
              rows={clubs.map(cells)}
              empty={cursors.value.length > 0 ? "No more clubs." : "There are no clubs."}
              folds
            />
            <Pager
              cursors={cursors.value}
              next={next}
              labels={["Previous", "Next"]}
              turnTo={(trail) => (cursors.value = trail)}
            />
          </>
        )}
      </Shown>
    </section>
  );
}

function cells(club: Club): ComponentChildren[] {
  return [
    <bdi key="title">{club.title}</bdi>,
    club.room,
    number(club.members),
    club.season,
    time(club.made_at),
    time(club.used_at),
    <Small key={club.room} needs="admin" press={() => askToDeleteClub(club)}>
      Delete
    </Small>,
  ];
}
