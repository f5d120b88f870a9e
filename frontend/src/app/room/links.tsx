// Every person's connection, as their own page last reported it.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LinkReport, Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { TRANSPORT_NAMES } from "../../net/route";
import type { Marks } from "../../session/marks";
import { number, t } from "../../words/say";
import type { RoomProps } from "./room";
import "./links.css";

const ASK_EVERY_MS = 2000;
const COLUMNS = ["player", "ping", "jitter", "loss", "transport"];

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
    <table class="links" aria-label={t("links-label")}>
      <thead>
        <tr class="muted">
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`links-column-${column}`)}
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
          <td>{t("ping-ms", { ms: Math.round(link.rtt_ms) })}</td>
          <td>{t("ping-ms", { ms: Math.round(link.jitter_ms) })}</td>
          <td>{number(link.loss_pct / 100, { style: "percent", minimumFractionDigits: 1 })}</td>
          <td>{TRANSPORT_NAMES[link.transport]}</td>
        </>
      ) : (
        <td class="muted" colSpan={COLUMNS.length - 1}>
          {member.connected ? t("links-measuring") : t("links-away")}
        </td>
      )}
    </tr>
  );
}
