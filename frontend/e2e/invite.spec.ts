import { expect, test } from "./support/fixtures";
import { scan } from "./support/scan";

test("a friend who scans the QR code is in the room with no click", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer({ colorScheme: "dark" }), await newPlayer()];
  const link = await ada.makeRoom("Cards");
  await ada.rename("Ada");
  await ada.button("QR code").click();
  expect(await scan(ada)).toBe(link);

  await bo.page.goto(link);
  await expect(bo.seats).toContainText(/Ada.*you/);
});

test("on localhost, the share sheet gets the address that the server gave", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => {
    // A test's server listens on loopback alone, so it gives none. This comes before any module.
    const lan = '<meta name="kickabout-lan" content="http://192.168.1.5:9001">';
    const add = () => document.head.insertAdjacentHTML("beforeend", lan);
    document.addEventListener("readystatechange", add, { once: true });
    window.shared = [];
    navigator.share = async (data) => void window.shared.push(data);
  });
  const link = await ada.makeRoom("Cards");
  expect(link).toBe(`http://192.168.1.5:9001${new URL(ada.page.url()).pathname}`);
  await ada.button("Share").click();
  await ada.button("Invite").click();
  const invitation = { text: "Play Cards with me on Kickabout", url: link };
  expect(await ada.page.evaluate("shared")).toEqual([invitation, invitation]);
});
