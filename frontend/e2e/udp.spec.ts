import { duel, expect, test } from "./support/fixtures";
import { chooseRenderer } from "./support/renderer";

test("with UDP dropped from the start, a match is played on the WebSocket", async ({
  server,
  newPlayer,
}) => {
  server.relay.dropping = true;
  const { ada, bo } = await duel(newPlayer);
  await ada.playTo(1);
  await ada.button("Start").click();
  await bo.walkBothWays();
  expect((await bo.stats()).transport).toBe("websocket");
  await expect(bo.page.getByText(/^WebSocket \d+ ms$/)).toBeVisible();
  await ada.jumpUntilResult();
  expect(server.relay.dropped).toBeGreaterThan(0);
});

test("play leaves UDP when it is cut in mid-rally, and returns when it is restored", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  await ada.untilOn("udp");
  const hanging = (await ada.frame()).ball;
  await ada.page.keyboard.down("Space");
  await ada.until(({ ball }) => ball.y !== hanging.y);
  await ada.page.keyboard.up("Space");

  server.relay.dropping = true;
  await ada.untilOn("websocket");
  await ada.walkBothWays();
  server.relay.dropping = false;
  await ada.untilOn("udp");
  await ada.walkBothWays();

  await test.step("a cut that outlasts the channel", async () => {
    const newOffer = ada.page.waitForResponse(/\.wrtc/);
    server.relay.dropping = true;
    await newOffer;
    await ada.walkBothWays();
    expect((await ada.stats()).transport).toBe("websocket");
    server.relay.dropping = false;
    await ada.untilOn("udp");
    await ada.walkBothWays();
  });
});

test("the ping that is shown is that of the transport in use", async ({ server, newPlayer }) => {
  server.relay.delayMs = 60;
  const ada = await newPlayer();
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  await ada.untilOn("udp");
  await expect.poll(async () => (await ada.stats()).rtt_ms).toBeGreaterThan(110);
});

test("a browser with no WebRTC, WebGL or storage still plays", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await chooseRenderer(ada.page, "a 2D canvas");
  await ada.page.addInitScript(() => {
    delete window.RTCPeerConnection;
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is turned off.", "SecurityError");
      },
    });
  });
  await ada.page.goto("/");
  await ada.homeButton("Volleyball", "Play a bot").click();
  await ada.walkBothWays();
  expect((await ada.stats()).transport).toBe("websocket");
});
