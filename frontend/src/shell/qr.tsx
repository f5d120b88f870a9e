import type { JSX } from "preact";
import { encode } from "uqr";
import { t } from "../words/say";

/** The blank margin that readers expect, in modules. */
const QUIET_ZONE = 4;

/** Dark on light in both themes, since not every camera reads the reverse. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("common-qr")}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
