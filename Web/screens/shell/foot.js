import { create } from "../../ui/dom.js";
import { TabBar } from "./tabs.js";

/** @import { Session } from "../../session.js" */
/** @import { TimerStrip } from "../timers/strip.js" */
/** @import { Entry } from "./screens.js" */

/** What stays below every screen: the running timers, and the tabs. */
export class Foot {
  element = create("div", { class: "foot" });
  #session;
  #tabs = new TabBar();
  /** Its code comes with the first timer. @type {TimerStrip | "loading" | undefined} */
  #timers;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.element.append(this.#tabs.element);
  }

  /** @param {Entry | undefined} entry Of the screen on show. */
  draw(entry) {
    const { rows } = this.#session.view;
    if (rows.table("store").size > 0) this.#tabs.draw(entry);
    else this.#tabs.hide();
    if (typeof this.#timers === "object") this.#timers.draw();
    else if (!this.#timers && rows.table("timer").size > 0) this.#loadTimers();
  }

  async #loadTimers() {
    this.#timers = "loading";
    const module = await import("../timers/strip.js").catch(console.warn);
    this.#timers = module ? new module.TimerStrip(this.#session) : undefined;
    if (!this.#timers) return;
    this.element.prepend(this.#timers.element);
    this.#timers.draw();
  }
}
