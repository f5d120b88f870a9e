// How well the bots of "Play a bot" play. The browser remembers the choice.

import type { Level } from "../generated/protocol";
import { t } from "../words/say";
import { recall } from "./saved";

export const LEVELS: Level[] = ["easy", "normal", "hard"];

export function levelName(level: Level): string {
  return t(`level-${level}`);
}

export function botLevel(): Level {
  return LEVELS.find((level) => level === recall("bot_level")) ?? "normal";
}
