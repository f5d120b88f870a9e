import { type GamePage, seatColour, t } from "@kickabout/kit";
import type { JSX } from "preact";

function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 16 9" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="16" height="9" fill="#24407a" />
      {[..."..0...011.01011"].map((owner, place) => (
        <circle
          key={place}
          cx={2.4 + 2.8 * (place % 5)}
          cy={1.7 + 2.8 * Math.floor(place / 5)}
          r="1.15"
          fill={owner === "." ? "#16284f" : seatColour(Number(owner))}
        />
      ))}
    </svg>
  );
}

export default {
  get title(): string {
    return t("demo-turns-title");
  },
  get blurb(): string {
    return t("demo-turns-blurb");
  },
  realtime: false,
  Art,
  get optionLabels(): Record<string, string> {
    return { in_a_row: t("demo-turns-in-a-row") };
  },
  get howToPlay(): string[] {
    return [t("demo-turns-how-drop"), t("demo-turns-how-win")];
  },
  load: async () => (await import("./board")).views,
} satisfies GamePage;
