import { render } from "preact";
import { currentVisit, followAddress } from "./state/navigation";
import { installProbe } from "./state/probe";
import { App } from "./ui/app";
import { followOnScreenKeyboard, leaveKeysToInputMethods } from "./ui/typing";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/lobby.css";
import "./styles/chat.css";
import "./styles/reactions.css";
import "./styles/panel.css";
import "./styles/netcode.css";

installProbe(() => currentVisit.value?.link);
leaveKeysToInputMethods();
followOnScreenKeyboard();
window.addEventListener("popstate", followAddress);
window.addEventListener("pagehide", () => currentVisit.value?.keepResult());
followAddress();

const root = document.getElementById("app");
if (root) render(<App />, root);
