import jsQR from "jsqr";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";

const SCAN_PX = 240;

/** Reads the QR code as a camera would: from its pixels on the screen. */
async function scan({ page }: Player) {
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const pixels = await page.evaluate(
    async ({ bytes, size }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(size, size).getContext("2d");
      canvas.drawImage(image, 0, 0, size, size);
      return canvas.getImageData(0, 0, size, size).data;
    },
    { bytes: [...png], size: SCAN_PX },
  );
  return jsQR(Uint8ClampedArray.from(pixels), SCAN_PX, SCAN_PX)?.data;
}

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
