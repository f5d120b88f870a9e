// All that a club's sheet shows, fetched when it is first opened.

import "./club.css";

export { MakeClub } from "./make";
export { Members } from "./members";
export { PastEvents } from "./past-events";
export { Settings } from "./settings";
export { Standings } from "./standings";
