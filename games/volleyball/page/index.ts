import type { GamePage } from "@kickabout/kit";
import { Art } from "./art";

export default {
  title: "Volleyball",
  blurb: "Two blobs, one ball and a beach. Keep it off your sand.",
  realtime: true,
  Art,
  optionLabels: { points: "Points to win", win_by: "Win by", snapshot_rate: "Snapshots a second" },
  howToPlay: [
    "Move with ← → or A and D. Jump with ↑, W or space, and hold it to go higher.",
    "On a phone, use one thumb to move and one to jump.",
    "Land the ball on the other side. You get three touches.",
  ],
  usual: true,
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
