// The host's ways to make teams.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { numberedTeam, teamName } from "../../kit/ui/team";
import { playerGet } from "../../session/api";
import { marked } from "../../session/marks";
import { notify } from "../../session/notice";
import { hasFormat } from "../../session/people";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { rich, t } from "../../words/say";
import { clubRoute, type SeasonTable } from "../club/routes";
import { balance } from "./balance";
import { addBots } from "./free-seats";
import { type LineUp, lineUpOf, type Move, movesOf } from "./line-up";
import type { RoomProps } from "./room";
import { shuffle } from "./shuffle";

export function titleOf(room: RoomProps["room"], team: number): string {
  return hasFormat(room) ? numberedTeam(team) : teamName(team);
}

export function TeamTools({ visit, room, lineUp }: RoomProps & { lineUp: LineUp }): JSX.Element {
  const { players, dealt, shortBy } = lineUp;
  return (
    <div class="row team-tools">
      <button
        type="button"
        class="small"
        data-repeats
        disabled={players.length < 2}
        onClick={() => visit.send({ type: "SET_TEAMS", teams: shuffle(players, dealt) })}
      >
        {t("teams-shuffle")}
      </button>
      {room.club && <BalanceButton visit={visit} room={room} disabled={players.length < 2} />}
      <button
        type="button"
        class="small"
        disabled={shortBy <= 0}
        onClick={() => addBots({ visit, room }, shortBy)}
      >
        {t("seats-fill")}
      </button>
    </div>
  );
}

function BalanceButton({ visit, room, disabled }: RoomProps & { disabled: boolean }): JSX.Element {
  const asking = useSignal(false);
  const press = (): void => {
    if (asking.value) return;
    asking.value = true;
    const route = clubRoute(room.room, `standings?game=${encodeURIComponent(room.game)}`);
    playerGet<SeasonTable>(route)
      .then((table) => balanceBy(visit, room.game, table))
      .catch(({ message }: Error) => notify(t("teams-ratings-failed", { reason: message })))
      .finally(() => (asking.value = false));
  };
  return (
    <button type="button" class="small" disabled={disabled} onClick={press}>
      {t("teams-balance")}
    </button>
  );
}

async function balanceBy(visit: Visit, game: string, table: SeasonTable): Promise<void> {
  // The room may have changed while the ratings were fetched.
  const room = visit.room.value;
  if (!room?.teams || room.game !== game) return;
  const { players, dealt } = lineUpOf(room, room.teams);
  const ids = players.map(({ player }) => player);
  const ratings = new Map(table.players.map(({ player, rating }) => [player, rating]));
  if (!ids.some((id) => ratings.has(id))) {
    notify(t("teams-unrated"));
    return;
  }
  const refusal = await visit.request({ type: "SET_TEAMS", teams: balance(ids, ratings, dealt) });
  notify(refusal ?? t("teams-balanced"));
}

export function MoveButton({ visit, room, member }: RoomProps & { member: Member }): JSX.Element {
  const marks = visit.marks.value;
  const make = ({ placing }: Move): void => void visit.send({ type: "SET_TEAMS", teams: placing });
  const press = (): void => {
    const moves = room.teams ? movesOf(member, lineUpOf(room, room.teams)) : [];
    if (moves.length === 1) moves.forEach(make);
    else
      ask({
        title: rich("teams-move-who", { name: <Name of={member} marks={marks} /> }),
        text: moves.some(({ swap }) => swap) ? t("teams-swap-note") : [],
        choices: moves.map((move) => ({
          label: move.swap
            ? t("teams-swap", { name: marked(move.swap, marks) })
            : t("teams-move-to", { team: titleOf(room, move.to) }),
          choose: () => make(move),
        })),
      });
  };
  return (
    <button
      data-focus={`move-${member.player}`}
      type="button"
      class="small"
      aria-label={t("teams-move-who", { name: marked(member, marks) })}
      onClick={press}
    >
      {t("teams-move")}
    </button>
  );
}
