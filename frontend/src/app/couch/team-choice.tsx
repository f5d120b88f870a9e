import type { JSX } from "preact";
import { TeamMark, teamName } from "../../kit/ui/team";
import { hasFormat } from "../../session/people";
import type { Visit } from "../../session/visit";

/** The teams that the visit's own player can join. An event's many teams are the lobby's to show. */
export function TeamChoice({ visit }: { visit: Visit }): JSX.Element | null {
  const room = visit.room.value;
  if (!room?.teams || room.match || hasFormat(room)) return null;
  return (
    <>
      {Array.from({ length: room.teams.count }, (_, team) => (
        <button
          key={team}
          type="button"
          class="small"
          aria-pressed={visit.me.value?.team === team}
          onClick={() => visit.send({ type: "JOIN_TEAM", team })}
        >
          <TeamMark team={team} /> {teamName(team)}
        </button>
      ))}
    </>
  );
}
