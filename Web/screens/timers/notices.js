// The ways in which a timer reaches someone who is not looking at it.

import { frontDialog } from "../../ui/dialog.js";
import { create } from "../../ui/dom.js";

/** Shows a notification if the page is hidden and may. Returns what takes it away again.
 * @param {string} title @param {string} body @returns {() => void} */
export function notify(title, body) {
  if (!document.hidden || globalThis.Notification?.permission !== "granted") return () => {};
  // The service worker tags a push in the same way, so that an end that both tell of shows once.
  const tag = `${title}/${body}`;
  const options = { tag, body, icon: "/icons/192.png", requireInteraction: true };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => focus();
    return () => shown.close();
  } catch {
    // A phone shows only those of a service worker.
    const showing = navigator.serviceWorker.ready.then(async (worker) => {
      await worker.showNotification(title, options);
      return worker.getNotifications({ tag });
    }).catch(() => []);
    return async () => (await showing).forEach((shown) => shown.close());
  }
}

/** Says what is ringing in the page's title, and to a screen reader. */
export class Headline {
  /** @type {HTMLElement | undefined} */
  #alert;
  /** The screen's own title, and what was made of it. */
  #title = { own: "", shown: "" };

  /** @param {string | undefined} message */
  show(message) {
    this.#showInTitle(message);
    if (message === this.#alert?.textContent) return;
    this.#alert?.remove();
    this.#alert = undefined;
    if (!message) return;
    this.#alert = create("div", { class: "spoken", role: "alert" });
    this.#alert.append(message);
    // Nothing behind a dialog is read out.
    (frontDialog() ?? document.body).append(this.#alert);
  }

  /** @param {string | undefined} message */
  #showInTitle(message) {
    const own = document.title === this.#title.shown ? this.#title.own : document.title;
    const wanted = message ? `⏰ ${message}` : own;
    if (document.title !== wanted) document.title = wanted;
    this.#title = { own, shown: document.title };
  }
}
