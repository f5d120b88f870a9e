// What a room needs only once there is somebody to play with.

export { FlipNotice } from "./flips";
export { PanelButton } from "./panel";
export { mayPause, PauseButton, Paused } from "./pause";
