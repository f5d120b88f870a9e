import type { RoomState } from "../../generated/protocol";
import type { Visit } from "../../session/visit";

export interface EventProps {
  visit: Visit;
  room: RoomState;
}
