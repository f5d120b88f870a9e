import type { GamePage } from "@kickabout/kit";
import { DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, DROP } from "./controls";

/** As between normal bots. */
const ROUND_SECONDS = 90;
const LARGE_ROUND_SECONDS = 150;

export default {
  title: "Bomber",
  blurb: "Blast through the crates and be the last one standing. Up to 64 can play.",
  realtime: true,
  bindings,
  Art,
  optionLabels: {
    rounds: "Rounds to win",
    arena: "Arena",
    teams: "Teams",
  },
  valueLabels: { teams: { 0: "none" } },
  get howToPlay(): string[] {
    return [
      `Walk with ${bindings.nameAllKeys(UP, LEFT, DOWN, RIGHT)}, and drop a bomb with ${bindings.nameAllKeys(DROP)}. On a phone, use the pad and the bomb button.`,
      "A bomb bursts in a cross and sets off others. Hide round a corner.",
      "Crates hold extra bombs, longer flames and more speed.",
      "The last one alive, or the last team, wins the round. Flames hurt team-mates too.",
      "After two minutes the walls close in. At the very end they spare whoever has stood longest on their tile.",
      "The classic arena seats 8, the medium one 16 and the large one 64.",
    ];
  },
  typicalSeconds({ rounds, arena, teams }, seats): number {
    // The more who share the rounds, the longer until one has won enough.
    const played = 1 + (Number(rounds) - 1) * Math.sqrt(Number(teams) || seats);
    return played * (arena === "large" ? LARGE_ROUND_SECONDS : ROUND_SECONDS);
  },
  quickBots: 3,
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
