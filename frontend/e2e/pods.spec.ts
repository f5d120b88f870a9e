import { duel, expect, needs } from "./support/fixtures";
import { test, untilAcquainted } from "./support/pods";

needs("KICKABOUT_TRAEFIK");
needs("KICKABOUT_TEST_POSTGRES");

const ON_UDP = 'kickabout_players{transport="udp"}';

const steps = (page) => page.getByRole("img", { name: /^Pitch/ }).locator(".football-line");

async function untilBothOnUdp(players, pods) {
  for (const player of players) await player.untilOn("udp");
  const counts = async () => (await Promise.all(pods.map((pod) => pod.metric(ON_UDP)))).sort();
  await expect.poll(counts).toEqual([0, 2]);
}

test("friends on different pods play each game, the realtime ones over UDP", async ({
  pods,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const both = [ada, bo];
  // The room is on the first. The second has Bo's socket and the hop that carries it there.
  await expect.poll(() => pods[1].metric("kickabout_connections")).toBe(2);
  expect(await pods[1].metric('kickabout_rooms{phase="lobby"}')).toBe(0);

  const plays = {
    Football: async () => {
      await ada.button("Step up").click();
      await bo.button("Step down").click();
      await expect(steps(ada.page)).toHaveCount(2);
    },
    Cards: async () => {
      await ada.page.getByRole("button", { name: /^Draw/ }).click();
      await ada.button("Pass").click();
      await bo.page.getByRole("button", { name: /^Draw/ }).click();
      await expect(bo.list("Your hand").getByRole("button")).toHaveCount(8);
    },
    Volleyball: async () => {
      await untilBothOnUdp(both, pods);
      await bo.walkBothWays();
    },
    Bomber: () => untilBothOnUdp(both, pods),
  };
  for (const [title, play] of Object.entries(plays)) {
    await ada.pickGame(title);
    await ada.button("Start").click();
    await play();
    await bo.resign();
    for (const player of both) await player.button("Lobby").click();
  }
  const games = async () => (await pods[1].matches()).map(({ game }) => game).sort();
  await expect.poll(games).toEqual(["bomber", "cards", "football", "volleyball"]);
});

test("replacing both pods in mid-match loses no match, action or chat line", async ({
  pods,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const both = [ada, bo];
  await ada.button("Start").click();
  const lines = [];
  for (const [turn, pod] of pods.entries()) {
    // Each goes with the room on it, and with a move and a line in its sockets.
    const [mover, name, step] = turn ? [bo, "Bo", "Step down"] : [ada, "Ada", "Step up"];
    await expect(mover.button(step)).toBeVisible();
    expect(await pod.metric('kickabout_rooms{phase="playing"}')).toBe(1);
    await mover.chatBox.fill(`as pod ${turn} goes`);
    pod.freeze();
    await mover.button(step).click();
    await mover.chatBox.press("Enter");
    await pod.stop();
    lines.push(`${name} as pod ${turn} goes`);
    for (const { page, chatLog } of both) {
      await expect(steps(page)).toHaveCount(turn + 1);
      await expect(chatLog.locator("p")).toHaveText(lines);
      await expect(page.getByRole("alert")).toBeHidden();
    }
    await pod.start();
    await untilAcquainted(pods);
  }
  await ada.button("Step up").click();
  await bo.button("Step down").click();
  await expect(steps(ada.page)).toHaveCount(4);
  await bo.resign();
  await expect
    .poll(() => pods[0].matches())
    .toMatchObject([{ game: "football", players: [{ won: true }, { won: false }] }]);
  for (const { chatLog } of both) await expect(chatLog.locator("p")).toHaveText(lines);
});

test("volleyball goes on over UDP from the pod that takes it over", async ({ pods, newPlayer }) => {
  const { ada, bo } = await duel(newPlayer);
  const both = [ada, bo];
  await ada.playTo(25);
  await ada.button("Start").click();
  for (const pod of pods) {
    await untilBothOnUdp(both, pods);
    // On a busy machine a page may be on the WebSocket for a moment.
    await expect.poll(() => pod.metric(ON_UDP)).toBe(2);
    await pod.stop();
    const other = pods.find((it) => it !== pod);
    await expect.poll(() => other.metric(ON_UDP)).toBe(2);
    await pod.start();
    await untilAcquainted(pods);
  }
  await bo.walkBothWays();
  await bo.resign();
  await expect.poll(() => pods[0].matches()).toMatchObject([{ game: "volleyball" }]);
});
