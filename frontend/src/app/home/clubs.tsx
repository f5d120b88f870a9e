// The player's clubs, the last used first.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerGet } from "../../session/api";
import { isKnown } from "../../session/identity";
import { recall, remember } from "../../session/saved";
import { go, roomPath } from "../../shell/navigation";
import { t } from "../../words/say";
import "./clubs.css";

const FIRST_ROWS = 3;

interface Club {
  room: string;
  title: string;
}

export function ClubList(): JSX.Element | null {
  const clubs = useClubs();
  const [all, setAll] = useState(false);
  if (clubs.length === 0) return null;
  const isShared = (title: string): boolean => clubs.filter((it) => it.title === title).length > 1;
  return (
    <section class="card stack own-clubs">
      <header>
        <h2 id="own-clubs">{t("home-clubs")}</h2>
        {!all && clubs.length > FIRST_ROWS && (
          <button type="button" class="small" onClick={() => setAll(true)}>
            {t("home-all-clubs", { count: clubs.length })}
          </button>
        )}
      </header>
      <ul aria-labelledby="own-clubs">
        {(all ? clubs : clubs.slice(0, FIRST_ROWS)).map(({ room, title }) => (
          <li key={room}>
            <button type="button" title={title} onClick={() => go(roomPath(room))}>
              <bdi>{title}</bdi> {isShared(title) && <small class="muted">{room}</small>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Starts from the last answer, so that the next seldom moves the games from under a finger. */
function useClubs(): Club[] {
  const [clubs, setClubs] = useState(lastAnswer);
  useEffect(() => {
    if (!isKnown()) return;
    playerGet<{ clubs: Club[] }>("/api/me/clubs").then(
      (answer) => {
        remember("clubs", JSON.stringify(answer.clubs));
        setClubs(answer.clubs);
      },
      () => {},
    );
  }, []);
  return clubs;
}

function lastAnswer(): Club[] {
  try {
    return JSON.parse(recall("clubs") ?? "").filter((club: Club) => club.room && club.title);
  } catch {
    return [];
  }
}
