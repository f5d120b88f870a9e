// The players' names, which follow them about the court.

import type { JSX, RefObject } from "preact";
import type { HudProps, Scene, Size } from "../realtime/game";
import { ownSeats } from "../realtime/own-seats";
import { SeatName } from "../ui/seat-name";
import "./name-tags.css";

type Props = Omit<HudProps<unknown>, "picture"> & { layer: RefObject<HTMLDivElement | null> };

/** Each is hidden until it is placed. A screen reader has the names from the HUD. */
export function NameTags({ visit, match, layer }: Props): JSX.Element {
  const own = ownSeats({ visit, match });
  return (
    <div class="name-tags" ref={layer} aria-hidden="true">
      {match.players.map(({ player, bot }, seat) => (
        <span key={player} class={own.includes(seat) ? "own" : bot ? "bot" : undefined}>
          <SeatName visit={visit} match={match} seat={seat} />
        </span>
      ))}
    </div>
  );
}

/** Writes to the elements, since it runs in every frame. */
export function placeTags(
  layer: HTMLElement,
  { namePlaces, world }: Scene<never>,
  size: Size,
): void {
  const across = (pixels: number): string => `${((100 * pixels) / size.width).toFixed(2)}cqw`;
  [...layer.children].forEach((tag, seat) => {
    const { style } = tag as HTMLElement;
    const at = namePlaces?.[seat];
    style.display = at ? "flex" : "";
    if (!at) return;
    style.translate = `${across(world.x + at.x)} ${across(world.y + at.y)}`;
    style.opacity = at.faint ? "0.2" : "";
  });
}
