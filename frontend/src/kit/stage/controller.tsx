// A realtime match on a phone that is only a controller. It draws nothing, and needs no PixiJS.

import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Picture } from "../../generated/protocol";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import type { Rules } from "../game/rules";
import type { Move } from "../realtime/moves";
import { useLocalPlayer } from "./local-player";
import { Pads } from "./pad";
import { Pause } from "./pause";

interface ControllerProps {
  visit: Visit;
  match: ShownMatch;
  rules: Rules;
  bindings: Bindings<Move>;
  /** `scores` are by seat. */
  Score: ComponentType<{ visit: Visit; match: ShownMatch; scores: number[] }>;
  /** Laid over the score. */
  children: ComponentChildren;
}

export function Controller(props: ControllerProps): JSX.Element {
  const { visit, match, rules, bindings, Score, children } = props;
  // Its player steers by a spectator's picture, so that is the time which its inputs must name.
  const flags = useComputed(() => visit.flags.value && { ...visit.flags.value, prediction: false });
  const player = useLocalPlayer({
    visit,
    match,
    rules,
    bindings,
    flags,
    moveOf: (event) => bindings.meaningOf(event),
    ownsGamepad: () => true,
  });
  const picture = useSignal<Picture<unknown> | null>(null);
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function frame() {
      request = requestAnimationFrame(frame);
      picture.value = player.draw()?.picture ?? picture.value;
    });
    return () => cancelAnimationFrame(request);
  }, []);
  const scores = useComputed(() => JSON.stringify(picture.value?.scores ?? [])).value;

  return (
    <>
      <div class="pad-score">
        <Score visit={visit} match={match} scores={JSON.parse(scores)} />
        {match.running && <Pause visit={visit} match={match} picture={picture} />}
        {children}
      </div>
      <Pads moves={bindings.controls} input={player.input} />
    </>
  );
}
