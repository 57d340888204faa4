import { isSpent, reducers } from "./features.js";
import { HouseholdScreen } from "./screens/household/screen.js";
import { showJoin } from "./screens/join/screen.js";
import { ListScreen } from "./screens/list/screen.js";
import { watchInstallOffers } from "./screens/status/install.js";
import { waitingPage } from "./screens/status/status.js";
import { currentStore } from "./screens/stores/menu.js";
import { Session } from "./session.js";
import { startEngine } from "./sync/browser.js";
import { closeDialogs } from "./ui/dialog.js";
import { render } from "./ui/dom.js";
import { redrawPanels } from "./ui/panel.js";
import { fitToKeyboard } from "./ui/viewport.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
fitToKeyboard();
let redraw = () => {};
watchInstallOffers(() => redraw());

if (location.pathname === "/join") {
  if (location.hash.length > 1) await showJoin(root);
  history.replaceState(null, "", "/");
}

const { engine, canStore } = await startEngine(reducers, isSpent);
const session = new Session(engine, canStore, draw);
const list = new ListScreen(session, root);
/** Lasts for one visit, so that it never shows devices from an earlier one.
 * @type {HouseholdScreen | undefined} */
let household;
redraw = draw;
addEventListener("popstate", () => {
  closeDialogs();
  household = undefined;
  draw();
});
draw();

function draw() {
  const store = currentStore(session.view.rows);
  if (!store) render(root, waitingPage(session));
  else if (location.pathname !== "/household") list.draw(store);
  else (household ??= new HouseholdScreen(session, root)).draw();
  redrawPanels();
}
