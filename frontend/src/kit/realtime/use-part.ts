import { useComputed } from "@preact/signals";
import type { HudProps } from "./game";

/** A part of the view. The component is drawn again only when that part differs. */
export function usePart<View, Part>(
  { picture }: HudProps<View>,
  pick: (view: View) => Part,
): Part | null {
  return JSON.parse(
    useComputed(() => JSON.stringify(picture.value && pick(picture.value.view))).value,
  );
}
