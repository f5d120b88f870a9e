// Every person's connection, as their own page last reported it.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LinkReport, Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { TRANSPORT_NAMES } from "../../net/route";
import type { Marks } from "../../session/marks";
import type { RoomProps } from "./room";

const ASK_EVERY_MS = 2000;
const COLUMNS = ["Player", "Ping", "Jitter", "Loss", "Transport"];

export function Links({ visit, room }: RoomProps): JSX.Element {
  const inRoom = visit.status.value === "in_room";
  useEffect(() => {
    if (!inRoom) return;
    const ask = (): void => {
      if (!document.hidden) visit.link.send({ type: "GET_LINKS" });
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [visit, inRoom]);

  const stale = !inRoom || visit.link.silence.lasting.value;
  const links = new Map((stale ? [] : visit.links.value).map(({ player, link }) => [player, link]));
  return (
    <table class="links" aria-label="Connections">
      <thead>
        <tr class="muted">
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {room.members
          .filter(({ bot }) => !bot)
          .map((member) => (
            <Row
              key={member.player}
              member={member}
              link={links.get(member.player)}
              marks={visit.marks.value}
            />
          ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  member: Member;
  link: LinkReport | undefined;
  marks: Marks;
}

function Row({ member, link, marks }: RowProps): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <Name of={member} marks={marks} />
      </th>
      {member.connected && link ? (
        <>
          <td>{link.rtt_ms.toFixed(0)} ms</td>
          <td>{link.jitter_ms.toFixed(0)} ms</td>
          <td>{link.loss_pct.toFixed(1)}%</td>
          <td>{TRANSPORT_NAMES[link.transport]}</td>
        </>
      ) : (
        <td class="muted" colSpan={COLUMNS.length - 1}>
          {member.connected ? "Measuring…" : "Away"}
        </td>
      )}
    </tr>
  );
}
