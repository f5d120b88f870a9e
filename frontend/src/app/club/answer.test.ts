import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readCaughtUp } from "./answer";

vi.mock("../../session/api", () => ({}));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The room is in season 2. Gives the outcome, and how many of the answers were asked for. */
async function reading(answers: (number | Error)[], isWanted = true) {
  let asked = 0;
  const read = async () => {
    const answer = answers[asked++];
    if (answer instanceof Error) throw answer;
    return answer;
  };
  const isCurrent = (season: number) => season === 2;
  const outcome = readCaughtUp(read, isCurrent, () => isWanted).catch(({ message }) => message);
  await vi.runAllTimersAsync();
  return [await outcome, asked];
}

test("a read is repeated until the database has caught up, but not for ever", async () => {
  const refusal = new Error("Only a member can see this.");
  expect(await reading([2])).toEqual([2, 1]);
  expect(await reading([refusal, 1, 2])).toEqual([2, 3]);
  expect(await reading([refusal, refusal, refusal, 2])).toEqual([refusal.message, 3]);
  expect(await reading([1, 1, 1, 2])).toEqual([expect.stringContaining("not stored"), 3]);
  expect((await reading([1, 2], false))[1]).toBe(1);
});
