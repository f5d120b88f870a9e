// One person's part in a realtime match at this page: their input, and the session that sends it.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import type { Rules } from "../game/rules";
import { pollGamepads } from "../realtime/gamepad";
import { Input } from "../realtime/input";
import { listenToKeyboard } from "../realtime/keyboard";
import type { Move } from "../realtime/moves";
import { LiveSession } from "./live-session";
import type { SeatPicture } from "./shared-picture";

interface Setup {
  visit: Visit;
  match: ShownMatch;
  rules: Rules;
  bindings: Bindings<Move>;
  /** The room's, unless given. */
  flags?: ReadonlySignal<Flags | undefined>;
  moveOf(event: KeyboardEvent): Move | undefined;
  ownsGamepad(index: number): boolean;
}

export interface LocalPlayer<View> {
  input: Input;
  /** Made anew for each match, seat and connection. */
  session: LiveSession<View> | null;
  /** Call once a frame. Null until the session has a picture. */
  draw(): SeatPicture<View> | null;
}

export function useLocalPlayer<View>(setup: Setup): LocalPlayer<View> {
  const { visit, match, rules, bindings, flags = visit.flags } = setup;
  const { id, seat, running } = match;
  const { link } = visit;
  const generation = link.generation.value;
  const playing = running && seat !== null;
  const newest = useRef({ ...setup, playing });
  newest.current = { ...setup, playing };

  const player = useMemo(
    (): LocalPlayer<View> => ({
      input: new Input(rules.takes_stick(match.rulesVersion) ? "stick" : "keys"),
      session: null,
      draw() {
        const { playing, ownsGamepad, match } = newest.current;
        if (playing) pollGamepads(this.input, bindings.controls, ownsGamepad);
        const picture = this.session?.draw();
        return picture ? { seat: match.seat, picture } : null;
      },
    }),
    [],
  );

  useLayoutEffect(() => {
    const made = new LiveSession<View>(link, rules.session(match.rulesVersion, seat), flags);
    player.session = made;
    return () => {
      player.session = null;
      made.close();
    };
  }, [link, id, seat, generation]);

  useLayoutEffect(() => {
    player.session?.sendFrom(running ? player.input : null);
  }, [link, id, seat, generation, running]);

  useLayoutEffect(() => {
    if (playing) return listenToKeyboard(player.input, (event) => newest.current.moveOf(event));
  }, [playing]);
  return player;
}
