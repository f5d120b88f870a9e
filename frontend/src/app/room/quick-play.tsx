// Tells someone who came to meet strangers what happens next, with the one button that fits.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Name } from "../../kit/ui/name";
import { botLevel } from "../../session/bot-level";
import { isAway } from "../../session/people";
import { gamePage } from "../../shell/games";
import { rich, t } from "../../words/say";
import { type QuickStart, useQuickStart } from "./quick-start";
import { botMatch, type QuickStep } from "./quick-step";
import type { RoomProps } from "./room";
import "./quick-play.css";

type QuickProps = RoomProps & { quick: QuickStart };

const current = signal<QuickStart | null>(null);

/** Stays mounted while the line below moves between the lobby and a match. */
export function QuickStarter({ visit, room }: RoomProps): null {
  const quick = useQuickStart(visit, room);
  useLayoutEffect(() => {
    current.value = quick;
    return () => {
      current.value = null;
    };
  });
  return null;
}

export function QuickPlay({ visit, room }: RoomProps): JSX.Element | null {
  const quick = current.value;
  const step = quick?.step;
  if (!step) return null;
  return (
    <section class={`quick-play ${step.kind}`} aria-label={t("home-quick")}>
      <p aria-live="polite">
        <Words visit={visit} room={room} quick={quick} step={step} />
      </p>
      <Choice visit={visit} room={room} quick={quick} />
    </section>
  );
}

function Words({ visit, quick, step }: QuickProps & { step: QuickStep }): JSX.Element {
  if (step.kind === "looking") return <b>{t("meet-looking")}</b>;
  const name = <Name of={step.other} marks={visit.marks.value} />;
  if (isAway(step.other)) {
    return <>{rich("meet-host-away", { name })}</>;
  }
  switch (step.kind) {
    case "starting":
      return (
        <>
          <b>{rich("meet-here", { name })}</b>{" "}
          {/* A screen reader would read the whole line again each second. */}
          <span aria-hidden="true">{t("meet-countdown", { seconds: quick.secondsLeft })}</span>
          <span class="unseen">{t("meet-soon")}</span>
        </>
      );
    case "challenged":
      return <b>{rich("meet-challenged", { name })}</b>;
    case "next":
      return (
        <>
          <b>{t("meet-next")}</b> {rich("meet-busy", { name })}
        </>
      );
    case "found":
      return (
        <>
          <b>{t("meet-found")}</b> {rich("meet-when-ready", { name })}
        </>
      );
  }
}

function Choice({ visit, room, quick }: QuickProps): JSX.Element | null {
  const playBot = (): boolean =>
    visit.send(...botMatch(room, botLevel(), gamePage(room.game).quickBots));
  // Keyed, so that a key held on one step's button does not press the next one's.
  const button = (label: string, press: () => void, kind = "primary"): JSX.Element => (
    <button key={label} type="button" class={`small ${kind}`} onClick={press}>
      {label}
    </button>
  );
  switch (quick.step?.kind) {
    case "looking":
      return visit.isHost.value && !room.match ? button(t("meet-play-bot"), playBot) : null;
    case "starting":
      return button(t("meet-not-yet"), quick.cancel, "");
    case "challenged":
      return button(t("meet-switch"), quick.switchNow);
    default:
      return null;
  }
}
