// Makes one picture from those of all who play at this page, each of whom predicts only themselves.

import type { Picture, Point } from "../../generated/protocol";

export interface SeatPicture<View> {
  seat: number | null;
  picture: Picture<View>;
}

/** The ball is handed over only to one who is clearly nearer, so that it does not go to and fro. */
const NEARER_BY = 0.8;
/** At a handover, the gap between the two balls shrinks to a third in this time. */
const CLOSING_MS = 50;
/** Two sessions may learn of a death or a new round at different times, but not this far apart. */
const LONGEST_LAG_MS = 1000;

export class SharedPicture<View> {
  /** Whether the game sends its players different parts of the field. Once true it stays so. */
  viewsDiffer = false;
  /** The seat whose session gives the ball, and all else but the local players' places. */
  private lead: number | null | undefined;
  private gap: Point = { x: 0, y: 0 };
  private lastMs = 0;
  private agreedAtMs: number | undefined;

  /** `first` is the first player's, who may be a spectator. */
  merge(first: SeatPicture<View>, guests: SeatPicture<View>[], nowMs: number): Picture<View> {
    if (guests.length === 0) return first.picture;
    const seated = first.seat === null ? guests : [first, ...guests];
    const { picture } = this.chooseLead(seated, nowMs) ?? first;
    this.compareViews(seated, nowMs);
    const players = [...picture.players];
    for (const own of seated) {
      if (own.seat !== null && players[own.seat]) players[own.seat] = placeOf(own) ?? null;
    }
    const { ball } = picture;
    return {
      ...picture,
      live: first.picture.live,
      players,
      ball: ball && { x: ball.x + this.gap.x, y: ball.y + this.gap.y },
    };
  }

  /** Only the session of one who hits the ball knows of it at once, so the nearest leads. */
  private chooseLead(seated: SeatPicture<View>[], nowMs: number): SeatPicture<View> | undefined {
    const kept = Math.exp((this.lastMs - nowMs) / CLOSING_MS);
    this.gap = { x: this.gap.x * kept, y: this.gap.y * kept };
    this.lastMs = nowMs;

    const before = seated.find(({ seat }) => seat === this.lead);
    const [nearest] = [...seated].sort((a, b) => reach(a) - reach(b) || 0);
    if (!nearest?.picture.ball) return seated[0];
    if (before && reach(nearest) >= NEARER_BY * reach(before)) return before;
    const [from, to] = [before?.picture.ball, nearest.picture.ball];
    if (from) this.gap = { x: this.gap.x + from.x - to.x, y: this.gap.y + from.y - to.y };
    this.lead = nearest.seat;
    return nearest;
  }

  private compareViews(seated: SeatPicture<View>[], nowMs: number): void {
    const sights = seated.map(({ picture }) => picture.players.map((at) => +!!at).join(""));
    if (new Set(sights).size === 1 || this.agreedAtMs === undefined) this.agreedAtMs = nowMs;
    this.viewsDiffer ||= nowMs - this.agreedAtMs > LONGEST_LAG_MS;
  }
}

function placeOf({ seat, picture }: SeatPicture<unknown>): Point | null | undefined {
  return seat === null ? null : picture.players[seat];
}

/** From a player to the ball, as their own session has them. */
function reach(own: SeatPicture<unknown>): number {
  const [at, { ball }] = [placeOf(own), own.picture];
  return at && ball ? Math.hypot(at.x - ball.x, at.y - ball.y) : Infinity;
}
