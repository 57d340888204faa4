// Takes an open app to where a tapped notification leads.

import { goTo } from "../../ui/navigation.js";
import { showToast } from "../../ui/toast.js";
import { notifications as text } from "../../words/notifications.js";
import { addressOf } from "../shell/screens.js";
import { currentStore } from "../stores/menu.js";

/** @import { Session } from "../../session.js" */

/** Screens that are one piece of work, which leaving would break off. */
const AT_WORK = ["/add", "/edit-recipe", "/import"];
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=search], [readonly])";

/** A form, or something shown once. It covers the screen's toasts. */
const openForm = () => document.querySelector(".sheet.fitted[open]");

/** The list keeps its add bar, so there only a panel's fields count. */
function holdsTyping() {
  const scope = location.pathname === "/" ? "dialog[open]" : "body";
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(`${scope} :is(${TEXT_FIELDS})`)
  );
  return AT_WORK.includes(location.pathname) ||
    [...fields].some(({ value, defaultValue }) => value !== defaultValue);
}

/** Goes there, unless that would lose something. Then it offers to, once any form has been closed.
 * @param {Session} session @param {{path: string, title: string}} tapped */
export async function followTap(session, { path, title }) {
  const store = currentStore(session.view.rows);
  const here = location.pathname + location.search;
  if (path === here || (here === "/" && store && path === addressOf(store))) return;
  if (!openForm() && !holdsTyping()) return goTo(path);
  for (let form; (form = openForm());) {
    const closing = form;
    await new Promise((resolve) => closing.addEventListener("close", resolve, { once: true }));
  }
  showToast(title, { label: text.open, run: () => goTo(path) });
}
