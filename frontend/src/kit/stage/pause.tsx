// Says why the server is not stepping the match.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { marked } from "../../session/marks";
import { list, t } from "../../words/say";
import type { LiveProps } from "../realtime/game";

export function Pause({ visit, match, picture }: LiveProps<unknown>): JSX.Element | null {
  const hold = useComputed(() => {
    const hold = picture.value?.hold;
    return hold?.kind === "resuming" ? hold.seconds : hold?.kind;
  }).value;
  // The room shows a pause that the player asked for.
  if (hold === undefined || visit.room.value?.match?.paused) return null;
  if (hold !== "waiting") {
    return (
      <section class="card dialog" aria-label={t("hold-region")}>
        <h2>{t("hold-resuming", { seconds: hold })}</h2>
      </section>
    );
  }
  const away = visit.room.value?.members
    .filter(({ seat, bot, connected }) => seat !== null && !bot && !connected)
    .map((member) => marked(member, visit.marks.value));
  // Just after such a pause, the picture still has its hold.
  if (!away?.length && match.forfeitAtMs === null) return null;
  return (
    <section class="card dialog" aria-label={t("hold-region")}>
      <h2>{away?.length ? t("hold-waiting", { names: list(away) }) : t("hold-waiting-anyone")}</h2>
      {match.forfeitAtMs !== null && <Forfeit atMs={match.forfeitAtMs} />}
    </section>
  );
}

function Forfeit({ atMs }: { atMs: number }): JSX.Element {
  const [nowMs, setNowMs] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNowMs(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((atMs - nowMs) / 1000));
  return <p class="muted">{t("hold-forfeit", { seconds })}</p>;
}
