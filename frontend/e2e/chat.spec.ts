import type { Locator } from "@playwright/test";
import { duel, expect, test } from "./support/fixtures";

/** Whether `first` is drawn before `second` on one line, both being text inside `within`. */
function drawnInOrder(within: Locator, first: string, second: string) {
  return within.evaluate(
    (element, texts) => {
      const [a, b] = texts.map((text) => {
        const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        while (nodes.nextNode() && !nodes.currentNode.textContent.includes(text));
        const range = document.createRange();
        range.selectNodeContents(nodes.currentNode);
        return range.getBoundingClientRect();
      });
      return a.right <= b.left + 1;
    },
    [first, second],
  );
}

test("a name that runs from right to left cannot move or pose as the text around it", async ({
  newPlayer,
}) => {
  const [ada, bo] = [
    await newPlayer({ viewport: { width: 1000, height: 700 } }),
    await newPlayer(),
  ];
  await bo.join(await ada.makeRoom("Football"), "\u202e<i>שלום\u200f");
  await bo.say("\u202e12 עולם\u2067");
  await expect(ada.chatLines).toHaveText(["<i>שלום 12 עולם"]);
  expect(await drawnInOrder(ada.chatLines, "שלום", "עולם")).toBe(true);

  const unisolated = () =>
    ada.page.evaluate(() => {
      const holders = [...document.body.querySelectorAll("*")].filter(({ childNodes }) =>
        [...childNodes].some((node) => node instanceof Text && node.data.includes("שלום")),
      );
      return (
        holders.length > 1 &&
        holders.filter((one) => !one.closest("bdi")).map((one) => one.outerHTML)
      );
    });
  await ada.page.getByRole("button", { name: /^Remove/ }).click();
  expect(await unisolated()).toEqual([]);
  await ada.confirm("Cancel");
  await ada.button("Start").click();
  await expect(ada.page.getByRole("timer")).toBeVisible();
  await bo.resign();
  await expect(ada.result).toContainText("<i>שלום resigned");
  expect(await unisolated()).toEqual([]);
});

test("reactions show over a match, and a mute hides them and the chat until it is lifted", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const bubbles = ada.page.locator(".bubbles p");
  await ada.button("Start").click();
  await bo.button("React").click();
  await Promise.all([expect(bubbles).toHaveText(["😮 Bo"]), bo.button("Wow").click()]);

  await ada.button("Menu").click();
  await ada.button("Mute Bo").click();
  await ada.page.reload();
  await expect(ada.page.getByRole("timer")).toBeVisible();
  await bo.button("React").click();
  await bo.button("Nice").click();
  await expect(bo.chatLog).toContainText("😎");
  await ada.say("quiet");
  await expect(ada.chatLines).toHaveText(["Ada quiet"]);
  expect(await bubbles.count()).toBe(0);

  await ada.button("Menu").click();
  await expect(ada.seats).toContainText(/Bo.*muted/);
  await ada.button("Unmute Bo").click();
  await expect(ada.chatLines).toHaveText(["Bo 😮", "Bo 😎", "Ada quiet"]);
});

test("a digit reacts in mid-rally, but not in the chat", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.page.goto("/play/volleyball");
  await ada.until(({ me }) => me);
  await ada.page.keyboard.press("2");
  await expect(ada.chatLog).toContainText("😂");
  await ada.chatBox.press("1");
  await ada.chatBox.press("Enter");
  await expect(ada.chatLines).toHaveText([/😂$/, / 1$/]);
});

test("the Enter that ends a composition sends nothing", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.makeRoom("Cards");
  await ada.rename("Ada");
  const devtools = await ada.page.context().newCDPSession(ada.page);
  await ada.chatBox.focus();
  await devtools.send("Input.imeSetComposition", {
    text: "ni",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await ada.page.keyboard.press("Enter");
  await devtools.send("Input.insertText", { text: "你" });
  await ada.page.keyboard.press("Enter");
  await expect(ada.chatLines).toHaveText(["Ada 你"]);
});

test("an on-screen keyboard hides neither the chat's field nor its last line", async ({
  newPlayer,
}) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const ada = await newPlayer(phone);
  await ada.page.goto("/play/cards");
  await expect(ada.page.getByRole("timer")).toBeVisible();
  await ada.say("hello");
  const line = ada.chatLog.getByText("hello");

  // As on Android, where the page shrinks.
  await ada.page.setViewportSize({ width: 360, height: 280 });
  for (const part of [line, ada.chatBox]) await expect(part).toBeInViewport({ ratio: 1 });
  await ada.page.setViewportSize(phone.viewport);
  await ada.button("How to play").tap({ trial: true });

  // As on iOS, where it is covered.
  await ada.chatBox.focus();
  await ada.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 280 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  for (const part of [line, ada.chatBox]) {
    await expect(async () => {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= 280]).toEqual([true, true]);
    }).toPass();
  }
});
