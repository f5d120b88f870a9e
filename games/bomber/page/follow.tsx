// Lets a spectator, or a player who is out, choose whom to watch.

import { SeatName, t } from "@kickabout/kit";
import type { LiveProps } from "@kickabout/kit/realtime";
import { LEFT, RIGHT } from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bindings } from "./controls";
import { Icon } from "./drawing";
import type { BomberView } from "./generated/types";
import { figure, lookIn } from "./looks";

/** Long enough to see what happened. */
const LINGER_MS = 1200;

export function Follow({ visit, match, picture }: LiveProps<BomberView>): JSX.Element | null {
  const living = useComputed(() => picture.value?.view.alive.map(Number).join("") ?? "").value;
  const focus = useComputed(() => picture.value?.view.focus ?? 0).value;
  const [chosen, choose] = useState(match.seat ?? focus);
  const isAlive = (seat: number): boolean => living[seat] === "1";
  const watching = match.seat === null || !isAlive(match.seat);
  const connected = visit.status.value === "in_room";

  const step = (by: number): void =>
    choose((from) => nextLiving(picture.peek()?.view.alive ?? [], from, by));

  // So that the next death, too, is seen from one's own place.
  useEffect(() => {
    if (!watching && match.seat !== null) choose(match.seat);
  }, [watching]);

  useEffect(() => {
    if (connected) visit.link.send({ type: "FOLLOW", seat: chosen });
  }, [chosen, connected, visit.link.generation.value]);

  useEffect(() => {
    if (!watching || isAlive(chosen)) return;
    const timer = setInterval(() => step(1), LINGER_MS);
    return () => clearInterval(timer);
  }, [watching, chosen, isAlive(chosen)]);

  useEffect(() => {
    if (!watching) return;
    const pressed = (event: KeyboardEvent): void => {
      const move = !event.repeat && bindings.meaningOf(event);
      if (move === LEFT) step(-1);
      if (move === RIGHT) step(1);
    };
    window.addEventListener("keydown", pressed);
    return () => window.removeEventListener("keydown", pressed);
  }, [watching]);

  if (!watching) return null;
  const button = (label: string, text: string, by: number): JSX.Element => (
    <button type="button" aria-label={label} onClick={() => step(by)}>
      {text}
    </button>
  );
  return (
    <section class="chip follow" aria-label={t("bomber-following")} data-repeats>
      {button(t("bomber-previous"), "‹", -1)}
      <Icon shape={figure(lookIn(picture.peek()?.view.teams ?? [], focus))} />
      <span class="name">
        {focus === match.seat ? (
          <bdi>{t("bomber-you-are-out")}</bdi>
        ) : (
          <SeatName visit={visit} match={match} seat={focus} />
        )}
      </span>
      {button(t("bomber-next"), "›", 1)}
    </section>
  );
}

function nextLiving(alive: boolean[], from: number, by: number): number {
  const seats = alive.map((_, turn) => (from + by * (turn + 1) + alive.length) % alive.length);
  return seats.find((seat) => alive[seat]) ?? from;
}
