// The screens that stand in for a room.

import type { JSX } from "preact";
import type { Refusal } from "../generated/protocol";
import { HomeButton, MessageScreen } from "../shell/message-screen";
import { tryAgain } from "../shell/navigation";
import { SignInLink } from "../shell/sign-in-link";
import { hasWords, t } from "../words/say";

/** The causes and codes that another try would only meet again. */
const FINAL = [
  "unknown_room",
  "unknown_game",
  "room_closed",
  "banned",
  "club_deleted",
  "quick_play_off",
  "sign_in_to_create",
];

export function Ended({ refusal: { cause, code, message } }: { refusal: Refusal }): JSX.Element {
  const why = hasWords(`shut-out-${cause}`) ? cause : code;
  const title = hasWords(`shut-out-${why}`) ? t(`shut-out-${why}`) : t("outside-failed");
  const advice = hasWords(`shut-advice-${why}`) ? t(`shut-advice-${why}`) : message;
  return (
    <MessageScreen title={title} text={advice === `${title}.` ? undefined : advice}>
      {!FINAL.includes(why) && (
        <button type="button" class="primary" onClick={tryAgain}>
          {t(why === "replaced" ? "outside-play-here" : "common-try-again")}
        </button>
      )}
      {cause === "sign_in_to_create" && <SignInLink />}
      <HomeButton />
    </MessageScreen>
  );
}

export function Connecting({ failing }: { failing: boolean }): JSX.Element {
  if (!failing) return <MessageScreen title={t("outside-connecting")} />;
  return (
    <MessageScreen title={t("outside-unreachable")} text={t("outside-keeps-trying")}>
      <HomeButton />
    </MessageScreen>
  );
}
