// The lobby's choice of format, and how long that will take.

import type { JSX } from "preact";
import type { Format, FormatSettings, RoomState } from "../../generated/protocol";
import { entrantCount, hasFormat, missingPlayers } from "../../session/people";
import { FORMAT_TITLES } from "../../shell/event/formats";
import { gamePage } from "../../shell/games";
import { estimate } from "./estimate";
import type { EventProps } from "./props";
import "./format.css";

const FORMATS: Format[] = ["single", "arena", "round_robin", "knockout"];
const GISTS: Record<Format, string> = {
  single: "",
  arena: "Whoever is free is paired again, until the time is up.",
  round_robin: "Everyone meets everyone once.",
  knockout: "The better half of each table goes on, until the final.",
};
const TEAM_GISTS: Record<Format, string> = {
  single: "",
  arena: "Whoever is free plays again, until the time is up. Teams change with each match.",
  round_robin: "Teams stay together, and each meets every other once.",
  knockout: "Teams stay together, and the better half of each table goes on.",
};
const MINUTES = [1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180];
const BREAK_SECONDS = [0, 3, 5, 10, 15, 20, 30, 60, 120];
const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32, 48, 64];

type Setting = Exclude<keyof FormatSettings, "format">;

/** A guest sees it once there is something to tell. */
export function FormatChoice({ visit, room }: EventProps): JSX.Element | null {
  const isHost = visit.isHost.value;
  if (room.max_seats < 2 || !(isHost || hasFormat(room))) return null;
  const { format, table_size } = room.format;
  return (
    <section class="format" aria-label="Format">
      {isHost && <Formats visit={visit} room={room} />}
      {hasFormat(room) && (
        <>
          <p aria-live="polite">
            {!isHost && <b>{FORMAT_TITLES[format]}. </b>}
            {
              (teamsAtTable(room) > 0 && table_size > teamsAtTable(room) ? TEAM_GISTS : GISTS)[
                format
              ]
            }{" "}
            <b>{estimateFor(room)}</b>
          </p>
          <Settings visit={visit} room={room} />
        </>
      )}
    </section>
  );
}

/** 0 without teams. Before an event `room.teams` is of the entrants, so only the options tell. */
function teamsAtTable({ options }: RoomState): number {
  return Number(options.team_size) > 1 ? 2 : Number(options.teams ?? 0);
}

function Formats({ visit, room }: EventProps): JSX.Element {
  const tooManySides = (teamsAtTable(room) || room.min_seats) > 2;
  return (
    <div class="formats">
      {FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          class="small"
          aria-pressed={format === room.format.format}
          disabled={format === "round_robin" && tooManySides}
          onClick={() => change({ visit, room }, { format })}
        >
          {FORMAT_TITLES[format]}
        </button>
      ))}
      {tooManySides && <small class="muted">A round robin needs matches of two sides.</small>}
    </div>
  );
}

function Settings({ visit, room }: EventProps): JSX.Element {
  const { format } = room.format;
  const sizes = TABLE_SIZES.filter(
    (size) =>
      room.min_seats <= size && size <= room.max_seats && size % (teamsAtTable(room) || 1) === 0,
  );
  const setting = (name: Setting, label: string, offered: number[], unit = ""): JSX.Element => (
    <label>
      {label}
      <select
        value={room.format[name]}
        onChange={(event) => change({ visit, room }, { [name]: Number(event.currentTarget.value) })}
      >
        {/* Another client may have set any allowed value. */}
        {[...new Set([...offered, room.format[name]])]
          .sort((a, b) => a - b)
          .map((value) => (
            <option key={value} value={value}>
              {value}
              {unit}
            </option>
          ))}
      </select>
    </label>
  );
  return (
    <fieldset class="options" disabled={!visit.isHost.value}>
      <legend class="unseen">Settings of the format</legend>
      {format === "arena" && setting("minutes", "Minutes", MINUTES)}
      {isSized(room, format) && sizes.length > 1 && setting("table_size", "Table size", sizes)}
      {setting("break_seconds", "Break", BREAK_SECONDS, " s")}
    </fieldset>
  );
}

/** The server gives what is left out its default, so the rest is sent again. */
function change({ visit, room }: EventProps, changes: Partial<FormatSettings>): void {
  const { table_size, ...settings } = { ...room.format, ...changes };
  // Whoever asked for teams wants at least two on each.
  const least = hasFormat(room) ? 0 : Math.min(room.max_seats, 2 * teamsAtTable(room));
  const size = isSized(room, settings.format) && { table_size: Math.max(least, table_size) };
  visit.send({ type: "SET_FORMAT", ...settings, ...size });
}

function isSized(room: RoomState, format: Format): boolean {
  return format === "round_robin" ? teamsAtTable(room) > 0 : format !== "single";
}

function estimateFor(room: RoomState): string {
  const entrants = entrantCount(room) + missingPlayers(room);
  const seats = Math.min(entrants * (room.teams?.size ?? 1), room.format.table_size);
  const seconds = gamePage(room.game).typicalSeconds?.(room.options, seats);
  return seconds ? estimate(room.format, entrants, seconds, room.teams?.size) : "";
}
