import { render } from "preact";
import { currentVisit, followAddress } from "./state/navigation";
import { installProbe } from "./state/probe";
import { App } from "./ui/app";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/lobby.css";
import "./styles/chat.css";
import "./styles/panel.css";
import "./styles/netcode.css";
import "./lab/door.css";

installProbe(() => currentVisit.value?.link);
window.addEventListener("popstate", followAddress);
followAddress();

const root = document.getElementById("app");
if (root) render(<App />, root);
