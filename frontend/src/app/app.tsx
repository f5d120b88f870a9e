import type { JSX } from "preact";
import { notice } from "../session/notice";
import { currentVisit, place } from "../shell/navigation";
import { loadWords } from "../words/language";
import { Home } from "./home/home";
import { LazyPage } from "./lazy-page";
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
  return <RoomFace visit={visit} />;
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
  // Unlike the player's screens, it reads some words as it loads.
  await loadWords("later");
  return (await import("../admin/page")).open();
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
