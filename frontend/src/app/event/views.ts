// All that a room shows of an event once it has begun. It is fetched when a format is picked.

import "./event.css";

export { AfterMatch, EventTab, Watching } from "./at-table";
export { Cues } from "./cues";
export { Hall } from "./hall";
