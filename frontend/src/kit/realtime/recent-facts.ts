// Turns what a picture says into events. A correction can take a fact back and then bring it again,
// so a fact is an event only if it has not been true for a while.

/** Longer than a prediction can run ahead of the server. */
const CORRECTION_TICKS = 60;

export class RecentFacts {
  private readonly lastTrue = new Map<string, number>();
  private tick = Number.NEGATIVE_INFINITY;
  private arriving = true;

  constructor(private readonly spanTicks = CORRECTION_TICKS) {}

  /** Call for each picture, before `isNew`. */
  turnTo(tick: number): void {
    // What a first picture says, or one after a hidden tab, happened some time ago.
    this.arriving = Math.abs(tick - this.tick) > this.spanTicks;
    this.tick = tick;
    for (const [fact, last] of this.lastTrue) {
      if (Math.abs(tick - last) > this.spanTicks) this.lastTrue.delete(fact);
    }
  }

  /** Call for every fact in every picture in which it holds. */
  isNew(fact: string): boolean {
    const known = this.lastTrue.has(fact);
    this.lastTrue.set(fact, this.tick);
    return !known && !this.arriving;
  }
}
