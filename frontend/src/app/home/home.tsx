import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { OpenRooms } from "../../generated/protocol";
import { botLevel, LEVELS } from "../../session/bot-level";
import { notify } from "../../session/notice";
import { remember } from "../../session/saved";
import { gameIds, gamePage } from "../../shell/games";
import { roomIn } from "../../shell/invitation";
import { go, makeRoom, quickPlay, roomPath } from "../../shell/navigation";
import { ClubList } from "./clubs";
import { useListing } from "./listing";
import { OpenRoomList } from "./open-rooms";
import { RecentMatches } from "./recent";
import { WayBack } from "./way-back";

export function Home(): JSX.Element {
  const listing = useListing();
  return (
    <main class="home">
      <header>
        <h1>
          <img src="/icon.svg" alt="" width={56} height={56} /> Kickabout
        </h1>
        <p class="muted">Send a link and play. No accounts, nothing to install.</p>
      </header>
      <WayBack />
      <ClubList />
      <BotLevel />
      <div class="game-list">
        {gameIds.map((game) => (
          <GameChoice key={game} game={game} listing={listing} />
        ))}
      </div>
      <JoinByCode />
      {listing?.quick_play && <OpenRoomList rooms={listing.rooms} />}
      <RecentMatches />
      <footer class="row">
        <a href="/link">Use another device</a>
        <a href="/lab">The lab: see how online games hide lag</a>
      </footer>
    </main>
  );
}

interface ChoiceProps {
  game: string;
  /** Null until the server has answered. */
  listing: OpenRooms | null;
}

function GameChoice({ game, listing }: ChoiceProps): JSX.Element {
  const { title, blurb, Art } = gamePage(game);
  return (
    <section class="card game-card" aria-label={title}>
      <Art />
      <div class="stack">
        <h2>{title}</h2>
        <p class="muted">{blurb}</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => go(`/play/${game}`)}>
            Play a bot
          </button>
          <button type="button" onClick={() => makeRoom(game)}>
            Make a room
          </button>
          <QuickPlayButton game={game} listing={listing} />
        </div>
      </div>
    </section>
  );
}

function QuickPlayButton({ game, listing }: ChoiceProps): JSX.Element | null {
  if (listing?.quick_play === false) return null;
  const awaited = listing?.rooms.some((room) => room.game === game && room.free_seats > 0);
  return (
    <button
      type="button"
      class="quick"
      // It keeps its place meanwhile, so that the answer moves nothing.
      style={listing ? undefined : { visibility: "hidden" }}
      onClick={() => quickPlay(game)}
    >
      Quick play{" "}
      <small class={awaited ? "awaiting" : "muted"}>
        {awaited ? "someone is here" : "with a stranger"}
      </small>
    </button>
  );
}

function BotLevel(): JSX.Element {
  return (
    <div class="row bot-level">
      <label for="bot-level">Bot level</label>
      <select id="bot-level" onChange={(event) => remember("bot_level", event.currentTarget.value)}>
        {LEVELS.map((level) => (
          <option key={level} selected={level === botLevel()}>
            {level}
          </option>
        ))}
      </select>
    </div>
  );
}

function JoinByCode(): JSX.Element {
  const typed = useSignal("");
  const join = (event: Event): void => {
    event.preventDefault();
    const code = roomIn(typed.value);
    if (code) go(roomPath(code));
    else notify("Enter the room’s link, or its code of six letters and digits.");
  };
  return (
    <form class="join" onSubmit={join}>
      <label for="room-code">Have a room code?</label>
      <input
        id="room-code"
        type="text"
        placeholder="Code"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit">Join</button>
    </form>
  );
}
