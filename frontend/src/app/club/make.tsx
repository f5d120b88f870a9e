import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ClubProps } from "./props";
import { TitleForm } from "./title-form";

export function MakeClub({ visit, room }: Omit<ClubProps, "club">): JSX.Element {
  // The dialog may have opened before this was fetched.
  useLayoutEffect(() => document.querySelector<HTMLElement>(".club-part input")?.focus(), []);
  return (
    <>
      <p class="muted">
        A club is a room that lasts: it keeps this link, its members and their standings, and you
        are its owner.{room.open && " It stops being listed as open."}
      </p>
      <TitleForm visit={visit} title={null} />
    </>
  );
}
