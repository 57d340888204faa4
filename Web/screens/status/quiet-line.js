import { create, h, render } from "../../ui/dom.js";
import { words } from "../../words.js";

/** @import { View } from "../../sync/engine.js" */

/** `since` and `syncedAt` are from when the server was last seen to keep up.
 * @typedef {{kind: "current"} | {kind: "behind", since: number, syncedAt: number | null}
 *   | {kind: "stalled"}} Pace */

/** Longer than any ordinary request, so that nothing flickers with a tap. */
const PATIENCE = 3000;
/** Twice the engine's interval between syncs. */
const OVERDUE = 60_000;

const text = words.status;

const troubles = {
  starting: "",
  online: "",
  offline: text.offline,
  signedOut: text.signedOut,
  refused: text.failing,
  storageFailed: text.failing,
};

/** Says what is waiting and how old the list is, and nothing while all is well. It keeps itself
 * current, so that the passing of time redraws nothing else. */
export class QuietLine {
  element = create("p", { class: "connection" });
  /** @type {Pace} */
  #pace = { kind: "current" };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {View} view */
  show(view) {
    const now = Date.now();
    this.#pace = paceAfter(this.#pace, view, now);
    const trouble = troubles[view.connection.kind];
    const speaks = trouble !== "" || this.#pace.kind === "stalled";
    const state = speaks ? text.state(trouble, view.waiting) : "";
    const age = speaks && view.syncedAt !== null && text.updated(now - view.syncedAt);
    // The age is outside the live region, or it would be read out every minute.
    render(this.element, h("span", { role: "status" }, state), state && age && " · ", age);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.show(view), this.#pace.kind === "behind" ? 500 : PATIENCE);
  }
}

/** @param {Pace} pace @param {View} view @param {number} now @returns {Pace} */
function paceAfter(pace, { waiting, syncedAt }, now) {
  if (waiting === 0 && now - (syncedAt ?? now) < OVERDUE) return { kind: "current" };
  if (pace.kind === "stalled") return pace;
  if (pace.kind === "current" || pace.syncedAt !== syncedAt) {
    return { kind: "behind", since: now, syncedAt };
  }
  return now - pace.since < PATIENCE ? pace : { kind: "stalled" };
}
