// What to offer for an option, from the ranges that the server allows.

import type { OptionEntry, OptionValue } from "../../generated/protocol";
import { t } from "../../words/say";

/** A range with more values than this is offered in round numbers. */
const LONGEST_FULL_RANGE = 30;
const ROUND = [1, 2, 5, 10, 15, 20, 25, 30, 45, 50, 60, 75, 90, 100, 120, 150, 200, 250, 300, 400];

/** `current` is always among them: another client may have set any allowed value. */
export function choices(
  { ranges, words }: OptionEntry,
  current: OptionValue | undefined,
): OptionValue[] {
  const numbers = ranges.flatMap(([min, max]) =>
    max - min < LONGEST_FULL_RANGE
      ? Array.from({ length: max - min + 1 }, (_, step) => min + step)
      : [min, ...ROUND.filter((value) => min < value && value < max), max],
  );
  if (typeof current === "number") numbers.push(current);
  return [...words, ...[...new Set(numbers)].sort((a, b) => a - b)];
}

export function choiceLabel(option: string, value: OptionValue): string {
  if (option !== "turn_seconds") return String(value);
  return value === 0 ? t("lobby-no-clock") : t("lobby-seconds", { seconds: value });
}
