import type { JSX } from "preact";
import { LabDoor } from "../lab/door";
import { currentVisit, inLab } from "../state/navigation";
import { notice } from "../state/notice";
import { Connecting, Ended } from "./faces";
import { Home } from "./home";
import { Room } from "./room";

export function App(): JSX.Element {
  return (
    <>
      <Screen />
      <div class="notice" role="status">
        {notice.value && <p>{notice.value}</p>}
      </div>
    </>
  );
}

function Screen(): JSX.Element {
  const visit = currentVisit.value;
  if (!visit) return inLab.value ? <LabDoor /> : <Home />;
  if (visit.ended.value) return <Ended refusal={visit.ended.value} />;
  if (!visit.room.value) return <Connecting failing={visit.status.value === "reconnecting"} />;
  return <Room visit={visit} room={visit.room.value} />;
}
