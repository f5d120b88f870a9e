// `@kickabout/kit`: what the page of any game may use.

export type { Picture, Point } from "../generated/protocol";
export type { ShownMatch } from "../session/match";
export { date, list, number, rich, richList, t } from "../words/say";
export { Bindings, isForGame } from "./controls/bindings";
export type { GamePage, GameViews } from "./game/page";
export type { LoadRules } from "./game/rules";
export type { Play } from "./sound/play";
export { keysReturned, takeKey } from "./ui/focus";
export { minutesAndSeconds } from "./ui/minutes";
export { isLively } from "./ui/motion";
export { seatClass, seatColour } from "./ui/seat-colour";
export { SeatName } from "./ui/seat-name";
export {
  TeamMark,
  type TeamShape,
  teamColour,
  teamCssColour,
  teamName,
  teamOutline,
  teamShape,
} from "./ui/team";
