// Picks a game and a season, and shows its table or one of its players.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { marksAmong } from "../../session/marks";
import { gamePage } from "../../shell/games";
import { rich, t } from "../../words/say";
import { useAnswer } from "./answer";
import { Awaited } from "./awaited";
import { PlayerSeason } from "./player";
import type { ClubProps } from "./props";
import { useResultsVersion } from "./results-version";
import { clubRoute, type SeasonTable } from "./routes";
import { RatingTable } from "./table";

export function Standings(props: ClubProps): JSX.Element {
  const { visit, room, club } = props;
  const [game, setGame] = useState(room.game);
  const [pastSeason, setPastSeason] = useState<number | null>(null);
  const season = pastSeason ?? club.season;
  // The current one goes unnamed, since the server refuses a season that it has yet to store.
  const query = `?game=${encodeURIComponent(game)}${pastSeason ? `&season=${pastSeason}` : ""}`;
  const answer = useAnswer<SeasonTable>(clubRoute(room.room, `standings${query}`), {
    version: `${season} ${useResultsVersion(props)}`,
    isCurrent: (table) => table.season === season,
  });
  const table = answer.value;
  const marks = useMemo(() => marksAmong(table?.players ?? []), [table]);
  const [openedId, open] = useOpenedPlayer();
  const opened = table?.players.find(({ player }) => player === openedId);
  const offered = visit.welcome.value?.games.map((one) => one.game) ?? [];
  const games = new Set([...offered, ...(table?.games ?? []), game]);
  const seasons = Array.from({ length: club.season }, (_, age) => club.season - age);
  const show = (nextGame: string, nextSeason: number): void => {
    setGame(nextGame);
    setPastSeason(nextSeason < club.season ? nextSeason : null);
    open(null);
  };

  return (
    <>
      <div class="club-pickers">
        <select
          aria-label={t("lobby-game")}
          value={game}
          onChange={(event) => show(event.currentTarget.value, season)}
        >
          {[...games].map((id) => (
            <option key={id} value={id}>
              {gamePage(id).title}
            </option>
          ))}
        </select>
        <select
          aria-label={t("season-label")}
          value={season}
          onChange={(event) => show(game, Number(event.currentTarget.value))}
        >
          {seasons.map((number) => (
            <option key={number} value={number}>
              {t("lobby-season", { season: number })}
            </option>
          ))}
        </select>
      </div>
      {!table && <Awaited answer={answer} />}
      {table?.players.length === 0 && (
        <NothingRated game={game} table={table} pick={(other) => show(other, season)} />
      )}
      {table && opened && (
        <PlayerSeason
          of={opened}
          among={table.players}
          marks={marks}
          route={clubRoute(room.room, `standings/${opened.player}${query}`)}
          back={() => open(null)}
        />
      )}
      {table && table.players.length > 0 && !opened && (
        <>
          <RatingTable
            players={table.players}
            marks={marks}
            me={visit.me.value?.player}
            open={open}
          />
          <small class="muted">{rich("rated-key", { mark: <b>?</b> })}</small>
        </>
      )}
    </>
  );
}

/** On the way back, their row gets the focus again, which also scrolls to it. */
function useOpenedPlayer(): [string | null, (player: string | null) => void] {
  const [opened, open] = useState<string | null>(null);
  const before = useRef(opened);
  useLayoutEffect(() => {
    if (before.current && !opened)
      document.querySelector<HTMLElement>(`.ratings [data-player="${before.current}"]`)?.focus();
    before.current = opened;
  }, [opened]);
  return [opened, open];
}

interface NothingRatedProps {
  game: string;
  table: SeasonTable;
  pick(game: string): void;
}

function NothingRated({ game, table, pick }: NothingRatedProps): JSX.Element {
  return (
    <div class="club-empty">
      <h3>{t("rated-none", { game: gamePage(game).title, season: table.season })}</h3>
      <p class="muted">{t("rated-about")}</p>
      <div class="row">
        {table.games.map((other) => (
          <button key={other} type="button" class="small" onClick={() => pick(other)}>
            {t("rated-see", { game: gamePage(other).title })}
          </button>
        ))}
      </div>
    </div>
  );
}
