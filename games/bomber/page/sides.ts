import type { BomberView } from "./generated/types";

/** Whether two seats are one, or in one team. */
export function areAllies(
  { teams }: BomberView,
  seat: number | null,
  other: number | null,
): boolean {
  if (seat === null || other === null) return false;
  return (teams[seat] ?? seat) === (teams[other] ?? other);
}
