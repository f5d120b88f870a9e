// The example programs, in a real room and in `kickabout spar`.

import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, needs, test } from "./support/fixtures";
import { BINARY } from "./support/server";

needs("KICKABOUT_TEST_PYTHONPATH");
const env = { ...process.env, PYTHONPATH: process.env.KICKABOUT_TEST_PYTHONPATH };
const example = (file) =>
  fileURLToPath(new URL(`../../examples/programs/${file}`, import.meta.url));
const PYTHON = ["python3", example("volleyball.py")];
const NODE = [process.execPath, example("futsal.js")];

async function spar(flags: string, program: string[]) {
  const args = ["spar", "--json", ...flags.split(" "), "--", ...program];
  return JSON.parse((await promisify(execFile)(BINARY, args, { env })).stdout);
}

for (const [title, program, flags, option] of [
  ["Volleyball", PYTHON, "--game volleyball --options points=2,win_by=1", ["Points to win", 1]],
  ["Futsal", NODE, "--game futsal --options team_size=1,goals=1", ["Players a side", 1]],
] as const) {
  test(`the ${title} program is short, and holds its own against an easy bot offline`, async () => {
    expect(readFileSync(program[1], "utf8").split("\n").length).toBeLessThan(60);
    const { won, lost } = await spar(`${flags} --level easy --matches 6`, program);
    expect(won + lost).toBe(6);
    expect(won).toBeGreaterThanOrEqual(2);
  });

  test(`the ${title} program plays a person, who gets no place on the leaderboard by it`, async ({
    newPlayer,
    server,
  }) => {
    const ada = await newPlayer();
    const link = await ada.makeRoom(title);
    await ada.setOption(...option);
    const child = spawn(program[0], [program[1], link], { env, stdio: "ignore" });
    try {
      await expect(ada.page.getByText("program", { exact: true })).toBeVisible();
      await ada.button("Start").click();
      await ada.untilLive();
      // Volleyball's program waits where it starts until the ball comes.
      await ada.page.keyboard.down("Space");
      const start = (await ada.frame()).others[0];
      await ada.page.keyboard.down("ArrowRight");
      await ada.until(({ others }) => others[0].x !== start.x);
      await ada.page.keyboard.up("Space");
      child.kill();
      await ada.resign();
    } finally {
      child.kill();
    }
    await expect
      .poll(() => server.matches())
      .toMatchObject([{ players: [{ program: false }, { program: true, bot: false }] }]);
    expect((await server.admin("matches?bots=true")).matches).toHaveLength(1);
    expect((await server.admin("leaderboard")).players).toEqual([]);
  });
}

test("spar plays turn games, and says what is wrong with a program that does not play", async () => {
  const { won, drawn, lost } = await spar("--game banter --players 5 --matches 2", NODE);
  expect(won + drawn + lost).toBe(2);
  await expect(spar("--game cards", [process.execPath, "-e", ""])).rejects.toThrow(
    "the program ended before it connected",
  );
});
