import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { OpenRooms } from "../../generated/protocol";
import { at, LOGO, site } from "../../net/site";
import { botLevel, LEVELS, levelName } from "../../session/bot-level";
import { isKnown } from "../../session/identity";
import { notify } from "../../session/notice";
import { remember } from "../../session/saved";
import { Announcement, dismissed } from "../../shell/announcement";
import { gameIds, gamePage } from "../../shell/games";
import { roomIn } from "../../shell/invitation";
import { LanguageSwitch } from "../../shell/language-switch";
import { fetched, useLazy } from "../../shell/lazy";
import { go, makeRoom, quickPlay, roomPath } from "../../shell/navigation";
import { SignInLink } from "../../shell/sign-in-link";
import { rich, t } from "../../words/say";
import { ClubList } from "./clubs";
import { useListing } from "./listing";
import { OpenRoomList } from "./open-rooms";
import { WayBack } from "./way-back";

const LONG_NAME = 10;

export function Home(): JSX.Element {
  const listing = useListing();
  const recent = fetched(useLazy(isKnown() ? "recent" : null, () => import("./recent")));
  const announcement = listing?.announcement;
  return (
    <main class="home">
      <header>
        <h1 class={site.name.length > LONG_NAME ? "long" : undefined}>
          <img src={LOGO} alt="" width={56} height={56} /> <bdi>{site.name}</bdi>
        </h1>
        <Welcome />
        <LanguageSwitch />
      </header>
      {announcement && announcement !== dismissed.value && <Announcement text={announcement} />}
      <WayBack />
      <ClubList />
      <JoinByCode />
      <BotLevel />
      <div class="game-list">
        {gameIds.map((game) => (
          <GameChoice key={game} game={game} listing={listing} />
        ))}
      </div>
      {listing?.quick_play && <OpenRoomList rooms={listing.rooms} />}
      {recent && <recent.RecentMatches />}
      <footer class="row">
        {!site.user && <a href={at("/link")}>{t("home-other-device")}</a>}
        <a href={at("/lab")}>{t("home-lab")}</a>
      </footer>
    </main>
  );
}

function Welcome(): JSX.Element {
  if (site.user)
    return <p class="muted">{rich("home-signed-in", { name: <bdi>{site.user}</bdi> })}</p>;
  if (!site.offers_sign_in) return <p class="muted">{t("home-welcome")}</p>;
  return (
    <p class="muted">
      {t(site.guests_create ? "home-guests-create" : "home-guests-join")} <SignInLink />
    </p>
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
          <button type="button" class="primary" onClick={() => go(at(`/play/${game}`))}>
            {t("home-play-bot")}
          </button>
          <button type="button" onClick={() => makeRoom(game)}>
            {t("home-make-room")}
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
      {t("home-quick")}{" "}
      <small class={awaited ? "awaiting" : "muted"}>
        {awaited ? t("home-quick-awaited") : t("home-quick-stranger")}
      </small>
    </button>
  );
}

function BotLevel(): JSX.Element {
  return (
    <div class="row bot-level">
      <label for="bot-level">{t("home-bot-level")}</label>
      <select id="bot-level" onChange={(event) => remember("bot_level", event.currentTarget.value)}>
        {LEVELS.map((level) => (
          <option key={level} value={level} selected={level === botLevel()}>
            {levelName(level)}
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
    else notify(t("home-bad-code"));
  };
  return (
    <form class="join" onSubmit={join}>
      <label for="room-code">{t("home-have-code")}</label>
      <input
        id="room-code"
        dir="ltr"
        type="text"
        placeholder={t("home-code")}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit">{t("home-join")}</button>
    </form>
  );
}
