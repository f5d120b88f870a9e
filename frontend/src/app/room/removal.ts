// What removing someone would do, by the server's rule for who may win.

import type { Member, RoomState } from "../../generated/protocol";
import { isPlaying } from "../../session/people";

export function removalText(room: RoomState, member: Member): string {
  const out = member.bot ? "" : "They stay out until you let them back in.";
  return isPlaying(room, member) ? `${effectOnMatch(room, member)} ${out}`.trim() : out;
}

function effectOnMatch(room: RoomState, member: Member): string {
  const rest = (room.match?.players ?? [])
    .map((player, seat) => ({ ...player, seat }))
    .filter(({ seat }) => seat !== member.seat && !room.match?.quit.includes(seat));
  const sides = new Set(rest.map(({ team, seat }) => team ?? seat)).size;
  const hostPlays = rest.some(({ player }) => player === room.host);
  if (sides === 1 && !hostPlays) {
    return "The match ends. Whoever is left wins, unless they are behind: then nobody does.";
  }
  if (sides <= 1 || rest.every(({ bot }) => bot)) return "The match ends, and nobody wins it.";
  const cost = hostPlays ? " You give up any win in this match." : "";
  return `A bot plays their seat on, and it cannot win.${cost}`;
}
