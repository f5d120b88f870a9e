import { type GamePage, seatColour, t } from "@kickabout/kit";
import type { JSX } from "preact";
import { bindings } from "./controls";

function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="160" height="90" fill="#14588c" />
      <circle cx="80" cy="50" r="56" fill="#8fcbe6" />
      <circle cx="80" cy="45" r="56" fill="#eef9ff" />
      <circle cx="70" cy="48" r="13" fill={seatColour(0)} />
      <circle cx="96" cy="40" r="13" fill={seatColour(1)} />
    </svg>
  );
}

export default {
  get title(): string {
    return t("demo-realtime-title");
  },
  get blurb(): string {
    return t("demo-realtime-blurb");
  },
  realtime: true,
  bindings,
  Art,
  get optionLabels(): Record<string, string> {
    return { points: t("demo-realtime-points") };
  },
  get howToPlay(): string[] {
    return [t("demo-realtime-how-keys"), t("demo-realtime-how-win")];
  },
  load: async (loadRules) => (await import("./ring")).load(loadRules),
} satisfies GamePage;
