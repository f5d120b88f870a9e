// What will happen soon unless somebody acts.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Name } from "../../kit/ui/name";
import { useTitleCall } from "../../kit/ui/title-call";
import type { Visit } from "../../session/visit";
import { IDLE_SECONDS } from "../../session/warnings";
import { rich, t } from "../../words/say";

export function Idle({ visit }: { visit: Visit }): JSX.Element {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const pressed = (event: Event): void => {
      const onPad = event.target instanceof Element && event.target.closest(".pad button");
      // Only a key that the game takes counts, and its listener may come after this one.
      setTimeout(() => {
        if (onPad || event.defaultPrevented) visit.warnings.idle.value = false;
      });
    };
    for (const type of ["keydown", "pointerdown"]) {
      window.addEventListener(type, pressed, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, [visit]);
  return (
    <p class="banner" role="alert">
      {t("banner-idle", { seconds: IDLE_SECONDS })}
    </p>
  );
}

/** For the host, whose tab's title calls too. */
export function Asked({ visit }: { visit: Visit }): JSX.Element | null {
  const room = visit.room.value;
  const asker = room?.members.find(({ player }) => player === visit.warnings.asker.value);
  const shown = !!asker && visit.isHost.value;
  useTitleCall(shown && t("asked-call"));
  if (!room || !shown) return null;
  // Any command shows the server that the host is there, and this one changes nothing.
  const answer = (): boolean => visit.send({ type: "SET_LOCKED", locked: room.locked });
  return (
    <section class="card announcement" role="alert" aria-label={t("asked-label")}>
      <p class="asker">
        {rich("asked-text", { name: <Name of={asker} marks={visit.marks.value} /> })}
      </p>
      <button type="button" class="small" onClick={answer}>
        {t("asked-answer")}
      </button>
    </section>
  );
}
