import type { HudProps } from "./game";

type Shown = Omit<HudProps<unknown>, "picture">;

/** The seats that are played from this page. */
export function ownSeats({ visit, match }: Shown): number[] {
  const guests = visit?.guests.value.map((guest) => guest.visit.match.value?.seat) ?? [];
  return [match.seat, ...guests].flatMap((seat) => seat ?? []);
}

/** The seat that "you" means. There is none on a page that several players share. */
export function yourSeat(shown: Shown): number | null {
  return ownSeats(shown).length > 1 ? null : shown.match.seat;
}

export function yourTeam(shown: Shown): number | null {
  return shown.match.players[yourSeat(shown) ?? -1]?.team ?? null;
}
