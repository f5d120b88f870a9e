// One line registers a game. Export it under the id that the server uses.

export { bomber } from "./bomber";
export { cards } from "./cards";
export { football } from "./football";
export { volleyball } from "./volleyball";
