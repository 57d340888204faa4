import { iconButton } from "../../ui/button.js";
import { chip } from "../../ui/chip.js";
import { create, h, render } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { timerWords as text } from "../../words/timers.js";
import { isSoundLocked } from "./chime.js";
import { now } from "./clock.js";
import { commandsFor } from "./commands.js";
import { countdownOf, roundOf, summaryOf } from "./describe.js";
import { openTimer } from "./details.js";
import { TimeKeeper } from "./keeper.js";
import { inOrder, isOver, shareLeft, timersOf } from "./phase.js";
import { openTimers } from "./sheet.js";
import { shortened } from "./steps.js";

/** @import { Session } from "../../session.js" */
/** @import { Phase, Standing } from "./phase.js" */

/** The household's timers, in one row below every screen. It also keeps their time. */
export class TimerStrip {
  element = create("section", {
    class: "timer-strip live",
    "aria-label": text.title,
    hidden: true,
    ontick: () => this.#render(),
  });
  /** A sheet covers the strip, so those that ring show in it too. */
  #inSheet = create("div", { class: "timer-alarms" });
  #session;
  #keeper;
  #ringing = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#keeper = new TimeKeeper(session);
  }

  draw() {
    this.#render();
    // After the screen, which sets the page's title.
    queueMicrotask(this.#keeper.tick);
  }

  #render() {
    const session = this.#session;
    const standings = inOrder(timersOf(session.view.rows), now());
    this.element.hidden = standings.length === 0;
    render(
      this.element,
      standings.length > 0 && [
        h(
          "div",
          { class: "chips" },
          // Any tap would do, and the keeper listens for it.
          isSoundLocked() && chip({ label: text.allowSound, icon: "bell" }, { key: "sound" }),
          standings.map((standing) => pill(session, standing)),
        ),
        iconButton({ label: text.all, look: "plain", icon: "timer" }, {
          onclick: () => openTimers(session),
        }),
      ],
    );
    const ringing = standings.filter(({ phase }) => phase.kind === "ringing");
    if (ringing.length > this.#ringing) this.element.firstElementChild?.scrollTo(0, 0);
    this.#ringing = ringing.length;
    this.#renderInSheet(ringing);
  }

  /** @param {Standing[]} ringing */
  #renderInSheet(ringing) {
    const sheet = ringing.length > 0 && [...document.querySelectorAll(".sheet[open]")].at(-1);
    if (!sheet) return this.#inSheet.remove();
    render(this.#inSheet, ringing.map((standing) => alarm(this.#session, standing)));
    if (this.#inSheet.parentElement !== sheet) sheet.append(this.#inSheet);
  }
}

/** @param {Session} session @param {Standing} standing */
function pill(session, { timer, phase }) {
  const round = roundOf(timer, phase);
  return h(
    "div",
    { key: timer.id, class: `timer-pill ${phase.kind}` },
    h(
      "button",
      {
        type: "button",
        "aria-label": summaryOf(timer, phase),
        "aria-haspopup": "dialog",
        onclick: () => openTimer(session, timer.id),
      },
      gauge(phase),
      h(
        "span",
        {},
        h("small", { dir: "auto" }, shortened(timer.name, 18)),
        h("strong", {}, countdownOf(phase), round && h("small", {}, ` ${round}`)),
      ),
    ),
    endings(session, { timer, phase }),
  );
}

/** It opens nothing, since that could lead away from what is typed in the sheet.
 * @param {Session} session @param {Standing} standing */
const alarm = (session, standing) =>
  h(
    "div",
    { key: standing.timer.id, class: "timer-pill ringing" },
    h("p", {}, icon("bell"), h("strong", { dir: "auto" }, shortened(standing.timer.name, 30))),
    endings(session, standing),
  );

/** The buttons of one whose time is up. @param {Session} session @param {Standing} standing */
function endings(session, { timer, phase }) {
  const { more, stop } = commandsFor(session, timer);
  return [
    phase.kind === "ringing" && more &&
    h("button", { type: "button", onclick: more.run }, more.label),
    isOver(phase) && h(
      "button",
      { type: "button", "aria-label": text.stopNamed(timer.name), onclick: stop.run },
      phase.kind === "ringing" ? text.stop : icon("close"),
    ),
  ];
}

/** A ring that empties. @param {Phase} phase */
function gauge(phase) {
  if (phase.kind !== "running") return icon(phase.kind === "paused" ? "pause" : "bell");
  const ring = { cx: 12, cy: 12, r: 9.5, pathLength: 1 };
  return h(
    "svg",
    { class: "icon gauge", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("circle", ring),
    h("circle", { ...ring, "stroke-dasharray": `${shareLeft(phase).toFixed(3)} 1` }),
  );
}
