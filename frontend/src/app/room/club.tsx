// A club's heading, and the ways to its sheet.

import type { JSX } from "preact";
import { openClubSheet } from "./club-sheet";
import type { RoomProps } from "./room";
import "./club.css";

export function ClubHead({ visit, room: { club } }: RoomProps): JSX.Element | null {
  if (!club) return null;
  return (
    <section class="club-head" aria-label="Club">
      <div>
        <h2>
          <bdi>{club.title}</bdi>
        </h2>
        <small class="muted">Season {club.season}</small>
      </div>
      <div class="row">
        <button type="button" class="small" onClick={() => openClubSheet("Standings")}>
          Club standings
        </button>
        {visit.isOwner.value && (
          <button type="button" class="small" onClick={() => openClubSheet("Settings")}>
            Club settings
          </button>
        )}
      </div>
    </section>
  );
}

export function MakeClubButton({ visit, room }: RoomProps): JSX.Element | null {
  if (room.club || !visit.isHost.value) return null;
  return (
    <div class="open-room">
      <button
        type="button"
        class="small"
        aria-describedby="make-club"
        onClick={() => openClubSheet("make")}
      >
        Make a club
      </button>
      <small id="make-club" class="muted">
        Keep this link, and standings, for next time.
      </small>
    </div>
  );
}
