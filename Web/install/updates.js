import { tell } from "./messages.js";
import { register } from "./register.js";
import { holdsUnsaved } from "./unsaved.js";

/** @import { ToPage } from "./messages.js" */

/** `current`: the page runs the worker's release. `replaced`: another release has taken over.
 * @typedef {{kind: "unregistered"} | {kind: "current", registration: ServiceWorkerRegistration}
 *   | {kind: "replaced"}} State */

/** Looks for new releases, and moves the page to one when nobody would notice. */
export class Updates {
  #release;
  /** @type {State} */
  #state = { kind: "unregistered" };
  /** A launch lasts until the first touch, or until it is known that no release was waiting.
   * @type {"launch" | "use"} */
  #phase = "launch";

  /** @param {string} release The page's own. */
  constructor(release) {
    this.#release = release;
  }

  start() {
    for (const type of ["pointerdown", "keydown", "click", "wheel"]) {
      addEventListener(type, () => this.#phase = "use", { capture: true, once: true });
    }
    navigator.serviceWorker.onmessage = ({ data }) => this.#hear(data);
    const wake = () => document.hidden ? this.#advance() : this.#look();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    this.#look();
  }

  /** Without a network this fails, and the next look makes up for it. */
  async #look() {
    const registration = await register().catch(() => undefined);
    if (!registration?.waiting) this.#phase = "use";
    if (!registration || this.#state.kind === "replaced") return;
    this.#state = { kind: "current", registration };
    const watch = () =>
      registration.installing?.addEventListener("statechange", () => this.#advance());
    registration.onupdatefound = watch;
    watch();
    this.#advance();
    tell(registration.active, { kind: "repair" });
    if (registration.active) await registration.update().catch(() => {});
  }

  /** @param {ToPage} message */
  #hear({ kind, release }) {
    if (kind !== "tookOver") return;
    if (release === this.#release) this.#phase = "use";
    else this.#state = { kind: "replaced" };
    this.#advance();
  }

  /** Takes the next step to a new release, if this is a moment for it. */
  #advance() {
    if (!(document.hidden || this.#phase === "launch") || holdsUnsaved()) return;
    const state = this.#state;
    if (state.kind === "replaced") location.reload();
    if (state.kind === "current") tell(state.registration.waiting, { kind: "switch" });
  }
}
