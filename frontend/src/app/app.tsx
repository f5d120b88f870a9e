import type { JSX } from "preact";
import { notice } from "../session/notice";
import { currentVisit, place } from "../shell/navigation";
import { Home } from "./home/home";
import { LazyPage } from "./lazy-page";
import { Connecting, Ended } from "./outside-room";
import { Room } from "./room/room";
import { RoomFace } from "./room-face";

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
  if (!visit) return <Outside />;
  if (visit.ended.value) return <Ended refusal={visit.ended.value} />;
  if (!visit.room.value || visit.settingUp.value) {
    return <Connecting failing={visit.status.value === "reconnecting"} />;
  }
  if (visit.face) return <RoomFace face={visit.face} visit={visit} room={visit.room.value} />;
  return <Room visit={visit} room={visit.room.value} />;
}

function Outside(): JSX.Element {
  const here = place.value;
  switch (here.kind) {
    case "home":
      return <Home />;
    case "lab":
      return <LazyPage key="lab" name="lab" open={openLab} />;
    case "admin":
      return <LazyPage key="admin" name="console" open={openAdmin} />;
    case "replay":
      return <LazyPage key={`replay/${here.id}`} name="replay" open={() => openReplay(here.id)} />;
    case "event":
      return <LazyPage key={`event/${here.id}`} name="event" open={() => openEvent(here.id)} />;
    case "link":
      return <LazyPage key={`link/${here.code}`} name="page" open={() => openDevices(here.code)} />;
  }
}

async function openLab(): Promise<JSX.Element> {
  const LabPage = await (await import("../lab/page")).load();
  return <LabPage />;
}

async function openAdmin(): Promise<JSX.Element> {
  const { AdminPage } = await import("../admin/page");
  return <AdminPage />;
}

async function openEvent(address: string): Promise<JSX.Element> {
  const { EventPage } = await import("../event-page/page");
  return <EventPage address={address} />;
}

async function openDevices(code: string): Promise<JSX.Element> {
  const { DevicesPage } = await import("../devices/page");
  return <DevicesPage code={code} />;
}

async function openReplay(id: string): Promise<JSX.Element> {
  const { ReplayPage } = await import("../replay/page");
  return <ReplayPage id={id} />;
}
