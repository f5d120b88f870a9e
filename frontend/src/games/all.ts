// One line registers a game. Export it under the id that the server uses.

export { cards } from "./cards";
export { volleyball } from "./volleyball";
export { football } from "./football";
