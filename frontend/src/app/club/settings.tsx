// What only an owner can change.

import type { JSX } from "preact";
import { ask } from "../../shell/confirm";
import { rich, t } from "../../words/say";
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
  const start = () => request.send({ type: "NEW_SEASON" }, t("season-begun", { season: next }));
  const askFirst = (): void =>
    ask({
      title: t("season-start-ask", { season: next }),
      text: t("season-start-text", { season }),
      choices: [{ label: t("season-start", { season: next }), choose: start }],
    });
  return (
    <section class="club-part" aria-label={t("season-label")}>
      <h3>{t("lobby-season", { season })}</h3>
      <small class="muted">
        {t("season-about")} {isBusy && t(room.event ? "season-after-event" : "season-after-match")}
      </small>
      <div class="row">
        <button type="button" disabled={isBusy} onClick={askFirst}>
          {t("season-new")}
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
      title: rich("club-delete-ask", { title: <bdi>{club.title}</bdi> }),
      text: t("club-delete-text"),
      choices: [
        { label: t("club-delete-yes"), choose: () => request.send({ type: "DELETE_CLUB" }) },
      ],
    });
  return (
    <section class="club-part" aria-label={t("club-deletion")}>
      <div class="row">
        <button type="button" class="grave" onClick={askFirst}>
          {t("club-delete")}
        </button>
        <Reply to={request} />
      </div>
    </section>
  );
}
