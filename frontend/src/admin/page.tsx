// The console's frame. The address's fragment names the view, so Back and reload work.

import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Confirm, dropQuestion } from "../shell/confirm";
import { PageHead } from "../shell/page-head";
import { Activity } from "./activity";
import { BanQuestion, dropBan } from "./acts";
import { signOut, token } from "./api";
import { Clubs } from "./clubs";
import { Compare } from "./compare";
import { Leaderboard } from "./leaderboard";
import { Log } from "./log";
import { MatchView } from "./match";
import { Matches } from "./matches";
import { Small } from "./parts";
import { PlayerView } from "./player";
import { Rooms } from "./rooms";
import { SignIn } from "./sign-in";
import "./admin.css";

const SECTIONS: { name: string; title: string; View: ComponentType }[] = [
  { name: "matches", title: "Matches", View: Matches },
  { name: "leaderboard", title: "Leaderboard", View: Leaderboard },
  { name: "activity", title: "Activity", View: Activity },
  { name: "rooms", title: "Live rooms", View: Rooms },
  { name: "clubs", title: "Clubs", View: Clubs },
  { name: "log", title: "Log", View: Log },
  { name: "netcode", title: "Netcode", View: Compare },
];

export function AdminPage(): JSX.Element {
  return token.value ? <Console /> : <SignIn />;
}

function Console(): JSX.Element {
  const fragment = useSignal(location.hash);
  useEffect(() => {
    const follow = (): void => {
      dropQuestion();
      dropBan();
      fragment.value = location.hash;
      scrollTo(0, 0);
    };
    window.addEventListener("hashchange", follow);
    fragment.value = location.hash;
    return () => {
      window.removeEventListener("hashchange", follow);
      dropQuestion();
      dropBan();
    };
  }, [fragment]);
  const [name, id] = fragment.value.slice(1).split("/");
  const section = SECTIONS.find((one) => one.name === name);
  const View = section?.View ?? Matches;
  return (
    <main class="admin">
      <PageHead title="Admin">
        <Small press={() => signOut()}>Sign out</Small>
      </PageHead>
      <nav aria-label="Console">
        {SECTIONS.map((one) => (
          <a key={one.name} href={`#${one.name}`} aria-current={one.View === View && "page"}>
            {one.title}
          </a>
        ))}
      </nav>
      {name === "match" && id ? (
        <MatchView escapedId={id} />
      ) : name === "player" && id ? (
        <PlayerView escapedId={id} />
      ) : (
        <View />
      )}
      <Confirm />
      <BanQuestion />
    </main>
  );
}
