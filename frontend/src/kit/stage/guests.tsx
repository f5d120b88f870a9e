// The further players of a shared page, in a realtime match.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ShownMatch } from "../../session/match";
import type { Guest, Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import { isForGame } from "../controls/bindings";
import { LEFT_HALF, RIGHT_HALF } from "../controls/halves";
import type { Rules } from "../game/rules";
import type { Move } from "../realtime/moves";
import { codesOn } from "../realtime/moves";
import { type LocalPlayer, useLocalPlayer } from "./local-player";

interface GuestsProps<View> {
  /** The first player's. */
  visit: Visit;
  match: ShownMatch;
  rules: Rules;
  bindings: Bindings<Move>;
  /** Is kept filled with the guests who have a seat in the match. */
  players: Set<LocalPlayer<View>>;
}

/** Draws nothing. */
export function Guests<View>(props: GuestsProps<View>): JSX.Element {
  const { bindings } = props;
  const seated = props.visit.guests.value.flatMap((guest) => {
    const match = guest.visit.match.value;
    return match?.id === props.match.id && match.seat !== null ? { guest, match } : [];
  });
  const sharesKeys = seated.some(({ guest }) => guest.device === "keys");
  useLayoutEffect(
    () => (sharesKeys ? bindings.confine((move) => codesOn(LEFT_HALF, move)) : undefined),
    [sharesKeys],
  );
  return (
    <>
      {seated.map(({ guest, match }) => (
        <GuestPlayer key={guest.number} {...props} guest={guest} match={match} />
      ))}
    </>
  );
}

function GuestPlayer<View>(props: GuestsProps<View> & { guest: Guest }): null {
  const { guest, match, rules, bindings, players } = props;
  const player = useLocalPlayer<View>({
    visit: guest.visit,
    match,
    rules,
    bindings,
    moveOf: (event) =>
      guest.device === "keys" && isForGame(event)
        ? bindings.controls.find((move) => codesOn(RIGHT_HALF, move).includes(event.code))
        : undefined,
    ownsGamepad: (index) => index === guest.device,
  });
  useLayoutEffect(() => {
    players.add(player);
    return () => void players.delete(player);
  }, []);
  return null;
}
