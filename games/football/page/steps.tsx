// The steps on offer, as buttons round the ball.

import { t } from "@kickabout/kit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { directionName, type Spot, same, wedge } from "./geometry";
import { useDirectionKeys } from "./keys";

export interface Offer {
  /** From the ball, on the screen. */
  by: Spot;
  take(): void;
}

const AT_BALL: Spot = [0, 0];

function placed([x, y]: Spot): Record<string, number> {
  return { "--x": x, "--y": y };
}

export function Steps({ ball, offers }: { ball: Spot; offers: Offer[] }): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  // The arrows move this over the nine points round the ball, closed ones included.
  const [aim, setAim] = useState(AT_BALL);
  useLayoutEffect(() => setAim(AT_BALL), [...ball, offers.length]);

  const nudge = ([dx, dy]: Spot): void => {
    if (offers.length === 0) return;
    const next: Spot = [Math.sign(aim[0] + dx), Math.sign(aim[1] + dy)];
    const place = offers.findIndex(({ by }) => same(by, next));
    (group.current?.querySelectorAll("button")[place] ?? group.current)?.focus();
    setAim(next);
  };
  useDirectionKeys((by) => offers.find((offer) => same(offer.by, by))?.take(), nudge);

  return (
    <fieldset
      ref={group}
      class="football-steps"
      style={placed(ball)}
      aria-label={t("football-steps")}
      tabIndex={-1}
    >
      {offers.map(({ by, take }) => (
        <button
          key={String(by)}
          type="button"
          aria-label={t("football-step", { way: directionName(by) })}
          style={{
            ...placed(by),
            "--back": `${Math.atan2(-by[1], -by[0])}rad`,
            "--length": Math.hypot(...by),
            clipPath: wedge(by),
          }}
          onFocus={() => setAim(by)}
          onBlur={() => setAim(AT_BALL)}
          onClick={() => {
            // This button is about to go, and Tab should start from here next time.
            group.current?.focus({ preventScroll: true });
            take();
          }}
        />
      ))}
      {!same(aim, AT_BALL) && <span class="aim" style={placed(aim)} />}
    </fieldset>
  );
}
