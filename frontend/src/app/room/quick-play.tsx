// Tells someone who came to meet strangers what happens next, with the one button that fits.

import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { botLevel } from "../../session/bot-level";
import { isAway } from "../../session/people";
import { gamePage } from "../../shell/games";
import type { QuickStart } from "./quick-start";
import { botMatch, type QuickStep } from "./quick-step";
import type { RoomProps } from "./room";
import "./quick-play.css";

type QuickProps = RoomProps & { quick: QuickStart };

export function QuickPlay({ visit, room, quick }: QuickProps): JSX.Element | null {
  const { step } = quick;
  if (!step) return null;
  return (
    <section class={`quick-play ${step.kind}`} aria-label="Quick play">
      <p aria-live="polite">
        <Words visit={visit} room={room} quick={quick} step={step} />
      </p>
      <Choice visit={visit} room={room} quick={quick} />
    </section>
  );
}

function Words({ visit, quick, step }: QuickProps & { step: QuickStep }): JSX.Element {
  if (step.kind === "looking") return <b>Looking for someone…</b>;
  const other = <Name of={step.other} marks={visit.marks.value} />;
  if (isAway(step.other)) {
    return <>The host, {other}, is away. Someone else takes over within a minute.</>;
  }
  switch (step.kind) {
    case "starting":
      return (
        <>
          <b>{other} is here.</b> Starting in{" "}
          {/* A screen reader would read the whole line again each second. */}
          <span aria-hidden="true">{quick.secondsLeft}…</span>
          <span class="unseen">a few seconds.</span>
        </>
      );
    case "challenged":
      return <b>{other} wants to play.</b>;
    case "next":
      return (
        <>
          <b>You are next.</b> {other} is playing a bot.
        </>
      );
    case "found":
      return (
        <>
          <b>You have a match.</b> It begins when {other} is ready.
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
      return visit.isHost.value && !room.match ? button("Play a bot meanwhile", playBot) : null;
    case "starting":
      return button("Not yet", quick.cancel, "");
    case "challenged":
      return button("End this and play", quick.switchNow);
    default:
      return null;
  }
}
