import { duel, expect, test } from "@kickabout/e2e/fixtures";

const pitch = (player) => player.page.getByRole("img", { name: /^Pitch/ });
const lines = (player) => pitch(player).locator(".football-line");
const steps = (player) => player.page.getByRole("button", { name: /^Step / });
const step = (player, direction) => player.button(`Step ${direction}`).click();
const ballIs = (player, where) =>
  expect(pitch(player)).toHaveAccessibleName(`Pitch. The ball is ${where} the centre.`);

test("football is played to a goal, through a reload and watched, and then the game changes", async ({
  newPlayer,
  server,
}) => {
  const { ada, bo, link } = await duel(newPlayer, undefined, "Football");
  await ada.button("Start").click();
  await expect(steps(ada)).toHaveCount(8);
  const cy = await newPlayer();
  await cy.join(link, "Cy");

  // Each attacks upwards, so Bo's directions are the opposite of Ada's.
  await step(ada, "up right");
  await ballIs(bo, "1 down and 1 left from");
  await expect(steps(ada)).toHaveCount(0);
  await step(bo, "up");
  await step(ada, "left");
  await expect(ada.page.getByText("Step again", { exact: true })).toBeVisible();

  await ada.page.reload();
  await ballIs(ada, "at");
  await expect(lines(ada)).toHaveCount(3);
  await expect(steps(ada)).toHaveCount(6);
  await expect(ada.page.getByText("Step again", { exact: true })).toBeVisible();

  await step(ada, "up");
  await step(bo, "down");
  await step(ada, "up");
  await step(bo, "down");
  await ballIs(cy, "4 up from");
  await expect(lines(cy)).toHaveCount(7);
  await expect(steps(cy)).toHaveCount(0);
  await step(ada, "up right");
  await step(ada, "up left");
  for (const player of [ada, bo, cy]) {
    await expect(player.result).toContainText("1 – 0");
    await expect(player.page.getByText("Goal!", { exact: true })).toBeVisible();
  }
  await expect
    .poll(() => server.matches())
    .toMatchObject([
      { game: "football", reason: "finished", players: [{ won: true }, { won: false }] },
    ]);

  await ada.result.getByRole("button", { name: /lobby/i }).click();
  await ada.pickGame("Volleyball");
  await ada.button("Start").click();
  for (const player of [ada, bo, cy]) {
    await expect(player.page.getByRole("region", { name: "Score" })).toContainText("Ada");
  }
});

test("football is played against a bot by keyboard, but not from the chat box", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const mine = pitch(ada).locator(".football-line.seat-0");
  await ada.page.goto("/play/football");
  await expect(steps(ada)).toHaveCount(8);
  await ada.chatBox.pressSequentially("wax");
  await expect(ada.chatBox).toHaveValue("wax");
  await ada.chatBox.blur();

  await ada.page.keyboard.press("ArrowUp");
  await ada.page.keyboard.press("ArrowLeft");
  await expect(ada.button("Step up left")).toBeFocused();
  await ada.page.keyboard.press("Enter");
  await expect(mine.locator("path")).toHaveAttribute("d", "M0,0L-1,-1");

  // The bot's replies vary, so take whichever of these is open. Two steps cannot end the match.
  for (const [index, keys] of [
    { up: "w", "up right": "e", right: "d", left: "a" },
    { up: "Numpad8", "up left": "Numpad7", "up right": "Numpad9", right: "Numpad6" },
  ].entries()) {
    await expect(steps(ada).first()).toBeVisible();
    const open = await steps(ada).evaluateAll((all) => all.map((one) => one.ariaLabel));
    const [, key] = Object.entries(keys).find(([way]) => open.includes(`Step ${way}`));
    await ada.page.keyboard.press(key);
    await expect(mine).toHaveCount(index + 2);
  }
});

test("the keyboard alone plays football to a goal, and starts the rematch", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  await ada.tabTo(ada.button("Start"));
  await ada.page.keyboard.press("Enter");
  // Ada uses the letters, and Bo only what a screen reader leaves alone: Tab and Enter.
  for (let round = 0; round < 3; round++) {
    await expect(steps(ada).first()).toBeVisible();
    await ada.page.keyboard.press("w");
    await bo.tabTo(bo.button("Step down"));
    await bo.page.keyboard.press("Enter");
  }
  await expect(ada.result).toContainText("You win!");
  await expect(bo.result).toBeFocused();
  await ada.tabTo(ada.button("Rematch"));
  await ada.page.keyboard.press("Enter");
  await ballIs(bo, "at");
});
