// The player's own settings: sound, full screen and one game's keys.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { notify } from "../../session/notice";
import { t } from "../../words/say";
import { soundOn, toggleSound } from "../sound/mute";
import { play } from "../sound/play";
import { Switch } from "../ui/switch";
import type { Bindings } from "./bindings";
import { KeyList } from "./key-list";

const fullScreen = signal(!!document.fullscreenElement);
document.addEventListener("fullscreenchange", () => {
  fullScreen.value = !!document.fullscreenElement;
});

function toggleFullScreen(): void {
  const change = fullScreen.value
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => notify(t("settings-full-screen-refused")));
}

export function Settings({ bindings }: { bindings?: Bindings }): JSX.Element {
  const flipSound = (): void => {
    toggleSound();
    play("plop");
  };
  return (
    <>
      <Switch on={soundOn.value} flip={flipSound}>
        {t("settings-sound")}
      </Switch>
      {document.fullscreenEnabled && (
        <Switch on={fullScreen.value} flip={toggleFullScreen}>
          {t("settings-full-screen")}
        </Switch>
      )}
      {bindings && <KeyList bindings={bindings} />}
      <p class="muted">{t("settings-gamepad")}</p>
    </>
  );
}
