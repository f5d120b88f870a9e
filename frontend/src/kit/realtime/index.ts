// `@kickabout/kit/realtime`: the parts of a realtime game that need no browser, so tests can use them.

export { count, secondsLeft } from "./clock";
export type { HudProps, LiveProps, NamePlace, RealtimeGame, Scene, Size } from "./game";
export { Key } from "./input";
export { ACTION, DOWN, gamepadKeys, LEFT, type Move, RIGHT, UP } from "./moves";
export { yourSeat, yourTeam } from "./own-seats";
export { RecentFacts } from "./recent-facts";
export { usePart } from "./use-part";
