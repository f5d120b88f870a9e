import { afterEach, beforeEach, expect, test, vi } from "vitest";

let storage: Record<string, string> | "blocked";
/** The token in the cookie. */
let jar: string | undefined;
let server: "up" | "down";
let cookiesAsked = 0;

/** A page of its own, in the same browser. */
async function openTab() {
  vi.resetModules();
  const { Greeting, become, isKnown } = await import("./identity");
  /** Says HELLO, and gives what hears the answer. A new player's token is `fresh`. */
  const hello = (fresh = "fresh") => {
    const greeting = new Greeting();
    const token = greeting.hello.token ?? jar ?? fresh;
    return () => greeting.welcomed({ token, name: `${token}'s name` }).then(() => token);
  };
  const link = (token: string) => {
    jar = token;
    become(token, `${token}'s name`);
  };
  return { hello, connect: (fresh?: string) => hello(fresh)(), link, isKnown };
}

beforeEach(() => {
  [storage, jar, server, cookiesAsked] = [{}, undefined, "up", 0];
  const open = () => {
    if (storage === "blocked") throw new Error("Storage is turned off.");
    return storage;
  };
  vi.stubGlobal("localStorage", {
    getItem: (key) => open()[key] ?? null,
    setItem: (key, value) => (open()[key] = value),
  });
  vi.stubGlobal("document", {
    querySelector: () => null,
    get cookie() {
      return jar ? "other=1; kickabout_known=1" : "other=1";
    },
  });
  vi.stubGlobal("fetch", async (_, { headers }) => {
    cookiesAsked++;
    if (server === "down") throw new TypeError("Failed to fetch");
    jar = headers["X-Kickabout-Token"];
    return new Response(null, { status: 204 });
  });
});

afterEach(() => vi.unstubAllGlobals());

test("the cookie is asked for once a page, and brings back the token of cleared storage", async () => {
  const tab = await openTab();
  expect(tab.isKnown()).toBe(false);
  await tab.connect("ada");
  await tab.connect();
  expect(cookiesAsked).toBe(1);

  storage = {};
  const nextWeek = await openTab();
  expect(nextWeek.isKnown()).toBe(true);
  expect(await nextWeek.connect()).toBe("ada");
  expect([storage["kickabout.token"], cookiesAsked]).toEqual(["ada", 2]);
});

test("with neither storage nor a cookie, a page is still one player, and asks again", async () => {
  [storage, server] = ["blocked", "down"];
  const tab = await openTab();
  await tab.connect("ada");
  server = "up";
  expect(await tab.connect()).toBe("ada");
  expect(jar).toBe("ada");
  jar = undefined;
  expect(await tab.connect()).toBe("ada");
});

test.each([{}, "blocked"] as const)("with storage %j, a tab follows another's link", async (it) => {
  storage = it;
  const [tab, other] = [await openTab(), await openTab()];
  await tab.connect("old");
  other.link("ada");
  expect(await tab.connect()).toBe("ada");
  expect(jar).toBe("ada");
});

test("a WELCOME that crosses a link in another tab puts nothing back", async () => {
  storage = { "kickabout.token": "old" };
  const [tab, other] = [await openTab(), await openTab()];
  const welcome = tab.hello();
  other.link("ada");
  await welcome();
  expect(storage).toEqual({ "kickabout.token": "ada", "kickabout.name": "ada's name" });
  expect(jar).toBe("ada");
});
