// The screens that stand in for a room.

import type { JSX } from "preact";
import type { ErrorCode, Refusal } from "../generated/protocol";
import { HomeButton, MessageScreen } from "../shell/message-screen";
import { tryAgain } from "../shell/navigation";

interface Explanation {
  title: string;
  text?: string;
  /** The label of a button that tries again. */
  retry?: string;
}

const EXPLANATIONS: Partial<Record<ErrorCode, Explanation>> = {
  unknown_room: {
    title: "No such room",
    text: "The code may be mistyped, or the room has closed. Ask for a new link, or make your own.",
  },
  unknown_game: { title: "No such game" },
  not_allowed: { title: "Quick play is turned off" },
  room_full: { title: "This room is full", retry: "Try again" },
  room_locked: {
    title: "This room is locked",
    text: "Ask the host to unlock it, then try again.",
    retry: "Try again",
  },
  replaced: {
    title: "You are playing in another tab",
    text: "Your place in this room moved there, or to a device that you have linked.",
    retry: "Play here instead",
  },
  removed: {
    title: "You were removed from the room",
    text: "You stay out until the host lets you back in. In a club, only an owner can.",
    retry: "Try again",
  },
  room_closed: { title: "This room was closed" },
  server_full: { title: "The server is busy", retry: "Try again" },
  too_many: { title: "Your network has reached a limit", retry: "Try again" },
  rate_limited: { title: "Too many tries, too quickly", retry: "Try again" },
  banned: { title: "You are banned from this server" },
};

const CLUB_DELETED: Explanation = {
  title: "This club has been deleted",
  text: "Its link no longer works, and its standings are gone.",
};

export function Ended({ refusal }: { refusal: Refusal }): JSX.Element {
  const known = refusal.cause === "club_deleted" ? CLUB_DELETED : EXPLANATIONS[refusal.code];
  const { title, text, retry }: Explanation = known ?? {
    title: "That did not work",
    retry: "Try again",
  };
  return (
    <MessageScreen title={title} text={text ?? refusal.message}>
      {retry && (
        <button type="button" class="primary" onClick={tryAgain}>
          {retry}
        </button>
      )}
      <HomeButton />
    </MessageScreen>
  );
}

export function Connecting({ failing }: { failing: boolean }): JSX.Element {
  if (!failing) return <MessageScreen title="Connecting…" />;
  return (
    <MessageScreen
      title="Cannot reach the server"
      text="It may be down, restarting or full. This page keeps trying, and will go on by itself."
    >
      <HomeButton />
    </MessageScreen>
  );
}
