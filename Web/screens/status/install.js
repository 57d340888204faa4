// Suggests adding the app to the Home Screen, where the browser has a way to.

import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { View } from "../../sync/engine.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @typedef {{kind: "none"} | {kind: "shareMenu"} | {kind: "prompt", prompt: () => unknown}} Way */

const text = words.install;

/** Only Safari has `standalone`, and a Mac has no touch screen. @type {Way} */
let way = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0
  ? { kind: "shareMenu" }
  : { kind: "none" };

/** Must be called before the first `await` of the page, or the browser's offer may be missed.
 * @param {() => void} onChange */
export function watchInstallOffers(onChange) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    way = { kind: "prompt", prompt: () => Reflect.get(event, "prompt").call(event) };
    onChange();
  });
  addEventListener("appinstalled", () => {
    way = { kind: "none" };
    onChange();
  });
}

/** An iOS Home Screen app starts with empty storage, so whatever is unsent would stay behind.
 * @param {View} view */
const hasUnsent = ({ waiting, parked }) => waiting > 0 || parked.length > 0;

/** @param {Session} session @param {Child} [dismiss] */
export function installAdvice(session, dismiss) {
  const offered = way;
  const { view } = session;
  if (offered.kind === "none" || hasUnsent(view) || view.connection.kind !== "online") return;
  const install = offered.kind === "prompt" && button({ label: text.confirm, look: "tinted" }, {
    onclick() {
      // A browser's offer can be taken up only once.
      way = { kind: "none" };
      offered.prompt();
      session.draw();
    },
  });
  const actions = (dismiss || install) && [dismiss, install];
  return notice({ tone: "advice", title: text.title, text: text[offered.kind], actions });
}

/** The advice, once on each device, at the start of a visit. It goes with the first change. */
export class InstallSuggestion {
  #made = new Preference("installSuggested", false);
  /** @type {"due" | "over"} */
  #stage = this.#made.value ? "over" : "due";

  /** @param {Session} session @param {"empty" | "planning" | "shopping"} activity */
  view(session, activity) {
    if (session.view.waiting > 0) this.#stage = "over";
    if (this.#stage === "over" || activity !== "planning") return;
    const onclick = () => {
      this.#stage = "over";
      session.draw();
    };
    const dismiss = button({ label: text.notNow, look: "plain" }, { onclick });
    const advice = installAdvice(session, dismiss);
    if (advice) this.#made.value = true;
    return advice;
  }
}
