import { isSpent, reducers } from "./features.js";
import { CodeMissing } from "./install/later.js";
import { markShown, whenShown } from "./install/shown.js";
import { afterJoining } from "./screens/join/detour.js";
import { Shell } from "./screens/shell/shell.js";
import { watchInstallOffers } from "./screens/status/install.js";
import { Session } from "./session.js";
import { startEngine } from "./sync/browser.js";
import { create } from "./ui/dom.js";
import { dropTrailingSlash } from "./ui/navigation.js";
import { redrawPanels } from "./ui/panel.js";
import { showToast } from "./ui/toast.js";
import { fitToKeyboard } from "./ui/viewport.js";
import { words } from "./words.js";

const root = create("div", { class: "screen" });
document.getElementById("app")?.append(root);
fitToKeyboard();
let redraw = () => {};
watchInstallOffers(() => redraw());
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof CodeMissing)) return;
  event.preventDefault();
  showToast(words.codeMissing);
});

dropTrailingSlash();
if (location.pathname === "/join") {
  markShown();
  if (location.hash.length > 1) await (await import("./screens/join/screen.js")).showJoin(root);
  history.replaceState(null, "", afterJoining.value);
}

const { engine, canStore } = await startEngine(reducers, isSpent);
const session = new Session(engine, canStore, draw);
const shell = new Shell(session, root);
redraw = draw;
shell.follow();

// Where the code is missing, so is the service worker, and with it any notification.
whenShown().then(() => import("./screens/notifications/device.js"))
  .then(({ keepNotified }) => keepNotified(session), () => {});
navigator.serviceWorker?.addEventListener("message", async ({ data }) => {
  if (data.kind !== "tapped") return;
  (await import("./screens/notifications/tap.js")).followTap(session, data);
});

function draw() {
  shell.draw();
  redrawPanels();
}
