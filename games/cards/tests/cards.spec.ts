import { duel, expect, test } from "@kickabout/e2e/fixtures";
import type { Player } from "@kickabout/e2e/player";

// Cards that lie still can be clicked at once, which keeps a long deal quick.
const STILL = { reducedMotion: "reduce" } as const;

const table = (player: Player) => player.page.getByRole("region", { name: "Card table" });
const hand = (player: Player) => player.page.getByRole("list", { name: "Your hand" });
const news = (player: Player) => table(player).locator("[aria-live]");
const topCard = (player: Player) => player.page.getByRole("img", { name: /^Top card/ });
const cardNames = (player: Player) =>
  hand(player)
    .getByRole("button")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Waits until everyone has drawn `turn`, and gives who is to move, or nobody at the end. */
async function moverAt(turn: number, players: Player[]) {
  const choosing = await Promise.all(
    players.map(({ page }) =>
      page.evaluate(async (turn) => {
        const find = () => document.querySelector(`[data-turn="${turn}"] .cards-table`);
        while (!find()) await new Promise((resume) => setTimeout(resume, 5));
        return find().classList.contains("choosing");
      }, turn),
    ),
  );
  return players[choosing.indexOf(true)];
}

/**
 * Plays the first card that fits, or else draws, or else passes. A deal can take a hundred moves,
 * so this aims the mouse itself: a locator's click would wait several frames for each.
 */
async function clickAMove(player: Player) {
  const { x, y, name } = await player.page.evaluate(() => {
    const allowed = (part) => document.querySelector(`${part} button:not([aria-disabled="true"])`);
    const button = allowed(".cards-hand") ?? allowed(".cards-piles");
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, name: button.ariaLabel };
  });
  await player.page.mouse.click(x, y);
  if (name?.startsWith("8")) {
    await player.page.getByRole("button", { name: /^Hearts/ }).click();
  }
}

test("two play cards to the end, through a reload and before a spectator, then change game", async ({
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer, STILL, "Cards");
  await bo.page.emulateMedia(STILL);
  await ada.setOption("Points to win", 1);
  await ada.button("Start").click();
  const players = [ada, bo];

  // Nobody can shed seven cards in four moves, so the reload is always in mid-match.
  let turn = 0;
  while (turn < 4) await clickAMove(await moverAt(turn++, players));
  const mover = await moverAt(turn, players);
  const before = await cardNames(mover);
  expect(before.length).toBeGreaterThanOrEqual(5);
  await mover.page.reload();
  await expect.poll(() => cardNames(mover)).toEqual(before);

  const cy = await newPlayer(STILL);
  await cy.join(link, "Cy");
  await expect(table(cy)).toContainText("You are watching");
  await expect(table(cy)).toContainText(`${before.length} cards`);
  await expect(hand(cy)).toHaveCount(0);
  await expect(table(cy).getByRole("button", { disabled: false })).toHaveCount(0);

  for (let next = mover; next; next = await moverAt(++turn, players)) await clickAMove(next);

  for (const player of [ada, bo, cy]) {
    await expect(player.result.getByText(/^(0 – [1-9]\d*|[1-9]\d* – 0)$/)).toBeVisible();
  }
  await expect(topCard(cy)).toHaveAccessibleName(await topCard(ada).getAttribute("aria-label"));
  await expect(hand(cy)).toHaveCount(0);

  await ada.button("Lobby").click();
  await ada.pickGame("Volleyball");
  await ada.button("Start").click();
  await ada.untilLive();
  await expect(table(cy)).toHaveCount(0);
});

test("the keyboard alone draws, passes and plays a deal out, and is told what happens", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, STILL, "Cards");
  await bo.page.emulateMedia(STILL);
  await ada.setOption("Points to win", 1);
  await ada.tabTo(ada.button("Start"));
  await ada.page.keyboard.press("Enter");
  await moverAt(0, [ada, bo]);
  await expect(news(bo)).toContainText(/The top card is the \w+ of \w+/);

  // The stock is the last choice, so it is one step back from the first.
  await ada.page.keyboard.press("ArrowLeft");
  await expect(table(ada).getByRole("button", { name: /^Draw/ })).toBeFocused();
  await ada.page.keyboard.press("Enter");
  await expect(hand(ada).getByRole("button")).toHaveCount(8);
  await expect(news(ada)).toHaveText(/^You drew a card: the \w+ of \w+$/);
  await expect(news(bo)).toHaveText("Ada drew a card");
  await ada.page.keyboard.press("ArrowLeft");
  await expect(ada.button("Pass")).toBeFocused();
  await ada.page.keyboard.press("Enter");
  await expect(table(bo)).toContainText("Ada drew a card and passed");

  // Enter takes the first choice: a card that fits, or else the stock, or else Pass.
  for (let turn = 2; ; turn++) {
    const mover = await moverAt(turn, [ada, bo]);
    if (!mover) break;
    const { page } = mover;
    const name = await page.evaluate(() => document.activeElement.ariaLabel);
    await page.keyboard.press("Enter");
    if (name?.startsWith("8")) {
      await expect(page.getByRole("button", { name: /^Clubs/ })).toBeFocused();
      await page.keyboard.press("Enter");
    }
  }
  await expect(news(bo)).toContainText(/(You|Ada) .* and scored/);
  for (const player of [ada, bo]) await expect(player.result).toBeFocused();
  // Both asked for less motion.
  for (const { page } of [ada, bo]) expect(await page.locator(".confetti").count()).toBe(0);
});
