// The console's frame.

import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Role } from "../generated/api";
import { Confirm, dropQuestion } from "../shell/confirm";
import { PageHead } from "../shell/page-head";
import { Activity } from "./activity";
import { address, followFragment, linkBackTo } from "./address";
import { actor, hasToken, may, resume, signOut } from "./api";
import { BanQuestion, dropBan } from "./bans";
import { Clubs } from "./clubs";
import { Compare } from "./compare";
import { Insights } from "./insights";
import { Leaderboard } from "./leaderboard";
import { Log } from "./log";
import { MatchView } from "./match";
import { Matches } from "./matches";
import { Small } from "./parts";
import { PlayerView } from "./player";
import { Rooms } from "./rooms";
import { SignIn } from "./sign-in";
import { Tokens } from "./tokens";
import "./admin.css";

const SECTIONS: { name: string; title: string; View: ComponentType; role?: Role }[] = [
  { name: "matches", title: "Matches", View: Matches },
  { name: "leaderboard", title: "Leaderboard", View: Leaderboard },
  { name: "activity", title: "Activity", View: Activity },
  { name: "insights", title: "Insights", View: Insights },
  { name: "rooms", title: "Live rooms", View: Rooms },
  { name: "clubs", title: "Clubs", View: Clubs },
  { name: "log", title: "Log", View: Log },
  { name: "netcode", title: "Netcode", View: Compare },
  { name: "tokens", title: "Tokens", View: Tokens, role: "admin" },
];

export async function open(): Promise<JSX.Element> {
  await resume();
  return <AdminPage />;
}

function AdminPage(): JSX.Element {
  return actor.value ? <Console /> : <SignIn />;
}

function Console(): JSX.Element {
  useEffect(() => {
    const follow = (): void => {
      dropQuestion();
      dropBan();
      followFragment();
    };
    window.addEventListener("hashchange", follow);
    followFragment();
    return () => {
      window.removeEventListener("hashchange", follow);
      dropQuestion();
      dropBan();
    };
  }, []);
  const [name, id] = address.value.path.split("/");
  const allowed = SECTIONS.filter((one) => may(one.role ?? "viewer"));
  const section = allowed.find((one) => one.name === name);
  const View = section?.View ?? Matches;
  return (
    <main class="admin">
      <PageHead title="Admin">
        <small class="muted">
          <bdi>{actor.value?.name}</bdi> · {actor.value?.role}
        </small>
        {hasToken() && <Small press={() => signOut()}>Sign out</Small>}
      </PageHead>
      <nav aria-label="Console">
        {allowed.map((one) => (
          <a key={one.name} href={linkBackTo(one.name)} aria-current={one.View === View && "page"}>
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
