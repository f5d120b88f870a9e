// A club's heading, and the ways to its sheet.

import type { JSX } from "preact";
import { site } from "../../net/site";
import { t } from "../../words/say";
import { openClubSheet } from "./club-sheet";
import type { RoomProps } from "./room";
import "./club.css";

export function ClubHead({ visit, room: { club } }: RoomProps): JSX.Element | null {
  if (!club) return null;
  return (
    <section class="club-head" aria-label={t("bar-club")}>
      <div>
        <h2>
          <bdi>{club.title}</bdi>
        </h2>
        <small class="muted">{t("lobby-season", { season: club.season })}</small>
      </div>
      <div class="row">
        <button type="button" class="small" onClick={() => openClubSheet("tab-standings")}>
          {t("lobby-club-standings")}
        </button>
        {visit.isOwner.value && (
          <button type="button" class="small" onClick={() => openClubSheet("tab-settings")}>
            {t("lobby-club-settings")}
          </button>
        )}
      </div>
    </section>
  );
}

export function MakeClubButton({ visit, room }: RoomProps): JSX.Element | null {
  const mayCreate = site.guests_create || visit.welcome.value?.signed_in;
  if (room.club || !visit.isHost.value || !mayCreate) return null;
  return (
    <div class="open-room">
      <button
        type="button"
        class="small"
        aria-describedby="make-club"
        onClick={() => openClubSheet("make")}
      >
        {t("lobby-make-club")}
      </button>
      <small id="make-club" class="muted">
        {t("lobby-make-club-note")}
      </small>
    </div>
  );
}
