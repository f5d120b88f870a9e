// The whole page's guard against a double click or tap. Its second half reaches nothing, since by
// then the first may have been answered, and have put another button under the finger.

const DOUBLE_WITHIN_MS = 400;
const DOUBLE_WITHIN_PX = 24;

type Click = Pick<MouseEvent, "timeStamp" | "clientX" | "clientY" | "detail">;

export class Presses {
  private counted: Click | null = null;

  /** Time runs from the last press that counted, so steady tapping is slowed and never shut out. */
  counts(click: Click, pointerType: string): boolean {
    const first = this.counted;
    const second =
      first &&
      click.timeStamp - first.timeStamp < DOUBLE_WITHIN_MS &&
      Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_WITHIN_PX &&
      // The system tells a mouse's double click, but not every phone numbers its taps.
      (pointerType !== "mouse" || click.detail > 1);
    if (!second) this.counted = click;
    return !second;
  }
}

/** A control that is meant to be pressed in a run goes inside an element with `data-repeats`. */
export function guardAgainstDoublePresses(): void {
  const presses = new Presses();
  let pointerType: string | null = null;
  const guarded = ({ target }: Event): boolean =>
    target instanceof Element && !target.closest("[data-repeats]");

  const clicked = (event: MouseEvent): void => {
    const by = pointerType;
    // A label passes its click on to its field, and that is no new press.
    pointerType = null;
    if (by === null || event.detail === 0 || presses.counts(event, by) || !guarded(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // A held Enter would press a button again and again.
  const held = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && guarded(event)) event.preventDefault();
  };
  const capture = { capture: true };
  window.addEventListener("pointerdown", (event) => (pointerType = event.pointerType), capture);
  window.addEventListener("click", clicked, capture);
  window.addEventListener("keydown", held, capture);
}
