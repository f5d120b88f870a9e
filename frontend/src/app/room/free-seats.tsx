// The ways to more players: a friend, or a bot.

import type { JSX } from "preact";
import { LEVELS, levelName } from "../../session/bot-level";
import { seated } from "../../session/people";
import { t } from "../../words/say";
import { InviteButton } from "./invite";
import type { RoomProps } from "./room";

const MOST_ENTRANTS = 128;

export function addBots({ visit, room }: RoomProps, count: number): void {
  // The level last chosen is likely the one wanted.
  const level = room.members.filter(({ bot }) => bot).at(-1)?.level ?? undefined;
  visit.send(...Array.from({ length: count }, () => ({ type: "ADD_BOT" as const, level })));
}

/** `fill` is the label of the button that gives every free seat a bot, if there is to be one. */
export function FreeSeats({
  visit,
  room,
  fill,
}: RoomProps & { fill?: string }): JSX.Element | null {
  const count = room.max_seats - seated(room).length;
  if (room.match || count <= 0) return null;
  return (
    <li class="member free">
      <span class="avatar" />
      <div class="who muted">{t("seats-free", { count })}</div>
      <InviteButton room={room} />
      {visit.isHost.value && <AddBot visit={visit} />}
      {visit.isHost.value && fill && count > 1 && (
        <button type="button" class="small" onClick={() => addBots({ visit, room }, count)}>
          {fill}
        </button>
      )}
    </li>
  );
}

/** It goes above the list, which would push its buttons away as it grows. */
export function EntrantsHead({ visit, room, count }: RoomProps & { count: number }): JSX.Element {
  const hasRoom = !room.event && count < MOST_ENTRANTS;
  return (
    <div class="row entrants-head">
      <h3>{t("members-entrant-count", { count })}</h3>
      {hasRoom && <InviteButton room={room} />}
      {hasRoom && visit.isHost.value && <AddBot visit={visit} />}
    </div>
  );
}

function AddBot({ visit }: Pick<RoomProps, "visit">): JSX.Element {
  return (
    <div class="add-bot">
      <small class="muted">{t("bots-add")}</small>
      {LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          class="small"
          aria-label={t("bots-add-level", { level })}
          onClick={() => visit.send({ type: "ADD_BOT", level })}
        >
          {levelName(level)}
        </button>
      ))}
    </div>
  );
}
