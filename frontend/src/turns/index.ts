// What the page of a turn game builds on.

export { PlayerTag } from "./player-tag";
export { type BoardProps, turnGame } from "./shell";
