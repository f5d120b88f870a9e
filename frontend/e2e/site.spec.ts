// In an operator's site: behind Traefik, under a sub-path, and with a sign-in.

import { createHash } from "node:crypto";
import { audit } from "./support/axe";
import { expect, needs } from "./support/fixtures";
import { LOOPBACK } from "./support/relay";
import { scan } from "./support/scan";
import { ADMIN_TOKEN } from "./support/server";
import { SESSION_COOKIE, signInService } from "./support/sign-in";
import { test } from "./support/traefik";

needs("KICKABOUT_TRAEFIK");

const USERS = {
  zoe: { name: "Zoë Müller", groups: "staff,chess" },
  vic: { name: "Vic", groups: "auditors" },
};
const FLAGS = {
  "--trusted-proxy": LOOPBACK,
  "--base-path": "/games",
  "--site-name": "Hill Street Club",
};

test.describe("with forward-auth", () => {
  test.use({
    serverFlags: {
      ...FLAGS,
      "--user-header": "Remote-User",
      "--name-header": "Remote-Name",
      "--groups-header": "Remote-Groups",
      "--role": "staff=moderator,auditors=viewer",
      "--who-creates": "signed-in",
    },
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    routeVariables: async ({}, use) => {
      const { address, close } = await signInService(USERS);
      await use({
        KICKABOUT_BASE_PATH: "/games",
        SIGN_IN_URL: address,
        SIGN_IN_COOKIE: SESSION_COOKIE,
      });
      close();
    },
  });

  test("one signs in, makes a room, plays a guest over UDP, and moderates", async ({
    traefik,
    newPlayer,
  }) => {
    const [zoe, guest] = [await newPlayer(), await newPlayer()];
    const follow = ({ page }, name) => page.getByRole("link", { name, exact: true }).click();
    await zoe.page.goto("/games");
    await expect(zoe.page).toHaveTitle("Hill Street Club");
    await zoe.homeButton("Volleyball", "Make a room").click();
    await expect(zoe.page.getByRole("heading")).toHaveText("Sign in to start a game");
    const keptToken = () => zoe.page.evaluate(() => localStorage["kickabout.token"]);
    const asGuest = await keptToken();
    await follow(zoe, "Sign in");
    await follow(zoe, "zoe");
    await expect(zoe.page.getByText("Signed in as Zoë Müller.")).toBeVisible();
    await zoe.homeButton("Volleyball", "Make a room").click();
    const link = await zoe.page.getByRole("textbox", { name: "Invite link" }).inputValue();
    expect(link).toMatch(new RegExp(`^${traefik.url}/games/r/\\w{6}$`));
    await expect(zoe.page).toHaveURL(link);
    await expect(zoe.page.getByLabel("Your name")).toBeHidden();

    await guest.join(link, "Bo");
    await expect(guest.seats).toContainText("Zoë Müller");
    await zoe.button("Start").click();
    for (const player of [zoe, guest]) await player.untilOn("udp");
    await guest.walkBothWays();
    await guest.resign();
    const replay = await zoe.openReplay();
    await expect(replay.page.locator("canvas")).toBeVisible();
    await expect(replay.page).toHaveURL(/\/games\/replay\//);
    const cookies = await guest.page.context().cookies();
    expect(cookies.map(({ path }) => path)).toEqual(["/games", "/games"]);
    expect(await keptToken()).toBe(asGuest);

    const desk = replay;
    await desk.page.goto("/games/admin#rooms");
    await expect(desk.page.getByText("zoe · moderator")).toBeVisible();
    await expect(desk.button("Erase")).toHaveCount(0);
    await desk.page.getByLabel("Message to everyone").fill("Last round");
    await desk.button("Announce").click();
    await expect(guest.page.getByRole("alert", { name: "Announcement" })).toContainText(
      "Last round",
    );
    await desk.page
      .getByRole("listitem")
      .filter({ hasText: "Bo" })
      .getByRole("button", { name: "Ban" })
      .click();
    await desk.confirm("Ban");
    await expect(guest.page.getByRole("heading", { name: "You are banned" })).toBeVisible();
    await follow(desk, "Log");
    await expect(desk.page.getByRole("row", { name: /zoe.*Banned a player.*Bo/ })).toBeVisible();

    // Signed out, the browser is nobody.
    await zoe.page.context().clearCookies({ name: SESSION_COOKIE });
    await zoe.page.goto(link);
    await expect(zoe.page.getByLabel("Your name")).toBeVisible();
  });

  test("the console leads to the sign-in, and so does a sign-in that has run out", async ({
    newPlayer,
    site,
  }) => {
    const vic = await newPlayer();
    const login = vic.page.getByRole("link", { name: "vic" });
    await vic.page.goto("/games/admin");
    await vic.page.getByRole("link", { name: "this site’s sign-in" }).click();
    await login.click();
    await expect(vic.page.getByText("vic · viewer")).toBeVisible();
    await vic.page.goto("/games/");
    await vic.page
      .context()
      .addCookies([{ name: SESSION_COOKIE, value: "old", domain: "localhost", path: "/" }]);
    // Chromium logs the requests that the proxy turns away.
    site.outage = /WebSocket connection|Content Security|-src[a-z-]* refused|Failed to fetch/;
    await vic.homeButton("Football", "Make a room").click();
    await expect(login).toBeVisible();
  });

  test("a forged user gets through on no route, and another site cannot act", async ({
    newPlayer,
  }) => {
    const { page } = await newPlayer();
    const forged = { "Remote-User": "zoe", "Remote-Name": "Forger", "Remote-Groups": "staff" };
    const me = (headers) => page.request.get("/games/api/admin/me", { headers });
    expect((await me(forged)).status()).toBe(401);
    expect(await (await page.request.get("/games/", { headers: forged })).text()).not.toContain(
      "Forger",
    );
    const asVic = await me({ ...forged, Cookie: `${SESSION_COOKIE}=vic` });
    expect(await asVic.json()).toEqual({ name: "vic", role: "viewer" });

    const announce = (Origin) =>
      page.request.post("/games/api/admin/announcements", {
        headers: { Origin, Cookie: `${SESSION_COOKIE}=zoe` },
        data: { text: "Hello" },
      });
    expect((await announce("https://elsewhere.example")).status()).toBe(403);
    expect((await announce(new URL(asVic.url()).origin)).status()).toBe(204);
  });
});

test.describe("with Basic auth, and a proxy that strips the path", () => {
  const password = `{SHA}${createHash("sha1").update("secret").digest("base64")}`;
  test.use({
    serverFlags: FLAGS,
    routeVariables: { KICKABOUT_BASE_PATH: "/games" },
    moreRoutes: {
      http: {
        middlewares: {
          basic: { basicAuth: { users: [`mo:${password}`] } },
          strip: { stripPrefix: { prefixes: ["/games"] } },
        },
        routers: {
          all: {
            rule: "PathPrefix(`/games`) && !Path(`/games/readyz`)",
            priority: 1000,
            middlewares: ["basic", "strip"],
            service: "kickabout",
            tls: {},
          },
        },
      },
    },
  });

  test("the console takes the token, and every link keeps the path", async ({
    traefik,
    newPlayer,
  }) => {
    const mo = await newPlayer({ httpCredentials: { username: "mo", password: "secret" } });
    const { page } = mo;
    await page.goto("/games/admin#tokens");
    await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
    await mo.button("Sign in").click();
    await page.getByLabel("Whose it is").fill("Vic");
    await mo.button("Make token").click();
    const token = await page.getByLabel("The token of Vic").inputValue();
    await audit(page, "tokens");
    await mo.button("Sign out").click();
    await page.getByLabel("Admin token").fill(token);
    await mo.button("Sign in").click();
    await expect(page.getByText("Vic · viewer")).toBeVisible();
    await page.getByRole("link", { name: "Live rooms" }).click();
    await expect(page.getByText("Nobody is banned.")).toBeVisible();
    await expect(mo.button("Announce")).toBeHidden();

    await page.getByRole("link", { name: "Back to the games" }).click();
    await mo.homeButton("Football", "Make a room").click();
    await mo.button("QR code").click();
    expect(await scan(mo)).toBe(page.url());
    await page.goto("/games/link");
    await mo.button("Show a code").click();
    await expect(page.getByText(`${traefik.url}/games/link`)).toBeVisible();
    await page.goto("/games/lab");
    await expect(page.locator("canvas").first()).toBeVisible();
  });
});

test("on the smallest phone a wide logo leaves the room's code whole", async ({ newPlayer }) => {
  const ada = await newPlayer({ viewport: { width: 320, height: 560 } });
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="100"/>';
  await ada.page.route("/icon.svg", (route) =>
    route.fulfill({ body, contentType: "image/svg+xml" }),
  );
  await ada.makeRoom("Football");
  await expect(ada.page.locator(".bar img")).toHaveJSProperty("naturalWidth", 600);
  const { isCut, logoWidth } = await ada.page.locator(".bar .code").evaluate((code) => ({
    isCut: code.scrollWidth > code.clientWidth,
    logoWidth: document.querySelector(".bar img").clientWidth,
  }));
  // The widest codes are cut even beside the narrowest logo.
  expect(isCut ? logoWidth : 0).toBeLessThanOrEqual(30);
});
