// Every game by touch, on a small phone held either way.

import { decode, encode } from "@msgpack/msgpack";
import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";

const STANDING_Y = 454;
const TILE = 64;
/** Too few turns for the bot to shed its seven cards, which would end the round or the match. */
const MOST_DRAWS = 5;
const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** Runs in the page. Names what does not lie whole inside the screen and inside what clips it. */
function findCutOff() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const screen = new DOMRect(0, 0, visualViewport.width, visualViewport.height);
  const holds = (outer, { left, top, right, bottom }) =>
    Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom) > -1;
  const isWhole = (part) => {
    const box = part.getBoundingClientRect();
    for (let round = part.parentElement; round; round = round.parentElement) {
      const clips = getComputedStyle(round).overflow !== "visible";
      if (clips && !holds(round.getBoundingClientRect(), box)) return false;
    }
    return holds(screen, box);
  };
  // A step's target is far larger than its mark, on purpose.
  const parts =
    "button:not(.football-steps *), input, canvas, .pitch, .cards-card, .player-tag, .dialog";
  const cut = [...document.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility() && !isWhole(part))
    .map((part) => part.outerHTML.slice(0, 100));
  return holds(screen, new DOMRect(0, 0, scrollWidth, scrollHeight)) ? cut : ["the page", ...cut];
}

const expectFit = ({ page }: Player) => expect.poll(() => page.evaluate(findCutOff)).toEqual([]);

/** Puts a thumb on each of the named buttons, and lifts the others. */
async function thumbsOf(player: Player) {
  const devtools = await player.page.context().newCDPSession(player.page);
  let down = 0;
  return async (...names: string[]) => {
    const boxes = await Promise.all(names.map((name) => player.button(name).boundingBox()));
    const touchPoints = boxes.map(({ x, y, width, height }, id) => {
      return { id, x: x + width / 2, y: y + height / 2 };
    });
    const type = names.length === 0 ? "touchEnd" : names.length > down ? "touchStart" : "touchMove";
    down = names.length;
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** The reactions fit, the open Menu leaves the pads free, and the result fits too. */
async function resignByTouch(player: Player) {
  await player.button("React").tap();
  await expectFit(player);
  await player.button("Oh no").tap();
  await player.button("Menu").tap();
  for (const button of await player.page.locator(".pad button").all()) {
    await button.tap({ trial: true });
  }
  await player.button("Resign").tap();
  await player.page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await expect(player.result).toBeVisible();
  await expectFit(player);
}

/** Draws and passes until the card drawn fits, or gives this deal up. */
async function drawsAFittingCard(player: Player) {
  const fitting = player.list("Your hand").getByRole("button", { disabled: false });
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    await player.page.getByRole("button", { name: /^Draw/, disabled: false }).tap();
    await expect(player.button("Pass")).toBeVisible();
    await expectFit(player);
    if ((await fitting.count()) > 0) return true;
    await player.button("Pass").tap();
  }
  return false;
}

/** Gives a way to show the page its latest view again, with a hand of any size. */
async function dealerOf(player: Player) {
  let resend: (hand: string[]) => void;
  await player.page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer().onMessage((data: Buffer) => {
      socket.send(data);
      const message = decode(data) as { view?: object };
      if (!message.view) return;
      resend = (hand) =>
        socket.send(Buffer.from(encode({ ...message, view: { ...message.view, hand } })));
    });
  });
  return async (count: number) => {
    resend(DECK.slice(0, count));
    await expect(player.list("Your hand").getByRole("button")).toHaveCount(count);
  };
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}, with nothing cut off`, () => {
    const phone = { viewport, hasTouch: true, isMobile: true };

    test("no page scrolls sideways, and playing and inviting need no scrolling", async ({
      newPlayer,
    }) => {
      const ada = await newPlayer(phone);
      const expectInSight = async (part: Locator) => {
        await expect(part).toBeInViewport({ ratio: 1 });
        const width = await ada.page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(viewport.width);
      };
      for (const [path, part] of [
        ["/", ada.button("Play a bot").first()],
        ["/lab", ada.page.getByRole("heading", { name: "The lab" })],
        ["/admin", ada.button("Sign in")],
      ] as const) {
        await ada.page.goto(path);
        await expectInSight(part);
      }
      // The bar at its widest: the longer transport's name, and the widest letters in the code.
      await ada.makeRoom("Cards");
      await expect(ada.page.getByText(/^WebSocket \d+ ms$/)).toBeVisible();
      await ada.page.locator(".code").evaluate(({ lastChild }) => (lastChild.data = "WWWWWW"));
      await expectInSight(ada.button("Invite"));
    });

    test("two thumbs play volleyball", async ({ newPlayer }) => {
      const ada = await newPlayer(phone);
      await ada.makeRoom();
      await ada.button("Add easy bot").tap();
      await ada.button("Start").tap();
      await ada.untilLive();
      await expect(ada.chatBox).toBeVisible();
      await expectFit(ada);

      const thumbs = await thumbsOf(ada);
      await thumbs("Move left", "Jump");
      await ada.until(({ me }) => me.x < 150 && me.y < STANDING_Y - 20);
      await thumbs("Move right", "Jump");
      await ada.until(({ me }) => me.x > 250 && me.y < STANDING_Y - 20);
      await thumbs();
      await expect(ada.page.locator(".pad .held")).toHaveCount(0);
      await ada.until(({ me }) => me.y === STANDING_Y);
      await resignByTouch(ada);
    });

    test("two thumbs play bomber", async ({ newPlayer }) => {
      const ada = await newPlayer(phone);
      await ada.page.goto("/play/bomber");
      await expect(ada.list("Rounds won").getByRole("listitem")).toHaveCount(4);
      await expectFit(ada);
      await ada.until(({ live, view }) => live && view.phase === "play");

      const { me, view } = await ada.frame();
      const across = me.x < (view.width * TILE) / 2 ? ["right", "left"] : ["left", "right"];
      const along = me.y < (view.height * TILE) / 2 ? "down" : "up";
      const thumbs = await thumbsOf(ada);
      for (const facing of [...across, along]) {
        await thumbs(`Move ${facing}`);
        await ada.until(({ view }) => view.walkers[0]?.facing === facing);
      }
      // A predicted walker would be off the tile before its bomb shows, so it first walks up to a crate.
      let last = await ada.frame();
      await ada.until((frame) => {
        if (frame.tick < last.tick + 15) return false;
        const still = frame.me.y === last.me.y;
        last = frame;
        return still;
      });
      await thumbs(`Move ${along}`, "Drop a bomb");
      await ada.until(({ me, view }) =>
        view.bombs.some(
          ({ x, y }) => me && x === Math.floor(me.x / TILE) && y === Math.floor(me.y / TILE),
        ),
      );
      await thumbs();
      await ada.until(({ view }) => !view.alive[0]);
      await expectFit(ada);
    });

    test("a finger plays cards", async ({ newPlayer }) => {
      let ada: Player;
      do {
        ada = await newPlayer(phone);
        await ada.page.goto("/play/cards");
      } while (!(await drawsAFittingCard(ada)));
      const hand = ada.list("Your hand").getByRole("button");
      const fitting = ada.list("Your hand").getByRole("button", { disabled: false });
      const name = await fitting.first().getAttribute("aria-label");
      await fitting.first().tap();
      if (name.startsWith("8")) {
        await expectFit(ada);
        await ada.page.getByRole("button", { name: /^Hearts/ }).tap();
      }
      await expect(hand.and(ada.button(name))).toHaveCount(0);
      await resignByTouch(ada);
    });

    test("a large hand of cards fits, in play and under the result", async ({ newPlayer }) => {
      const ada = await newPlayer({ ...phone, reducedMotion: "reduce" });
      const deal = await dealerOf(ada);
      const expectHandsToFit = async () => {
        for (const count of [13, 20, 30, 50]) {
          await deal(count);
          await expectFit(ada);
        }
      };
      await ada.page.goto("/play/cards");
      await expect(ada.page.getByRole("button", { name: /^Draw/, disabled: false })).toBeVisible();
      await expectHandsToFit();
      await ada.resign();
      await expect(ada.result).toContainText("resigned");
      await expectHandsToFit();
    });

    test("a finger plays football, and need not hit the point", async ({ newPlayer }) => {
      const ada = await newPlayer(phone);
      await ada.page.goto("/play/football");
      const steps = ada.page.getByRole("button", { name: /^Step / });
      const mine = ada.page.locator(".pitch .football-line.seat-0 path");
      await expect(steps).toHaveCount(8);
      await expectFit(ada);
      const box = await ada.button("Step right").boundingBox();
      await ada.page.touchscreen.tap(box.x + box.width / 2 + 30, box.y + box.height / 2 + 18);
      await expect(mine).toHaveAttribute("d", "M0,0L1,0");
      await steps.first().tap();
      await expect(mine).toHaveCount(2);
      await resignByTouch(ada);
    });
  });
}
