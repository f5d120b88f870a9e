// Tells a guest why play has begun to feel different.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { flipped, netcodeTitle, presetOf } from "../../kit/overlay/flags";
import { notify } from "../../session/notice";
import { list, t } from "../../words/say";
import type { RoomProps } from "./room";

/** Null if nothing was flipped. */
export function flipText(before: Flags, after: Flags): string | null {
  const changes = flipped(before, after).map((flag) =>
    t(after[flag] ? "flip-on" : "flip-off", { flag: t(`flip-name-${flag}`) }),
  );
  if (changes.length === 0) return null;
  return presetOf(after)
    ? t("flip-preset", { preset: netcodeTitle(after) })
    : t("flip-changes", { changes: list(changes, "comma") });
}

export function FlipNotice({ visit, room }: RoomProps): null {
  const last = useRef(room);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = room;
    const text = before.room === room.room && flipText(before.netcode, room.netcode);
    if (text && !visit.isHost.value) notify(text);
  }, [room]);
  return null;
}
