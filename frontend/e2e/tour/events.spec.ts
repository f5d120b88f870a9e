import { expect, test } from "../support/fixtures";
import { PlayedEvent } from "../support/played-event";
import { tour } from "../support/tour";

test.use({ framesPerSecond: 5 });

const crowd = (count: number) =>
  Array.from({ length: count }, (_, place) => `${place + 10} Κωνσταντίνα Παπαδημητροπούλου`);

/** A visitor's page, and the steps to take on it. */
async function arrive({ visitor, said, press, see }) {
  const ada = await visitor();
  const { page } = ada;
  const part = (role: string, id: string, values = {}) =>
    page.getByRole(role, { name: said(id, values) }).first();
  const look = async (screen: string, sign) => {
    await expect(sign).toBeVisible();
    await see(ada, `event-${screen}`, sign);
  };
  const ask = async (button: string, title: string) => {
    await press(ada, button);
    await look(title, part("heading", title));
  };
  const answer = (id: string) =>
    page
      .getByRole("dialog")
      .last()
      .getByRole("button", { name: said(id) })
      .click();
  return { page, part, look, ask, answer, press: (id, values = {}) => press(ada, id, values) };
}

tour("a club of 64 plays a knockout and a round robin", async (guide) => {
  const event = await PlayedEvent.start(guide.server, crowd(63), { format: "arena" });
  await event.end();
  const { page, part, look, ask, answer, press } = await arrive(guide);
  const start = async (format: string) => {
    await press(`format-name-${format}`);
    await look(`format-${format}`, part("region", "format-choice"));
    await event.next(() => press("start-event", { format }));
    await expect(page.locator(".turn-board")).toBeVisible();
  };
  await page.goto(`/r/${event.room}`);
  await expect.poll(() => event.host.heard.ROOM.members.length).toBe(64);
  await event.host.ask({ type: "SET_HOST", player: event.host.heard.ROOM.members.at(-1).player });

  await press("lobby-make-club");
  await part("textbox", "club-title-field").fill("Пятничная лига любителей настольных игр");
  await look("make-club", part("button", "club-make-submit"));
  await press("club-make-submit");
  await press("lobby-club-standings");
  await look("no-ratings", part("heading", "rated-none"));
  await press("panel-close");

  await start("knockout");
  await event.play();
  await look("podium", part("list", "podium-title"));
  await look("bracket", part("group", "bracket-title"));
  await press("hall-to-lobby");

  await press("lobby-club-standings");
  await look("ratings", part("columnheader", "rated-rating"));
  await page.locator(".ratings [aria-current] button").click();
  await look("season", page.getByRole("figure"));
  await part("tab", "tab-events").click();
  await look("past", part("list", "past-title"));
  await part("tab", "tab-members").click();
  await look("members", part("tab", "tab-members"));
  await page.locator(".club-roll button").first().click();
  await look("promote", part("heading", "roll-promote-ask"));
  await answer("common-cancel");
  await part("tab", "tab-settings").click();
  await look("settings", part("region", "webhook-label"));
  await ask("club-delete", "club-delete-ask");
  await answer("common-cancel");
  await press("panel-close");

  await start("round_robin");
  await press("panel-menu");
  await look("menu", part("button", "entry-sit-out-after"));
  await ask("entry-sit-out-after", "entry-sit-out-ask");
  await answer("entry-sit-out");
  await expect(part("button", "entry-stay-in")).toBeVisible();
  await event.play(32);
  await look("result", part("list", "rated-changes"));
  await press("standings-title");
  // Until every result has come, a table that is listed may have finished.
  await expect(page.locator(".standings-table td:nth-child(3)", { hasText: "2" })).toHaveCount(32);
  await look("hall", part("region", "next-label"));
  await look("standings", part("group", "standings-title"));
  await look("cross-table", part("list", "cross-key"));
  await ask("hall-end", "hall-end-ask");
  await answer("common-cancel");
  await press("tables-watch-names");
  await look("watching", part("region", "hall-own-place"));

  await page.goto(event.path);
  await look("page", page.getByText(guide.said("record-running")));
  await look("matches", part("navigation", "record-pages"));
  await page.goto("/event/0");
  await look("unknown", part("heading", "record-trouble-unknown"));
});
