import type { ClubState, RoomState } from "../../generated/protocol";
import type { Visit } from "../../session/visit";

export interface ClubProps {
  visit: Visit;
  room: RoomState;
  club: ClubState;
}
