import { type GamePage, seatColour } from "@kickabout/kit";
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
  title: "Demo realtime",
  blurb: "Barge your rival off the ice before it melts.",
  realtime: true,
  bindings,
  Art,
  optionLabels: { points: "Points to win" },
  howToPlay: ["Slide with the arrows, and dash with Space.", "Whoever falls in gives up a point."],
  load: async (loadRules) => (await import("./ring")).load(loadRules),
} satisfies GamePage;
