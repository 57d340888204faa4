import { tell } from "./messages.js";
import { register } from "./register.js";
import { whenShown } from "./shown.js";
import { holdsUnsaved } from "./unsaved.js";

/** @import { ToPage } from "./messages.js" */

/** `current`: the page runs the worker's release. `replaced`: another release has taken over.
 * @typedef {{kind: "unregistered"} | {kind: "current", registration: ServiceWorkerRegistration}
 *   | {kind: "replaced"}} State */

/** Looks for new releases, and moves the page to one while it is hidden. Once every page is closed,
 * the browser does so by itself. */
export class Updates {
  #release;
  /** @type {State} */
  #state = { kind: "unregistered" };

  /** @param {string} release The page's own. */
  constructor(release) {
    this.#release = release;
  }

  start() {
    navigator.serviceWorker.onmessage = ({ data }) => this.#hear(data);
    const wake = () => document.hidden ? this.#advance() : this.#look();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    whenShown().then(() => this.#look());
  }

  /** Without a network this fails, and the next look makes up for it. */
  async #look() {
    const registration = await register().catch(() => undefined);
    if (!registration || this.#state.kind === "replaced") return;
    this.#state = { kind: "current", registration };
    const watch = () =>
      registration.installing?.addEventListener("statechange", () => this.#advance());
    registration.onupdatefound = watch;
    watch();
    this.#advance();
    // A worker with work to do holds up the one that is waiting to replace it.
    if (!registration.waiting) tell(registration.active, { kind: "repair" });
    if (registration.active) await registration.update().catch(() => {});
  }

  /** @param {ToPage} message */
  #hear(message) {
    if (message.kind !== "tookOver" || message.release === this.#release) return;
    this.#state = { kind: "replaced" };
    this.#advance();
  }

  /** Takes the next step to a new release, if this is a moment for it. */
  #advance() {
    if (!document.hidden || holdsUnsaved()) return;
    const state = this.#state;
    if (state.kind === "replaced") location.reload();
    if (state.kind === "current") tell(state.registration.waiting, { kind: "switch" });
  }
}
