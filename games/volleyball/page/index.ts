import type { GamePage } from "@kickabout/kit";
import { LEFT, RIGHT } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, JUMP } from "./controls";

/** As between normal bots. */
const RALLY_SECONDS = 10;

export default {
  title: "Volleyball",
  blurb: "Two or four blobs, one ball and a beach. Keep it off your sand.",
  realtime: true,
  bindings,
  Art,
  optionLabels: {
    team_size: "Players a side",
    points: "Points to win",
    win_by: "Win by",
  },
  get howToPlay(): string[] {
    return [
      `Move with ${bindings.nameAllKeys(LEFT, RIGHT)}. Jump with ${bindings.nameAllKeys(JUMP)}, and hold it to go higher.`,
      "On a phone, use one thumb to move and one to jump.",
      "Land the ball on the other side. Your side gets three touches.",
    ];
  },
  // The loser takes about two rallies for each three of the winner's.
  typicalSeconds: ({ points }) => 3 + Number(points) * 1.7 * RALLY_SECONDS,
  usual: true,
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
