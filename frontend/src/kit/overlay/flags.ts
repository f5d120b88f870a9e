// What the netcode flags and presets are called.

import { type Flags, PRESETS } from "../../generated/protocol";
import { hasWords, list, t } from "../../words/say";

export type Flag = keyof Flags;

interface FlagWords {
  title: string;
  sentence: string;
}

function wordsOf(flag: Flag): FlagWords {
  return {
    get title(): string {
      return t(`flag-title-${flag}`);
    },
    get sentence(): string {
      return t(`flag-about-${flag}`);
    },
  };
}

export const FLAGS: Record<Flag, FlagWords> = {
  clock_sync: wordsOf("clock_sync"),
  adaptive_buffer: wordsOf("adaptive_buffer"),
  prediction: wordsOf("prediction"),
  lag_compensation: wordsOf("lag_compensation"),
  ball_snap: wordsOf("ball_snap"),
};
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

/** A newer server may have a preset that this page has no word for. */
export function presetTitle(name: string): string {
  return hasWords(`preset-${name}`) ? t(`preset-${name}`) : name;
}

/** The name of the preset that these flags make, if they make one. */
export function presetOf(flags: Flags): string | undefined {
  return PRESETS.find(({ netcode }) => flipped(netcode, flags).length === 0)?.name;
}

export function netcodeTitle(flags: Flags): string {
  return presetTitle(presetOf(flags) ?? "custom");
}

export function flagList(flags: Flags): string {
  const on = FLAG_NAMES.filter((flag) => flags[flag]);
  return (
    list(
      on.map((flag) => FLAGS[flag].title),
      "comma",
    ) || t("flags-none")
  );
}

export function flipped(before: Flags, after: Flags): Flag[] {
  return FLAG_NAMES.filter((flag) => before[flag] !== after[flag]);
}
