import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../words/say";
import type { ClubProps } from "./props";
import { TitleForm } from "./title-form";

export function MakeClub({ visit, room }: Omit<ClubProps, "club">): JSX.Element {
  // The dialog may have opened before this was fetched.
  useLayoutEffect(() => document.querySelector<HTMLElement>(".club-part input")?.focus(), []);
  return (
    <>
      <p class="muted">
        {t("club-about")} {room.open && t("club-unlisted")}
      </p>
      <TitleForm visit={visit} title={null} />
    </>
  );
}
