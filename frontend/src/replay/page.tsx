// A stored match, played again in the browser.

import { batch, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { marked, marksAmong } from "../session/marks";
import type { ShownMatch } from "../session/match";
import { holders } from "../session/people";
import { eventPath } from "../shell/event/link";
import { gamePage } from "../shell/games";
import { HomeButton, MessageScreen } from "../shell/message-screen";
import { PageHead } from "../shell/page-head";
import { endedAt } from "../shell/stored-match";
import { t } from "../words/say";
import { Controls } from "./controls";
import { type Opened, openReplay, type Problem } from "./open";
import { Playhead } from "./playhead";
import { Summary } from "./summary";
import "./replay.css";

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const [state, setState] = useState<Opened | Problem | null>(null);
  useEffect(() => {
    const opening = openReplay(id);
    opening.then(setState);
    return () => void opening.then((opened) => "replay" in opened && opened.replay.free());
  }, [id]);
  if (!state) return <MessageScreen title={t("replay-loading")} />;
  if ("replay" in state) return <ReplayScreen {...state} />;
  return (
    <MessageScreen title={state.title} text={state.text}>
      {state.passing && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("common-try-again")}
        </button>
      )}
      <HomeButton />
    </MessageScreen>
  );
}

function ReplayScreen({ stored, rulesVersion, result, replay, View }: Opened): JSX.Element {
  const { title, realtime } = gamePage(result.game);
  const head = useMemo(() => new Playhead(replay.steps(), realtime), []);
  const viewsDiffer = useMemo(() => replay.views_differ(), []);
  const marks = useMemo(() => marksAmong(holders(result.players)), []);
  // A winner is there to the end.
  const seat = useSignal(result.winners[0] ?? 0);
  const frame = useComputed((): unknown =>
    JSON.parse(replay.frame(head.position.value, seat.value)),
  );

  useLayoutEffect(() => run(head), [head]);

  const ended = head.ended.value;
  const match: ShownMatch = {
    id: result.match,
    game: result.game,
    rulesVersion,
    players: result.players,
    seat: null,
    running: !ended,
    forfeitAtMs: null,
    result: ended ? result : null,
  };
  const watchAs = (chosen: number): void =>
    batch(() => {
      seat.value = chosen;
      head.cut.value++;
    });
  return (
    <main class="replay">
      <PageHead title={t("replay-title", { game: title })}>
        <small class="muted">{endedAt(stored)}</small>
        {stored.event && (
          <a class="to-event" href={eventPath(stored.event)}>
            {t("replay-its-event")}
          </a>
        )}
      </PageHead>
      <View
        match={match}
        seat={seat.value}
        frame={frame}
        cut={head.cut.value}
        paused={!head.playing.value && !ended}
      />
      <Controls head={head}>
        {viewsDiffer && (
          <select
            class="whose"
            aria-label={t("replay-whose")}
            value={seat.value}
            onChange={({ currentTarget }) => watchAs(Number(currentTarget.value))}
          >
            {result.players.map((player, place) => (
              <option key={player.player} value={place}>
                {t("replay-as", { name: marked(player, marks) })}
              </option>
            ))}
          </select>
        )}
      </Controls>
      <Summary result={result} marks={marks} />
    </main>
  );
}

/** Moves `head` on with each frame, until the returned function is called. */
function run(head: Playhead): () => void {
  let lastMs: number | undefined;
  const tick = (nowMs: number): void => {
    request = requestAnimationFrame(tick);
    head.advance(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
