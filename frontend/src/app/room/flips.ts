// Tells a guest why play has begun to feel different.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { FLAGS, flipped, netcodeTitle, presetOf } from "../../kit/overlay/flags";
import { notify } from "../../session/notice";
import type { RoomProps } from "./room";

/** Null if nothing was flipped. */
export function flipText(before: Flags, after: Flags): string | null {
  const changes = flipped(before, after).map(
    (flag) => `${FLAGS[flag].title.toLowerCase()} ${after[flag] ? "on" : "off"}`,
  );
  if (changes.length === 0) return null;
  return presetOf(after)
    ? `The host set the netcode to ${netcodeTitle(after)}.`
    : `The host changed the netcode: ${changes.join(", ")}.`;
}

export function useFlipNotice({ visit, room }: RoomProps): void {
  const last = useRef(room);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = room;
    const text = before.room === room.room && flipText(before.netcode, room.netcode);
    if (text && !visit.isHost.value) notify(text);
  }, [room]);
}
