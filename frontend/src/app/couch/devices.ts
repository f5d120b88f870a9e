// Who plays with what. The first player has all that no guest has.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connectedGamepads } from "../../kit/controls/gamepad";
import { LEFT_HALF, nameHalf, RIGHT_HALF } from "../../kit/controls/halves";
import type { Couch } from "../../session/couch";
import { notify } from "../../session/notice";
import type { Device } from "../../session/visit";
import { t } from "../../words/say";

/** No game uses it, so one who plays alone with a gamepad adds nobody by mistake. */
const START_BUTTON = 9;
const POLL_EVERY_MS = 50;

export function deviceName(device: Device): string {
  return device === "keys" ? nameHalf(RIGHT_HALF) : t("couch-gamepad", { number: device + 1 });
}

export function firstPlayersDevices(couch: Couch, gamepads: number[]): string {
  const keys = couch.holderOf("keys") ? nameHalf(LEFT_HALF) : t("couch-keyboard");
  return [keys, ...gamepads.filter((index) => !couch.holderOf(index)).map(deviceName)].join(" · ");
}

export function addPlayer(couch: Couch): void {
  // The last gamepad first, since the first player most likely holds the first.
  const gamepads = connectedGamepads().map(({ index }) => index);
  const free = (["keys", ...gamepads.reverse()] as const).find((one) => !couch.holderOf(one));
  if (couch.isFull) notify(t("couch-full"));
  else if (free === undefined) notify(t("couch-keyboard-full"));
  else couch.add(free);
}

/** The indexes of the connected gamepads. Between matches, Start on a free one adds a player. */
export function useGamepads(couch: Couch): number[] {
  const indexes = useSignal("[]");
  useEffect(() => {
    let before: number[] = [];
    const timer = setInterval(() => {
      const pads = connectedGamepads();
      const connected = pads.map(({ index }) => index);
      const starting = pads.flatMap(({ index, buttons }) =>
        buttons[START_BUTTON]?.pressed ? index : [],
      );
      for (const index of starting) if (!before.includes(index)) started(couch, index, connected);
      before = starting;
      indexes.value = JSON.stringify(connected);
    }, POLL_EVERY_MS);
    return () => clearInterval(timer);
  }, [couch]);
  return JSON.parse(indexes.value);
}

function started(couch: Couch, index: number, connected: number[]): void {
  if (couch.holderOf(index)) return;
  // A gamepad that is plugged in again may have a new index.
  const without = couch.guests.find(
    ({ device }) => device !== "keys" && !connected.includes(device),
  );
  if (without) couch.hand(index, without);
  else if (couch.first.room.value?.match) return;
  else if (couch.isFull) notify(t("couch-full"));
  else couch.add(index);
}
