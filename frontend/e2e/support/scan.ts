import jsQR from "jsqr";
import type { Player } from "./player";

const SCAN_PX = 240;

/** Reads the QR code as a camera would: from its pixels on the screen. */
export async function scan({ page }: Player) {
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
