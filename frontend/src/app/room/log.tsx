// What was said in the room, and who came and went.

import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "../../generated/protocol";
import { Mark, Name } from "../../kit/ui/name";
import { interleaved } from "../../session/news";
import { recallInTab, rememberInTab } from "../../session/tab";
import type { Visit } from "../../session/visit";
import { rich, t } from "../../words/say";
import { isMuted } from "./mutes";

/** How far from the end of the log a reader still follows new lines. */
const FOLLOW_WITHIN_PX = 40;
/** The newest lines are at its foot, so nearly all of the log must show. */
const IN_SIGHT_SHARE = 0.9;

export function Log({ visit }: { visit: Visit }): JSX.Element {
  const said = visit.chat.value.filter(({ from }) => !isMuted(from));
  const lines = interleaved(said, visit.news.value);
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  const follow = (): void => {
    if (log.current && following.current) log.current.scrollTop = log.current.scrollHeight;
  };
  useLayoutEffect(follow);
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      <div
        ref={log}
        class="lines"
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("chat-log")}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
        }}
      >
        {lines.length === 0 && <p class="muted empty">{t("chat-empty")}</p>}
        {lines.map((line) =>
          "id" in line ? (
            <Said key={line.id} visit={visit} line={line} />
          ) : (
            <div key={line.key} class="news muted" role="note">
              {rich(`news-${line.kind}`, { name: <Name of={line} marks={visit.marks.value} /> })}
            </div>
          ),
        )}
      </div>
      <Unread
        log={log}
        room={visit.room.value?.room}
        lines={said.filter(({ from }) => from !== visit.me.value?.player)}
      />
    </>
  );
}

function Said({ visit, line }: { visit: Visit; line: ChatLine }): JSX.Element {
  const { from, name, text } = line;
  return (
    <p class={from === visit.me.value?.player ? "line mine" : "line"}>
      {/* Before the name, where nobody's name or words can stand. */}
      {from === visit.room.value?.host && (
        <span
          class="host-mark"
          data-text={t("member-host")}
          role="img"
          aria-label={t("chat-host")}
        />
      )}
      <bdi class="speaker">{name}</bdi>
      <Mark of={from} marks={visit.marks.value} /> <bdi class="text">{text}</bdi>
    </p>
  );
}

interface UnreadProps {
  log: RefObject<HTMLElement | null>;
  room: string | undefined;
  lines: ChatLine[];
}

/** Leads to the log while it is out of sight, as in a phone's lobby. */
function Unread({ log, room, lines }: UnreadProps): JSX.Element | null {
  const inSight = useSignal<boolean | null>(null);
  // Kept across a reload, such as that for another language.
  const readUpTo = useRef(Number(recallInTab("chat_read")?.split(`${room} `)[1] ?? -1));
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => {
        inSight.value = (changes.at(-1)?.intersectionRatio ?? 0) >= IN_SIGHT_SHARE;
      },
      { threshold: IN_SIGHT_SHARE },
    );
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  if (inSight.value === null) return null;
  const newest = lines.at(-1)?.id ?? -1;
  if (inSight.value && newest > readUpTo.current) {
    readUpTo.current = newest;
    rememberInTab("chat_read", `${room} ${newest}`);
  }
  const count = lines.filter(({ id }) => id > readUpTo.current).length;
  if (count === 0) return null;
  return (
    <button
      type="button"
      class="primary unread"
      onClick={() => log.current?.scrollIntoView({ block: "center" })}
    >
      {t("chat-unread", { count })}
    </button>
  );
}
