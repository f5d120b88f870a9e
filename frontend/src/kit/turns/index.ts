// `@kickabout/kit/turns`: what the page of a turn game builds on.

export { useMoveSound } from "./move-sound";
export { PlayerTag } from "./player-tag";
export { type BoardProps, turnGame } from "./turn-game";
