// A person at a page.

import { expect, type Locator, type Page } from "@playwright/test";

export class Player {
  constructor(readonly page: Page) {}

  get chatBox() {
    return this.page.getByRole("textbox", { name: /chat/i });
  }

  get chatLog() {
    return this.page.getByRole("log");
  }

  /** What people said, without the notices. */
  get chatLines() {
    return this.chatLog.locator("p");
  }

  get notices() {
    return this.chatLog.getByRole("note");
  }

  get seats() {
    return this.page.getByRole("list", { name: "Players" });
  }

  /** What a spectator is told of their own place. */
  get place() {
    return this.page.getByRole("region", { name: "Your place" });
  }

  get result() {
    return this.page.getByRole("region", { name: "Result" });
  }

  get overlay() {
    return this.page.getByRole("region", { name: "Debug overlay" });
  }

  get overlayButton() {
    return this.page.getByRole("button", { name: /^Debug overlay/ });
  }

  flag(name: string) {
    return this.page.getByRole("switch", { name });
  }

  async openTab(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  list(name: string) {
    return this.page.getByRole("list", { name });
  }

  async tabTo(target: Locator) {
    await expect(target).toBeEnabled();
    const pressAndLook = async () => {
      await this.page.keyboard.press("Tab");
      return target.evaluate((element) => element === document.activeElement);
    };
    await expect.poll(pressAndLook, { intervals: [0] }).toBe(true);
  }

  async confirm(name: string) {
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  homeButton(title: string, name: string) {
    return this.page.getByRole("region", { name: title }).getByRole("button", { name });
  }

  async frame() {
    // As text, which costs Playwright far less than an object does.
    return JSON.parse(await this.page.evaluate("JSON.stringify(window.kickabout.frame())"));
  }

  stats() {
    return this.page.evaluate(() => window.kickabout.stats());
  }

  /** Returns the invite link. */
  async makeRoom(title = "Volleyball") {
    await this.page.goto("/");
    await this.homeButton(title, "Make a room").click();
    return this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  }

  async pickGame(title: string) {
    const picker = this.page.getByRole("radiogroup", { name: "Game" });
    await picker.getByRole("radio", { name: title }).click();
    await expect(this.page).toHaveTitle(new RegExp(`^${title}`));
  }

  async setOption(label: string, value: number) {
    await this.page.getByLabel(label).selectOption(String(value));
  }

  async join(link: string, name: string) {
    await this.page.goto(link);
    await this.rename(name);
  }

  async rename(name: string) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Save").click();
    await expect(this.page.getByLabel("Your name")).toBeHidden();
  }

  async say(text: string) {
    await this.chatBox.fill(text);
    await this.chatBox.press("Enter");
  }

  async playTo(points: number) {
    await this.page.getByLabel("Points to win").selectOption(String(points));
    await this.page.getByLabel("Win by").selectOption("1");
  }

  async resign() {
    await this.button("Menu").click();
    await this.button("Resign").click();
    await this.confirm("Resign");
  }

  /** Follows the result's link, which opens a tab of its own. */
  async openReplay() {
    const opened = this.page.context().waitForEvent("page");
    await this.result.getByRole("link", { name: "Watch the replay" }).click();
    return new Player(await opened);
  }

  async until(condition: (frame) => unknown) {
    const holds = async () => {
      const frame = await this.frame();
      return !!frame && !!condition(frame);
    };
    await expect.poll(holds, { intervals: [60], message: String(condition) }).toBe(true);
  }

  async untilLive() {
    await this.until(({ live }) => live);
  }

  async untilOn(transport: "udp" | "websocket") {
    await expect
      .poll(async () => (await this.stats()).transport, { intervals: [50] })
      .toBe(transport);
  }

  /** Shows that keys get through, by walking left and then right. */
  async walkBothWays() {
    for (const [key, direction] of [
      ["ArrowLeft", -1],
      ["ArrowRight", 1],
    ] as const) {
      await this.untilLive();
      let least = (await this.frame()).me.x * direction;
      await this.page.keyboard.down(key);
      // One who starts at a wall gets room to walk when the next serve puts them back.
      await this.until(({ me }) => {
        least = Math.min(least, me.x * direction);
        return me.x * direction - least > 20;
      });
      await this.page.keyboard.up(key);
    }
  }

  /** Jumps on the spot until the match is over: the server's own ball soon falls. */
  async jumpUntilResult() {
    // A key that goes down before the stage is there is never heard.
    await expect(this.page.locator(".stage canvas")).toBeVisible();
    await this.page.keyboard.down("Space");
    await expect(this.result.getByText(/^\d+ – \d+$/)).toBeVisible({ timeout: 120_000 });
    await this.page.keyboard.up("Space");
  }
}
