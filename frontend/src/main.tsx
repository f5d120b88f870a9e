import { render } from "preact";
import { App } from "./app/app";
import { followOnScreenKeyboard, leaveKeysToInputMethods } from "./app/room/typing";
import { installProbe } from "./session/probe";
import { reloadWhileWatched } from "./session/version";
import { guardAgainstDoublePresses } from "./shell/double-press";
import { learnGames } from "./shell/games";
import { keepAskedLanguage } from "./shell/language-switch";
import { passOnLostFocus } from "./shell/lost-focus";
import { currentVisit, followAddress, followHistory } from "./shell/navigation";
import { outlastTranslators } from "./shell/translators";
import { loadWords } from "./words/language";
import "./shell/base.css";
import "./app/home/home.css";
import "./app/room/room.css";
import "./app/room/dialog.css";
import "./app/room/panel.css";

installProbe(() => currentVisit.value?.link);
leaveKeysToInputMethods();
followOnScreenKeyboard();
guardAgainstDoublePresses();
reloadWhileWatched();
keepAskedLanguage();
window.addEventListener("popstate", followHistory);
window.addEventListener("pagehide", () => {
  currentVisit.value?.keepResult();
  currentVisit.value?.keepWayBack();
});

// Not awaited here, since an outside game's module waits for this one.
void loadWords("home")
  .then(learnGames)
  .then(() => {
    followAddress();
    const root = document.getElementById("app");
    if (!root) return;
    render(<App />, root);
    outlastTranslators(root);
    passOnLostFocus();
  });
