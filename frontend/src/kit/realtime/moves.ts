// What a player can do in a realtime game, by key, thumb or gamepad.

import { t } from "../../words/say";
import type { Control } from "../controls/bindings";
import { direction } from "../controls/direction";
import type { PadState } from "../controls/gamepad";
import type { Half } from "../controls/halves";
import { Key } from "./input";

type Way = "left" | "right" | "up" | "down";

export interface Move extends Control {
  keys: number;
  icon: Way | "bomb" | "ball" | "star";
  /** The left thumb steers and the right one acts, on a screen as on a gamepad. */
  thumb: "left" | "right";
}

function walk(way: Way, ...codes: string[]): Move {
  return {
    get label(): string {
      return t(`move-${way}`);
    },
    codes,
    keys: Key[way],
    icon: way,
    thumb: "left",
  };
}

export const LEFT = walk("left", "ArrowLeft", "KeyA");
export const RIGHT = walk("right", "ArrowRight", "KeyD");
export const UP = walk("up", "ArrowUp", "KeyW");
export const DOWN = walk("down", "ArrowDown", "KeyS");
export const ACTION: Move = {
  get label(): string {
    return t("move-action");
  },
  codes: ["Space"],
  keys: Key.action,
  icon: "star",
  thumb: "right",
};

/** The keys of a move, for one who has half of the keyboard. */
export function codesOn(half: Half, { keys, thumb }: Move): string[] {
  const ways = (["left", "right", "up", "down"] as const).filter((way) => keys === Key[way]);
  return [...(thumb === "right" ? half.action : []), ...ways.map((way) => half[way])];
}

export function keysToward(pushX: number, pushY: number): number {
  const [x, y] = direction(pushX, pushY);
  return ([Key.left, 0, Key.right][x + 1] ?? 0) | ([Key.up, 0, Key.down][y + 1] ?? 0);
}

export function gamepadKeys({ x, y, confirm, back }: PadState, moves: Move[]): number {
  const held = { left: keysToward(x, y), right: confirm || back ? ~0 : 0 };
  return moves.reduce((all, { keys, thumb }) => all | (keys & held[thumb]), 0);
}
