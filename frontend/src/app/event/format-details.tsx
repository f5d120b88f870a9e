// A chosen format: how it goes, how long it will take, and its settings.

import type { JSX } from "preact";
import type { FormatSettings, RoomState } from "../../generated/protocol";
import { entrantCount, missingPlayers } from "../../session/people";
import { formatTitle } from "../../shell/event/formats";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";
import { estimate } from "./estimate";
import { change, isSized, teamsAtTable } from "./format-change";
import type { EventProps } from "./props";

const MINUTES = [1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180];
const BREAK_SECONDS = [0, 3, 5, 10, 15, 20, 30, 60, 120];
const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32, 48, 64];

type Setting = Exclude<keyof FormatSettings, "format">;

export function FormatDetails({ visit, room }: EventProps): JSX.Element {
  const { format, table_size } = room.format;
  const hasTeams = teamsAtTable(room) > 0 && table_size > teamsAtTable(room);
  return (
    <>
      <p aria-live="polite">
        {!visit.isHost.value && <b>{formatTitle(format)}. </b>}
        {hasTeams ? t(`format-teams-${format}`) : t(`format-gist-${format}`)}{" "}
        <b>{estimateFor(room)}</b>
      </p>
      <Settings visit={visit} room={room} />
    </>
  );
}

function Settings({ visit, room }: EventProps): JSX.Element {
  const { format } = room.format;
  const sizes = TABLE_SIZES.filter(
    (size) =>
      room.min_seats <= size && size <= room.max_seats && size % (teamsAtTable(room) || 1) === 0,
  );
  const setting = (name: Setting, offered: number[]): JSX.Element => (
    <label>
      {t(`format-set-${name}`)}
      <select
        value={room.format[name]}
        onChange={(event) => change({ visit, room }, { [name]: Number(event.currentTarget.value) })}
      >
        {/* Another client may have set any allowed value. */}
        {[...new Set([...offered, room.format[name]])]
          .sort((a, b) => a - b)
          .map((value) => (
            <option key={value} value={value}>
              {name === "break_seconds" ? t("format-seconds", { seconds: value }) : value}
            </option>
          ))}
      </select>
    </label>
  );
  return (
    <fieldset class="options" disabled={!visit.isHost.value}>
      <legend class="unseen">{t("format-settings")}</legend>
      {format === "arena" && setting("minutes", MINUTES)}
      {isSized(room, format) && sizes.length > 1 && setting("table_size", sizes)}
      {setting("break_seconds", BREAK_SECONDS)}
    </fieldset>
  );
}

function estimateFor(room: RoomState): string {
  const entrants = entrantCount(room) + missingPlayers(room);
  const seats = Math.min(entrants * (room.teams?.size ?? 1), room.format.table_size);
  const seconds = gamePage(room.game).typicalSeconds?.(room.options, seats);
  return seconds ? estimate(room.format, entrants, seconds, room.teams?.size) : "";
}
