import { isSpent, reducers } from "./features.js";
import { showJoin } from "./screens/join/screen.js";
import { ListScreen } from "./screens/list/screen.js";
import { waitingPage } from "./screens/status/status.js";
import { currentStore } from "./screens/stores/menu.js";
import { Session } from "./session.js";
import { startEngine } from "./sync/browser.js";
import { render } from "./ui/dom.js";
import { fitToKeyboard } from "./ui/viewport.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
fitToKeyboard();

if (location.pathname === "/join") {
  if (location.hash.length > 1) await showJoin(root);
  history.replaceState(null, "", "/");
}

const { engine, canStore } = await startEngine(reducers, isSpent);
const session = new Session(engine, canStore, draw);
const list = new ListScreen(session, root);
draw();

function draw() {
  const store = currentStore(session.view.rows);
  if (store) list.draw(store);
  else render(root, waitingPage(session.view.connection));
}
