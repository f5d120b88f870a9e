// What the page does by itself in an open room: it finds company, calls, and starts the match.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomState } from "../../generated/protocol";
import { play } from "../../kit/sound/play";
import { useTitleCall } from "../../kit/ui/title-call";
import { botLevel } from "../../session/bot-level";
import { seekIn, seeking } from "../../session/seeking";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { botMatch, contenders, mayMove, type QuickStep, quickStep } from "./quick-step";

const COUNTDOWN_SECONDS = 5;
const LOOK_EVERY_MS = 10_000;

export interface QuickStart {
  step: QuickStep | null;
  secondsLeft: number;
  cancel(): void;
  /** Ends the match against bots, and starts the next with no countdown. */
  switchNow(): void;
}

export function useQuickStart(visit: Visit, room: RoomState): QuickStart {
  const me = visit.me.value;
  const offered = !!visit.welcome.value?.quick_play;
  const met = offered && seeking.value?.room === room.room ? seeking.value.met : null;
  const step = me && met && quickStep(room, me, met);
  const people = contenders(room).map(({ player }) => player);
  const cancel = (): void => seekIn(room.room, people);

  // A rematch is the players' own choice.
  useLayoutEffect(() => {
    const players = room.match?.players.filter(({ bot }) => !bot).map(({ player }) => player);
    if (!met || !players) return;
    if (players.length > 1) seekIn(room.room, [...new Set([...met, ...players])]);
    if (document.hidden && me && players.includes(me.player)) play("yourTurn");
  }, [room.match?.id]);

  // Someone who leaves and comes back is new again.
  const members = met?.filter((one) => room.members.some(({ player }) => player === one));
  useLayoutEffect(() => {
    if (members?.length !== met?.length) seekIn(room.room, members);
  });

  // Two who were each left alone would otherwise wait for ever.
  const alone = mayMove(room, step ?? null);
  useLayoutEffect(() => {
    if (!alone) return;
    const timer = setInterval(() => visit.lookElsewhere(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [visit, alone]);

  const switching = useRef(false);
  const counting = step?.kind === "starting" && visit.status.value === "in_room";
  const secondsLeft = useCountdown(counting, switching.current ? 0 : COUNTDOWN_SECONDS, () => {
    visit.send(...(room.teams ? botMatch(room, botLevel()) : [{ type: "START" } as const]));
    // After a refusal the host has the Start button, and not a countdown that is stuck.
    visit.link.afterAnswers(() => visit.room.value?.match || cancel());
  });
  useLayoutEffect(() => {
    switching.current = false;
  }, [step?.kind]);
  const switchNow = (): void => {
    switching.current = visit.send({ type: "END_MATCH" });
  };

  useArrivalCall(offered && room.open && people.some((player) => player !== me?.player));
  return { step: step ?? null, secondsLeft, cancel, switchNow };
}

/** Every timer is set at the start, since a hidden tab may run a chain of them only once a minute. */
function useCountdown(running: boolean, seconds: number, done: () => void): number {
  const [passed, setPassed] = useState(0);
  const latest = useRef(done);
  latest.current = done;
  useLayoutEffect(() => {
    if (!running) return;
    const timers = Array.from({ length: seconds }, (_, second) =>
      setTimeout(() => setPassed(second), second * 1000),
    );
    timers.push(setTimeout(() => latest.current(), seconds * 1000));
    return () => {
      timers.forEach(clearTimeout);
      setPassed(0);
    };
  }, [running]);
  return Math.max(1, seconds - passed);
}

/** Chimes when one who was alone gets company, and calls with the tab's title until it is seen. */
function useArrivalCall(company: boolean): void {
  const before = useRef(company);
  const [unseen, setUnseen] = useState(false);
  useLayoutEffect(() => {
    const arrived = company && !before.current;
    before.current = company;
    setUnseen(arrived && document.hidden);
    if (!arrived) return;
    play("gain");
    const seen = (): void => setUnseen(false);
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, [company]);
  useTitleCall(unseen ? t("meet-call") : null);
}
